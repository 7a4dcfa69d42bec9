package dev.narc.js.lowering;

/**
 * Java's casts from double, which stop at the ends of the range. TeaVM's wrap round, and its cast
 * to long throws for an infinity or NaN.
 */
final class Casts {
  private Casts() {}

  static int toInt(double value) {
    return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, value));
  }

  static long toLong(double value) {
    if (Math.abs(value) < 0x1p63) {
      // Joining two halves is faster than BigInt(). TeaVM's own cast to int gives the low half.
      double whole = value < 0 ? Math.ceil(value) : Math.floor(value);
      return Longs.of((int) Math.floor(whole / 0x1p32), (int) whole);
    }
    return value > 0 ? Long.MAX_VALUE : value < 0 ? Long.MIN_VALUE : 0;
  }
}
