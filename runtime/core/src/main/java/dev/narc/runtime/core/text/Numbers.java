package dev.narc.runtime.core.text;

/** Numbers as lines show them: at most three decimals, and no trailing zeros or exponent. */
public final class Numbers {
  private static final double LARGEST_EXACT = 9e18;

  private Numbers() {}

  public static String print(double value) {
    if (Double.isInfinite(value)) {
      return value > 0 ? "infinity" : "-infinity";
    }
    double size = Math.abs(value);
    String digits = size < LARGEST_EXACT ? printExactly(size) : printRoughly(size);
    return value < 0 && !digits.equals("0") ? "-" + digits : digits;
  }

  /** Returns a CLDR plural operand ({@code n i v w f t}) of the number as it is printed. */
  public static double pluralOperand(int operand, double value) {
    double size = Math.abs(value);
    int fraction = fraction(size);
    int decimals = 3;
    for (; decimals > 0 && fraction % 10 == 0; decimals--) {
      fraction /= 10;
    }
    return switch (operand) {
      case 'n' -> whole(size) + fraction(size) / 1000.0;
      case 'i' -> whole(size);
      case 'v', 'w' -> decimals;
      case 'f', 't' -> fraction;
      default -> 0; // The exponent: numbers are never printed in compact form.
    };
  }

  private static String printExactly(double size) {
    StringBuilder text = new StringBuilder().append((long) whole(size));
    int fraction = fraction(size);
    if (fraction != 0) {
      text.append('.');
    }
    for (int place = 100; fraction != 0; place /= 10) {
      text.append(fraction / place);
      fraction %= place;
    }
    return text.toString();
  }

  /** Keeps 14 digits, which survive the error of the divisions. */
  private static String printRoughly(double size) {
    StringBuilder zeros = new StringBuilder();
    for (; size >= 1e14; size /= 10) {
      zeros.append('0');
    }
    return Long.toString((long) (size + 0.5)) + zeros;
  }

  private static double whole(double size) {
    return Math.floor(size) + (thousandths(size) == 1000 ? 1 : 0);
  }

  private static int fraction(double size) {
    return thousandths(size) % 1000;
  }

  private static int thousandths(double size) {
    return Double.isInfinite(size) ? 0 : (int) ((size - Math.floor(size)) * 1000 + 0.5);
  }
}
