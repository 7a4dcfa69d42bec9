package dev.narc.runtime.stage;

import dev.narc.runtime.eval.Casting;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.eval.Queries;
import dev.narc.runtime.speech.Dice;
import dev.narc.runtime.speech.Speech;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;

/** Tables, and everything about one world that changes. */
public record Stage(
    Layout layout,
    State state,
    Casting casting,
    Queries queries,
    Evaluator evaluator,
    Dice dice,
    Speech speech) {

  public static Stage create(Layout layout, long seed) {
    State state = State.initial(layout.names());
    Casting casting = new Casting();
    Queries queries = new Queries(layout.names().queries(), state.problems());
    Evaluator evaluator = new Evaluator(layout.code(), state, casting, queries);
    Dice dice = new Dice(seed);
    Speech speech = new Speech(layout, state, casting, evaluator, dice);
    return new Stage(layout, state, casting, queries, evaluator, dice, speech);
  }
}
