package dev.narc.runtime.core.state;

import org.jspecify.annotations.Nullable;

/**
 * One occurrence of a signal, on one actor.
 *
 * <p>The history counts it as soon as it is handled, but its own scripts must see the past without
 * it, however long they run. So it keeps what the counts and last times were before.
 */
public final class RaisedSignal {
  /** The total, the actor's and the pair's. */
  static final int TALLIES = 3;

  private int signal;
  private Entity actor;
  private @Nullable Entity target;
  private ArgumentValues arguments;
  private @Nullable SceneGroup group;

  /**
   * For each {@link EventCounts}, its count with this raised signal or 0 if it lacks it, and its
   * last time before.
   */
  final long[] marks = new long[2 * TALLIES];

  /** The signals that led to it, with its own among them. */
  private Cause causes;

  /** Whether its own signal was among those that led to it. */
  private boolean repeats;

  /** Makes one that no script has led to. */
  public RaisedSignal(int signal, Entity actor, @Nullable Entity target, ArgumentValues arguments) {
    this(signal, actor, target, arguments, null);
  }

  RaisedSignal(
      int signal,
      Entity actor,
      @Nullable Entity target,
      ArgumentValues arguments,
      @Nullable Cause earlier) {
    this.repeats = Cause.loopOf(signal, earlier) != null;
    this.causes = earlier != null && repeats ? earlier : new Cause(signal, earlier);
    this.signal = signal;
    this.actor = actor;
    this.target = target;
    this.arguments = arguments;
  }

  /**
   * Makes one that is never counted stand for another occurrence, so that a peek allocates nothing.
   */
  public void standFor(
      int otherSignal,
      Entity otherActor,
      @Nullable Entity otherTarget,
      ArgumentValues otherArguments) {
    signal = otherSignal;
    actor = otherActor;
    target = otherTarget;
    arguments = otherArguments;
  }

  /** Makes it a scene's. That is not saved here, but by whoever has the group. */
  public void holdAt(SceneGroup those) {
    group = those;
  }

  /** Leaves it with no target, if that is one who has left its group. */
  public void forgetTarget(Entity leaver) {
    target = target == leaver ? null : target;
  }

  public @Nullable SceneGroup group() {
    return group;
  }

  public int signal() {
    return signal;
  }

  public Entity actor() {
    return actor;
  }

  /** Returns null if it had no target, or that has been removed. */
  public @Nullable Entity target() {
    return Entity.present(target);
  }

  public ArgumentValues arguments() {
    return arguments;
  }

  /** Returns the causes of whatever its scripts raise. */
  public Cause causes() {
    return causes;
  }

  /** Returns the loop that it is part of, if there is one. */
  public @Nullable Cause loop() {
    return repeats ? Cause.loopOf(signal, causes) : null;
  }

  /** Writes its causes, which matter only while its script runs. */
  public void saveCauses(SavedCauses saved, SaveWriter save) {
    saved.write(causes, save);
    save.out().flag(repeats);
  }

  public void restoreCauses(SavedCauses saved, SaveReader save) {
    Cause restored = saved.read(save);
    if (restored != null) {
      causes = restored;
      repeats = save.in().flag();
    }
  }

  /** Returns where the marks are for a question about the past, or -1 if it does not count this. */
  int markFor(int event, @Nullable Entity by, @Nullable Entity to) {
    if (event != signal || (by != null && by != actor) || (to != null && to != target)) {
      return -1;
    }
    int at = by == null ? 0 : to == null ? 2 : 4;
    return marks[at] == 0 ? -1 : at;
  }

  public void save(SaveWriter save) {
    save.actor(actor);
    save.actor(target);
    save.tuple(arguments);
    for (int at = 0; at < marks.length; at += 2) {
      save.out().natural(marks[at]);
      save.time(marks[at + 1]);
    }
  }

  public static RaisedSignal restore(int signal, SaveReader save) {
    RaisedSignal raised = new RaisedSignal(signal, save.someActor(), save.actor(), save.tuple());
    for (int at = 0; at < raised.marks.length; at += 2) {
      raised.marks[at] = save.in().natural(Clock.END);
      raised.marks[at + 1] = save.time();
    }
    return raised;
  }
}
