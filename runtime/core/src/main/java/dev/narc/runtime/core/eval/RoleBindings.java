package dev.narc.runtime.core.eval;

import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Cause;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.SceneGroup;
import dev.narc.runtime.core.table.Roles;
import dev.narc.runtime.core.table.Type;
import org.jspecify.annotations.Nullable;

/** Who fills the roles just now, and which signal they are answering. */
public final class RoleBindings {
  private @Nullable Entity speaker;
  private @Nullable Entity listener;
  private @Nullable RaisedSignal raised;
  private ArgumentValues arguments = ArgumentValues.NONE;
  private @Nullable SceneGroup group;
  private double total;
  private long stamp;
  private long lastStamp;

  /** Fills the roles, and forgets every remembered test, since the facts may have changed. */
  public void assign(@Nullable Entity speaker, @Nullable Entity listener) {
    tryOut(ArgumentValues.NONE, null, speaker, listener);
  }

  /** Fills the roles of a script that has not started. Some of them may be empty. */
  public void tryOut(
      ArgumentValues roles, @Nullable SceneGroup those, @Nullable Entity me, @Nullable Entity you) {
    this.raised = null;
    this.arguments = roles;
    restore(me, you, those, ++lastStamp);
  }

  /** Fills the roles of a script in which {@code me} answers a signal. */
  public void answer(RaisedSignal answered, Entity me) {
    tryOut(answered.arguments(), answered.group(), me, answered.target());
    this.raised = answered;
  }

  /** Changes the roles, but not the signal. Tags are then those around the speaker alone. */
  public void recast(@Nullable Entity speaker, @Nullable Entity listener) {
    restore(speaker, listener, null, ++lastStamp);
  }

  /** Goes back to earlier roles, and to the tests remembered under their {@link #stamp}. */
  public void restore(
      @Nullable Entity speaker, @Nullable Entity listener, @Nullable SceneGroup group, long stamp) {
    this.group = group;
    this.speaker = speaker;
    this.listener = listener;
    this.stamp = stamp;
  }

  /** Forgets every remembered test, since a fact has changed. */
  public void forgetTests() {
    stamp = ++lastStamp;
  }

  /** Returns {@code me}. */
  public @Nullable Entity speaker() {
    return speaker;
  }

  /** Returns {@code you}. */
  public @Nullable Entity listener() {
    return listener;
  }

  /** Returns {@code them}, who is passed as an argument under that reserved name. */
  public @Nullable Entity third() {
    return arguments.actor(arguments.find(Roles.THEM_ARGUMENT.name(), Type.ACTOR));
  }

  /** Gives {@code total} a value, which no test has seen yet. */
  public void setTotal(double sum) {
    total = sum;
    forgetTests();
  }

  double total() {
    return total;
  }

  /** Returns those whose scene this is, if it is one. */
  public @Nullable SceneGroup group() {
    return group;
  }

  public ArgumentValues arguments() {
    return arguments;
  }

  @Nullable RaisedSignal raised() {
    return raised;
  }

  /** Returns the signals that have led to what is being run, or null if the game asked for it. */
  @Nullable Cause causes() {
    return raised == null ? null : raised.causes();
  }

  /** Returns a number that stays the same for as long as every test gives the same result. */
  public long stamp() {
    return stamp;
  }

  /** Whether all of these {@link Roles} are filled. */
  public boolean fills(int roles) {
    return ((roles & Roles.YOU) == 0 || listener != null)
        && ((roles & Roles.THEM) == 0 || third() != null);
  }
}
