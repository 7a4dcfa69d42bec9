package dev.narc.js.lowering;

import org.teavm.jso.JSBody;

/** Counts zeros by the processor's instruction, where TeaVM's library would search for them. */
final class Ints {
  private Ints() {}

  static int numberOfLeadingZeros(int bits) {
    return clz32(bits);
  }

  static int numberOfTrailingZeros(int bits) {
    return Integer.SIZE - clz32(~bits & (bits - 1));
  }

  @JSBody(params = "bits", script = "return Math.clz32(bits);")
  private static native int clz32(int bits);
}
