package dev.narc.runtime;

import dev.narc.runtime.core.choose.Trace;

/**
 * What a signal or a concept would give, from {@link Signal#peek} or {@link World#peek}. It is
 * immutable, and may be kept.
 */
public final class Peek {
  static final Peek OLD_MENU = new Peek(Trace.MENU, "", false);
  static final Peek NEW_MENU = new Peek(Trace.MENU, "", true);

  final int branch;
  private final String id;
  private final boolean isNew;

  Peek(int branch, String id, boolean isNew) {
    this.branch = branch;
    this.id = id;
    this.isNew = isNew;
  }

  /**
   * Returns the winning branch's {@code [id]} in lower case. It is empty for a menu, and for a
   * branch that has none.
   */
  public String id() {
    return id;
  }

  /** Whether the branch is a {@code once} that is not spent, or the menu has such a reply. */
  public boolean isNew() {
    return isNew;
  }

  /** Whether the signal would open a menu at once. */
  public boolean isMenu() {
    return branch == Trace.MENU;
  }

  @Override
  public String toString() {
    return (isMenu() ? "a menu" : id) + (isNew ? ", new" : "");
  }
}
