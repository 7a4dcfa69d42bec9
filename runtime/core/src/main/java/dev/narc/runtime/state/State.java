package dev.narc.runtime.state;

import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Lexicon;

/** The parts of a world's state, wired together. */
public record State(
    Problems problems,
    Clock clock,
    Tags tags,
    Values values,
    Cast cast,
    Minds minds,
    History history,
    Signals signals,
    Sequels sequels,
    OwnWrites ownWrites,
    Unfinished unfinished) {
  /** Returns a state with nothing but the declared places and actors. */
  public static State initial(Declarations names, Lexicon lexicon, Clock clock) {
    Problems problems = new Problems();
    OwnWrites ownWrites = new OwnWrites();
    Tags tags = new Tags(names.tags(), clock, ownWrites);
    Values values = new Values(names.variables(), lexicon, clock, ownWrites);
    Cast cast = new Cast(names, tags, values, clock);
    History history = new History(names.events(), clock, ownWrites);
    Signals signals = new Signals(history, problems);
    return new State(
        problems,
        clock,
        tags,
        values,
        cast,
        new Minds(names.ties(), cast, clock, ownWrites),
        history,
        signals,
        new Sequels(clock, history, signals, problems),
        ownWrites,
        new Unfinished(cast.world()));
  }
}
