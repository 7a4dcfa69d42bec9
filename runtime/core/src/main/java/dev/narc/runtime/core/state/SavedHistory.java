package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.Renames;
import java.util.Map;

/**
 * The section of a save that holds the {@link EventHistory}.
 *
 * @param concepts how many of the events are concepts
 */
public record SavedHistory(State state, int concepts) {
  public void write(SaveWriter save) {
    Encoder out = save.open(SaveSection.HISTORY);
    writeEvents(save, state.history().total);
    out.natural(state.cast().actors().size());
    for (Entity actor : state.cast().actors().values()) {
      save.actor(actor);
      writeEvents(save, actor.ownHistory.events);
      out.natural(actor.ownHistory.towards.size());
      for (Map.Entry<ActorHistory, EventCounts> pair : actor.ownHistory.towards.entrySet()) {
        save.actor(pair.getKey().actor);
        writeEvents(save, pair.getValue());
      }
      int[] branches = actor.ownHistory.branches.keys();
      out.natural(branches.length);
      for (int branch : branches) {
        save.branch(branch);
        save.time(actor.ownHistory.branches.last(branch));
      }
    }
  }

  public void read(SaveReader save) {
    Decoder in = save.open(SaveSection.HISTORY);
    readEvents(save, state.history().total);
    for (int actors = in.count(); actors > 0; actors--) {
      ActorHistory ownHistory = save.someActor().ownHistory;
      readEvents(save, ownHistory.events);
      for (int left = in.count(); left > 0; left--) {
        readEvents(save, ownHistory.addressing(save.someActor().ownHistory));
      }
      for (int left = in.count(); left > 0; left--) {
        int branch = save.branchOrAbsent();
        long time = save.time();
        if (branch >= 0) {
          ownHistory.branches.put(branch, 1, Math.max(time, ownHistory.branches.last(branch)));
        }
      }
    }
  }

  private void writeEvents(SaveWriter save, EventCounts counts) {
    int[] events = counts.keys();
    save.out().natural(events.length);
    for (int event : events) {
      save.name(state.history().name(event));
      save.out().flag(event < concepts).natural(counts.count(event));
      save.time(counts.last(event));
      if (state.history().isInTables(event)) {
        save.noteOwner(
            event < concepts ? StateOwner.Kind.CONCEPT : StateOwner.Kind.SIGNAL,
            state.history().name(event));
      }
    }
  }

  /**
   * An event that the tables lack is kept. One that has been counted under two names has the sum.
   */
  private void readEvents(SaveReader save, EventCounts counts) {
    EventHistory history = state.history();
    for (int left = save.in().count(); left > 0; left--) {
      String name = save.name(Renames.Kind.EVENT);
      boolean wasConcept = save.in().flag();
      int event = history.event(name);
      long count = Math.min(Clock.END, counts.count(event) + save.in().natural(Clock.END));
      counts.put(event, count, Math.max(counts.last(event), save.time()));
      // An event with a dot is part of an exchange or a talk, which is reported itself.
      if (!history.isInTables(event) && name.indexOf('.') < 0) {
        save.lacks(wasConcept ? StateOwner.Kind.CONCEPT : StateOwner.Kind.SIGNAL, name);
      }
    }
  }
}
