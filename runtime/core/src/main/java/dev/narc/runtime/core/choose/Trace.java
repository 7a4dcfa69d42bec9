package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.SignalQueue.Queued;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Is told of each decision as the runtime makes it, so that a tool can find the reasons while they
 * still hold. It must change nothing. A game's world has {@link #NONE}.
 */
public interface Trace {
  Trace NONE = new Trace() {};

  /** Stands for a winner where a contest leads to a menu. */
  int MENU = -2;

  /** A decision that is made above the chooser: by the scheduler, or by an add-on. */
  interface Report {}

  /** A branch of a concept is about to be chosen, so many calls deep. */
  default void conceptOpened(int concept, int depth) {}

  /** The concept that was opened last has a winner, or -1. */
  default void conceptDecided(int winner) {}

  /** A line has been filled in, or could not be. The concepts that it called came before. */
  default void lineComposed(LineDraft said) {}

  /** A signal for anyone is being tried on an actor in earshot. */
  default void signalTried(RaisedSignal raised) {}

  /** A signal for anyone or everyone found nobody. */
  default void signalUnheard(Queued signal) {}

  /** A signal has no {@code @on}. */
  default void signalUnanswered(RaisedSignal raised) {}

  /** A contest of scripts begins, by running those of these {@code also} branches that fit. */
  default void contestOpened(List<Integer> also) {}

  /**
   * A contest of scripts has a winner, -1, or {@link #MENU}.
   *
   * @param parent the branch that the contest follows up, or -1
   * @param progress that branch's, if it is kept
   */
  default void contestDecided(
      RaisedSignal raised, Entity me, int parent, @Nullable ScriptProgress progress, int winner) {}

  /**
   * A contest that led to a menu has another result: a reply, what silence led to, a different
   * menu, or -1. The parameters are those of {@link #contestDecided}.
   */
  default void menuDecided(
      RaisedSignal raised, Entity me, int parent, @Nullable ScriptProgress progress, int winner) {}

  default void report(Report report) {}
}
