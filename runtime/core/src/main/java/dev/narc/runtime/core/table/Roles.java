package dev.narc.runtime.core.table;

/** Sets of the roles that may be missing, as bits. The speaker is always there. */
public final class Roles {
  public static final int NONE = 0;
  public static final int YOU = 1;
  public static final int THEM = 2;
  static final int ALL = YOU | THEM;

  /** The argument, under a reserved name, by which a script is given {@code them}. */
  public static final Declarations.Parameter THEM_ARGUMENT =
      new Declarations.Parameter("them", Type.ACTOR);

  /**
   * The argument, under a reserved name, by which the script of an exchange is given its outcome.
   */
  public static final Declarations.Parameter OUTCOME_ARGUMENT =
      new Declarations.Parameter("outcome", Type.TEXT);

  private Roles() {}
}
