package dev.narc.runtime.core.table;

/**
 * One term of a header, packed into an int: a kind and an operand. The two commonest kinds hold a
 * tag's number, so that they are a single bit test; the others hold a node of code.
 */
public final class HeaderTerm {
  public static final int TAG = 0;
  public static final int NOT_TAG = 1;
  public static final int TEST = 2;

  /** A test that adds to specificity if it holds, and does no harm if not. */
  public static final int OPTIONAL = 3;

  private HeaderTerm() {}

  public static int of(int kind, int operand) {
    return operand << 2 | kind;
  }

  public static int kind(int term) {
    return term & 3;
  }

  public static int operand(int term) {
    return term >>> 2;
  }
}
