package dev.narc.runtime.state;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import java.util.Map;

/**
 * The section of a save that holds the {@link History}.
 *
 * @param concepts how many of the events are concepts
 */
public record SavedHistory(State state, int concepts) {
  public void write(SaveWriter save) {
    Encoder out = save.next();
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
    Decoder in = save.next();
    readEvents(save, state.history().total, false);
    for (int actors = in.count(); actors > 0; actors--) {
      Deeds deeds = save.someActor().deeds;
      readEvents(save, deeds.events, false);
      for (int left = in.count(); left > 0; left--) {
        readEvents(save, deeds.addressing(save.someActor().deeds), true);
      }
      for (int left = in.count(); left > 0; left--) {
        int branch = save.branch();
        long time = save.time();
        if (branch >= 0) {
          deeds.branches.put(branch, 1, time);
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
    }
  }

  /** A signal that the tables lack is kept, since the game may go on raising it. */
  private void readEvents(SaveReader save, Tally tally, boolean ofPair) {
    History history = state.history();
    for (int left = save.in().count(); left > 0; left--) {
      String name = save.name();
      boolean wasConcept = save.in().flag();
      long count = save.in().natural(Clock.END);
      long last = save.time();
      if (wasConcept && history.find(name) < 0) {
        save.lose("the concept `" + name + "` is gone, so how often it was said was dropped");
      } else if (ofPair && !history.countsPairs(history.event(name))) {
        save.lose("no condition counts `" + name + "` for pairs now, so those counts were dropped");
      } else {
        tally.put(history.event(name), count, last);
      }
    }
  }
}
