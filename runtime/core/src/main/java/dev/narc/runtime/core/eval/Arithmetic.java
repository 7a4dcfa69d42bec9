package dev.narc.runtime.core.eval;

/** The language's arithmetic, which has an answer for everything. */
public final class Arithmetic {
  private Arithmetic() {}

  /** Dividing by zero gives 0, and so does whatever else has no result. */
  public static double apply(double left, int operator, double right) {
    double result =
        switch (operator) {
          case '+' -> left + right;
          case '-' -> left - right;
          case '*' -> left * right;
          case '/' -> right == 0 ? 0 : left / right;
          default -> left % right;
        };
    return Double.isNaN(result) ? 0 : result;
  }

  /** Rounds halves away from zero. */
  public static double round(double value) {
    double size = Math.abs(value);
    double rounded = Math.floor(size) + (size - Math.floor(size) >= 0.5 ? 1 : 0);
    return value < 0 ? -rounded : rounded;
  }
}
