package dev.narc.runtime.eval;

import dev.narc.runtime.state.Entity;
import dev.narc.runtime.table.Roles;
import org.jspecify.annotations.Nullable;

/** Who fills the roles just now. */
public final class Casting {
  private @Nullable Entity speaker;
  private @Nullable Entity listener;
  private long stamp;
  private long lastStamp;

  /** Fills the roles, and forgets every remembered test, since the facts may have changed. */
  public void assign(@Nullable Entity speaker, @Nullable Entity listener) {
    this.speaker = speaker;
    this.listener = listener;
    forgetTests();
  }

  /** Goes back to an earlier listener, and to the tests remembered under its {@link #stamp}. */
  public void restore(@Nullable Entity listener, long stamp) {
    this.listener = listener;
    this.stamp = stamp;
  }

  void forgetTests() {
    stamp = ++lastStamp;
  }

  public @Nullable Entity speaker() {
    return speaker;
  }

  public @Nullable Entity listener() {
    return listener;
  }

  /** Returns a number that stays the same for as long as every test gives the same result. */
  public long stamp() {
    return stamp;
  }

  /** Whether all of these {@link Roles} are filled. */
  public boolean fills(int roles) {
    return (roles & ~(listener == null ? Roles.NONE : Roles.YOU)) == 0;
  }
}
