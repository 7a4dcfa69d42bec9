package dev.narc.runtime.table;

/** Sets of the roles that may be missing, as bits. The speaker is always there. */
public final class Roles {
  public static final int NONE = 0;
  public static final int YOU = 1;
  public static final int THEM = 2;
  static final int ALL = YOU | THEM;

  private Roles() {}
}
