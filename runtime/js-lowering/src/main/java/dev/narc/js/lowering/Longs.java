package dev.narc.js.lowering;

import org.teavm.backend.javascript.spi.InjectedBy;
import org.teavm.interop.NoSideEffects;
import org.teavm.jso.typedarrays.BigInt64Array;
import org.teavm.jso.typedarrays.Int32Array;

/**
 * A long is a BigInt. V8 keeps one in a register, and off the heap, only if the arithmetic is
 * written out in place with literals. TeaVM would call a function for each operation and each
 * constant.
 */
final class Longs {
  /** Two views of eight bytes. They split a BigInt much faster than {@code Number} converts it. */
  private static final BigInt64Array WHOLE = new BigInt64Array(1);

  /** The low half is first, since browsers and Node run on little-endian processors. */
  private static final Int32Array HALVES = new Int32Array(WHOLE.getBuffer());

  private Longs() {}

  @NoSideEffects
  @InjectedBy(BigIntWriter.class)
  static native long literal(int high, int low);

  /** The operation is a constant, from {@link BigIntWriter#positionOf}. */
  @NoSideEffects
  @InjectedBy(BigIntWriter.class)
  static native long combine(int operation, long left, long right);

  @NoSideEffects
  @InjectedBy(BigIntWriter.class)
  static native long shift(int operation, long value, int distance);

  static int low(long value) {
    WHOLE.set(0, value);
    return HALVES.get(0);
  }

  static int high(long value) {
    WHOLE.set(0, value);
    return HALVES.get(1);
  }

  static long of(int high, int low) {
    HALVES.set(0, low);
    HALVES.set(1, high);
    return WHOLE.get(0);
  }

  static int numberOfTrailingZeros(long value) {
    int ofLow = Ints.numberOfTrailingZeros(low(value));
    return ofLow < Integer.SIZE ? ofLow : ofLow + Ints.numberOfTrailingZeros(high(value));
  }
}
