package dev.narc.runtime.state;

import dev.narc.runtime.table.Declarations;

/** The parts of a world's state, wired together. */
public record State(
    Problems problems,
    Clock clock,
    Tags tags,
    Values values,
    Cast cast,
    Minds minds,
    History history,
    Signals signals) {
  /** Returns a state with nothing but the declared places and actors. */
  public static State initial(Declarations names, Clock clock) {
    Problems problems = new Problems();
    Tags tags = new Tags(names.tags(), clock);
    Values values = new Values(names.variables(), clock);
    Cast cast = new Cast(names, tags, values, clock);
    History history = new History(names.events(), clock);
    return new State(
        problems,
        clock,
        tags,
        values,
        cast,
        new Minds(names.ties(), cast, clock),
        history,
        new Signals(history, problems));
  }
}
