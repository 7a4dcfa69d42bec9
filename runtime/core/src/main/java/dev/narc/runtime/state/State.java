package dev.narc.runtime.state;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Layout;
import org.jspecify.annotations.Nullable;

/** The parts of a world's state, wired together. */
public record State(
    Problems problems,
    Changes changes,
    Clock clock,
    Dice dice,
    Tags tags,
    Values values,
    Cast cast,
    Minds minds,
    History history,
    Signals signals,
    Sequels sequels,
    Unfinished unfinished) {
  /**
   * Returns a state with nothing but the declared places and actors.
   *
   * @param saved the time and the dice of a save, which take the place of time 0 and the seed
   */
  public static State initial(Layout layout, long seed, @Nullable Decoder saved) {
    Declarations names = layout.names();
    Problems problems = new Problems();
    Changes changes = new Changes();
    Clock clock = new Clock(changes);
    Dice dice = new Dice(seed, changes);
    if (saved != null) {
      clock.restore(saved);
      dice.restore(saved);
    }
    Tags tags = new Tags(names.tags(), clock, changes);
    Values values = new Values(names.variables(), layout.ranges().lexicon(), clock, changes);
    Cast cast = new Cast(names, tags, values, clock, changes);
    Minds minds = new Minds(names.ties(), cast, clock, changes);
    History history = new History(names.events(), clock, changes);
    Signals signals = new Signals(history, problems, changes);
    Sequels sequels = new Sequels(clock, history, signals, problems);
    return new State(
        problems,
        changes,
        clock,
        dice,
        tags,
        values,
        cast,
        minds,
        history,
        signals,
        sequels,
        new Unfinished(cast.world()));
  }

  public OwnWrites ownWrites() {
    return changes.ownWrites;
  }
}
