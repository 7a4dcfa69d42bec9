package dev.narc.runtime.assembly;

import dev.narc.runtime.core.choose.LineChooser;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.eval.Queries;
import dev.narc.runtime.core.script.Scheduler;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;

/** Tables, and everything about one world that changes. */
public record WorldParts(
    Layout layout,
    State state,
    Queries queries,
    Evaluator evaluator,
    LineChooser lineChooser,
    Scheduler scheduler,
    AddOns addOns) {
  public static WorldParts create(Layout layout, long seed) {
    WorldParts parts = withoutAddOns(layout, State.initial(layout, seed, null));
    parts.addOns.createForTables();
    return parts;
  }

  static WorldParts withoutAddOns(Layout layout, State state) {
    Queries queries = new Queries(layout.names().queries(), state.problems());
    Evaluator evaluator = new Evaluator(layout, state, queries);
    LineChooser lineChooser = new LineChooser(layout, state, evaluator);
    Scheduler scheduler = new Scheduler(layout, state, queries, evaluator, lineChooser);
    return new WorldParts(
        layout,
        state,
        queries,
        evaluator,
        lineChooser,
        scheduler,
        new AddOns(layout, state, evaluator, lineChooser, scheduler));
  }

  /**
   * Has all that rests on hearing or reach looked at again when the scheduler next runs. It counts
   * as no change of fact, so giving a restored world its answers has no condition checked early.
   */
  public void spatialAnswersChanged() {
    scheduler.askSourcesSoon();
    for (int i = 0; i < addOns.all().size(); i++) {
      addOns.all().get(i).spatialAnswersChanged();
    }
  }

  /** Removes an actor with all that it was doing, or returns false if the tables declare it. */
  public boolean remove(Entity actor) {
    boolean removed = state.cast().remove(actor);
    if (removed) {
      state.tieValues().forget(actor);
      state.delayedSignals().forget(actor);
      addOns.all().forEach(addOn -> addOn.dismiss(actor));
      scheduler.dismiss(actor);
      state.unfinished().forget(actor);
    }
    return removed;
  }
}
