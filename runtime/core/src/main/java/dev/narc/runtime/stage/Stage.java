package dev.narc.runtime.stage;

import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.eval.Queries;
import dev.narc.runtime.script.Director;
import dev.narc.runtime.speech.Speech;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;

/** Tables, and everything about one world that changes. */
public record Stage(
    Layout layout,
    State state,
    Queries queries,
    Evaluator evaluator,
    Speech speech,
    Director director,
    AddOns addOns) {
  public static Stage create(Layout layout, long seed) {
    Stage stage = withoutAddOns(layout, State.initial(layout, seed, null));
    stage.addOns.createForTables();
    return stage;
  }

  static Stage withoutAddOns(Layout layout, State state) {
    Queries queries = new Queries(layout.names().queries(), state.problems());
    Evaluator evaluator = new Evaluator(layout, state, queries);
    Speech speech = new Speech(layout, state, evaluator);
    Director director = new Director(layout, state, queries, evaluator, speech);
    return new Stage(
        layout,
        state,
        queries,
        evaluator,
        speech,
        director,
        new AddOns(layout, state, evaluator, speech, director));
  }

  /** Removes an actor with all that it was doing, or returns false if the tables declare it. */
  public boolean remove(Entity actor) {
    boolean removed = state.cast().remove(actor);
    if (removed) {
      state.minds().forget(actor);
      addOns.all().forEach(addOn -> addOn.dismiss(actor));
      director.dismiss(actor);
      state.unfinished().forget(actor);
    }
    return removed;
  }
}
