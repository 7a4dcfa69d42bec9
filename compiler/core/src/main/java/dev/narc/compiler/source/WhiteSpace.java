package dev.narc.compiler.source;

/** Unicode's white space, for patterns. TeaVM's have neither {@code (?U)} nor a name for it. */
public final class WhiteSpace {
  /** What stands between the brackets of a class of characters. */
  public static final String CHARACTERS = "\\p{Z}\\s\\x85";

  public static final String ONE = "[" + CHARACTERS + "]";

  private WhiteSpace() {}
}
