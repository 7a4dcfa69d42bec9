package dev.narc.js.lowering;

import org.teavm.jso.typedarrays.BigInt64Array;
import org.teavm.jso.typedarrays.Int32Array;

/** The index's sieve, on the halves of each signature, so that its loop makes no BigInt. */
final class Sieve {
  /** A view is slow to make, so the last one is kept. */
  private static long[] viewed = {};

  private static Int32Array halves = new Int32Array(0);

  private Sieve() {}

  static long sieve(long[] signatures, int first, int count, long absent) {
    if (signatures != viewed) {
      viewed = signatures;
      halves = new Int32Array(BigInt64Array.fromJavaArray(signatures).getBuffer());
    }
    int high = Longs.high(absent);
    int low = Longs.low(absent);
    int middle = first + Math.min(count, Integer.SIZE);
    return Longs.of(half(middle, first + count, high, low), half(first, middle, high, low));
  }

  private static int half(int first, int end, int high, int low) {
    Int32Array view = halves;
    int kept = 0;
    for (int at = end - 1; at >= first; at--) {
      int missing = (view.get(2 * at) & low) | (view.get(2 * at + 1) & high);
      kept = kept << 1 | Ints.numberOfLeadingZeros(missing) >>> 5;
    }
    return kept;
  }
}
