package dev.narc.runtime.stage;

import dev.narc.runtime.eval.Casting;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.eval.Queries;
import dev.narc.runtime.scene.Town;
import dev.narc.runtime.script.Director;
import dev.narc.runtime.speech.Dice;
import dev.narc.runtime.speech.Speech;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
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
    Speech speech,
    Director director,
    Town town) {

  public static Stage create(Layout layout, long seed) {
    return create(layout, new Clock(), new Dice(seed));
  }

  static Stage create(Layout layout, Clock clock, Dice dice) {
    State state = State.initial(layout.names(), clock);
    Casting casting = new Casting();
    Queries queries = new Queries(layout.names().queries(), state.problems());
    Evaluator evaluator = new Evaluator(layout.code(), state, casting, queries);
    Speech speech = new Speech(layout, state, casting, evaluator, dice);
    Director director = new Director(layout, state, casting, queries, evaluator, dice, speech);
    Town town = new Town(layout, state, evaluator, dice, director);
    director.attach(town);
    return new Stage(layout, state, casting, queries, evaluator, dice, speech, director, town);
  }

  /** Removes an actor with all that it was doing, or returns false if the tables declare it. */
  public boolean remove(Entity actor) {
    boolean removed = state.cast().remove(actor);
    if (removed) {
      town.dismiss(actor);
      director.dismiss(actor);
    }
    return removed;
  }
}
