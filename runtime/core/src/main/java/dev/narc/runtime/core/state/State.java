package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import org.jspecify.annotations.Nullable;

/** The parts of a world's state, wired together. */
public record State(
    Problems problems,
    ChangeCounter changes,
    WorkMeter work,
    Clock clock,
    Dice dice,
    Tags tags,
    VariableValues values,
    Cast cast,
    SocialTieValues tieValues,
    EventHistory history,
    SignalLimits limits,
    SignalQueue signals,
    DelayedSignals delayedSignals,
    UnfinishedScripts unfinished) {
  /**
   * Returns a state with nothing but the declared places and actors.
   *
   * @param saved the time and the dice of a save, which take the place of time 0 and the seed
   */
  public static State initial(Layout layout, long seed, @Nullable Decoder saved) {
    Declarations names = layout.names();
    Problems problems = new Problems();
    ChangeCounter changes = new ChangeCounter();
    Clock clock = new Clock(changes, new StoryClocks(names, changes));
    Dice dice = new Dice(seed, changes);
    if (saved != null) {
      clock.restore(saved);
      dice.restore(saved);
    }
    Tags tags = new Tags(names.tags(), clock, changes);
    VariableValues values = new VariableValues(names, layout.ranges().lexicon(), clock, changes);
    WorkMeter work = new WorkMeter();
    Cast cast = new Cast(names, tags, values, clock, changes, work);
    SocialTieValues tieValues =
        new SocialTieValues(names.ties(), cast, clock, changes, problems, work);
    EventHistory history = new EventHistory(names.events(), clock, changes);
    SignalLimits limits = new SignalLimits(history, problems, work, clock);
    SignalQueue signals = new SignalQueue(history, limits, changes);
    DelayedSignals delayedSignals = new DelayedSignals(clock, history, signals, limits, problems);
    return new State(
        problems,
        changes,
        work,
        clock,
        dice,
        tags,
        values,
        cast,
        tieValues,
        history,
        limits,
        signals,
        delayedSignals,
        new UnfinishedScripts(cast.world()));
  }

  public OwnWrites ownWrites() {
    return changes.ownWrites;
  }

  public TrialWrites trial() {
    return changes.trial;
  }
}
