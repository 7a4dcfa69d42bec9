package dev.narc.runtime.state;

import dev.narc.runtime.table.Declarations;

/** The parts of a world's state, wired together. */
public record State(
    Problems problems, Clock clock, Tags tags, Values values, Cast cast, History history) {

  /** Returns the state at time 0, with the declared places and actors. */
  public static State initial(Declarations names) {
    Clock clock = new Clock();
    Tags tags = new Tags(names.tags(), clock);
    Values values = new Values(names.variables(), clock);
    Cast cast = new Cast(names, tags, values, clock);
    return new State(new Problems(), clock, tags, values, cast, new History(names.events(), clock));
  }
}
