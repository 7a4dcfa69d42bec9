package dev.narc.bridge.teavm;

import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;

/**
 * Java's arithmetic, written with only what C defines. {@link JavaArithmeticPass} puts in the
 * calls.
 */
public final class JavaArithmetic {
  /** TeaVM's allocator counts bytes in an {@code int}, and does not notice when that overflows. */
  private static final int MOST_BYTES = 1 << 30;

  private JavaArithmetic() {}

  /** Does nothing, in a statement of its own. {@link CallOrderPass} says why. */
  @Unmanaged
  @Import(name = "sequence_point")
  public static native void sequencePoint();

  @Unmanaged
  public static int intShift(int distance) {
    return distance & 31;
  }

  @Unmanaged
  public static int longShift(int distance) {
    return distance & 63;
  }

  @Unmanaged
  public static int intOf(double value) {
    if (value > -0x1p31 && value < 0x1p31) {
      return (int) value;
    }
    return value > 0 ? Integer.MAX_VALUE : value < 0 ? Integer.MIN_VALUE : 0;
  }

  @Unmanaged
  public static long longOf(double value) {
    if (value > -0x1p63 && value < 0x1p63) {
      return (long) value;
    }
    return value > 0 ? Long.MAX_VALUE : value < 0 ? Long.MIN_VALUE : 0;
  }

  public static int quotient(int dividend, int divisor) {
    return (int) quotient((long) dividend, (long) divisor);
  }

  public static long quotient(long dividend, long divisor) {
    return divisor == -1 ? -dividend : dividend / notZero(divisor);
  }

  public static int remainder(int dividend, int divisor) {
    return (int) remainder((long) dividend, (long) divisor);
  }

  public static long remainder(long dividend, long divisor) {
    return divisor == -1 ? 0 : dividend % notZero(divisor);
  }

  public static int byteCount(int length) {
    return allowed(length, MOST_BYTES);
  }

  public static int itemCount(int length) {
    return allowed(length, MOST_BYTES / Long.BYTES);
  }

  private static long notZero(long divisor) {
    if (divisor == 0) {
      throw new ArithmeticException("/ by zero");
    }
    return divisor;
  }

  private static int allowed(int length, int most) {
    if (length < 0) {
      throw new NegativeArraySizeException();
    }
    if (length > most) {
      throw new OutOfMemoryError();
    }
    return length;
  }
}
