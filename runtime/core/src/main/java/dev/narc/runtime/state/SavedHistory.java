package dev.narc.runtime.state;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.table.Renames;
import java.util.Map;

/**
 * The section of a save that holds the {@link History}.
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
      writeEvents(save, actor.deeds.events);
      out.natural(actor.deeds.towards.size());
      for (Map.Entry<Deeds, Tally> pair : actor.deeds.towards.entrySet()) {
        save.actor(pair.getKey().actor);
        writeEvents(save, pair.getValue());
      }
      int[] branches = actor.deeds.branches.keys();
      out.natural(branches.length);
      for (int branch : branches) {
        save.branch(branch);
        save.time(actor.deeds.branches.last(branch));
      }
    }
  }

  public void read(SaveReader save) {
    Decoder in = save.open(SaveSection.HISTORY);
    readEvents(save, state.history().total);
    for (int actors = in.count(); actors > 0; actors--) {
      Deeds deeds = save.someActor().deeds;
      readEvents(save, deeds.events);
      for (int left = in.count(); left > 0; left--) {
        readEvents(save, deeds.addressing(save.someActor().deeds));
      }
      for (int left = in.count(); left > 0; left--) {
        int branch = save.branchOrAbsent();
        long time = save.time();
        if (branch >= 0) {
          deeds.branches.put(branch, 1, Math.max(time, deeds.branches.last(branch)));
        }
      }
    }
  }

  private void writeEvents(SaveWriter save, Tally tally) {
    int[] events = tally.keys();
    save.out().natural(events.length);
    for (int event : events) {
      save.name(state.history().name(event));
      save.out().flag(event < concepts).natural(tally.count(event));
      save.time(tally.last(event));
      if (state.history().isInTables(event)) {
        save.noteOwner(
            event < concepts ? Owner.Kind.CONCEPT : Owner.Kind.SIGNAL, state.history().name(event));
      }
    }
  }

  /**
   * An event that the tables lack is kept. One that has been counted under two names has the sum.
   */
  private void readEvents(SaveReader save, Tally tally) {
    History history = state.history();
    for (int left = save.in().count(); left > 0; left--) {
      String name = save.name(Renames.Kind.EVENT);
      boolean wasConcept = save.in().flag();
      int event = history.event(name);
      long count = Math.min(Clock.END, tally.count(event) + save.in().natural(Clock.END));
      tally.put(event, count, Math.max(tally.last(event), save.time()));
      // An event with a dot is part of an exchange or a talk, which is reported itself.
      if (!history.isInTables(event) && name.indexOf('.') < 0) {
        save.lacks(wasConcept ? Owner.Kind.CONCEPT : Owner.Kind.SIGNAL, name);
      }
    }
  }
}
