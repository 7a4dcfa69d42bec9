package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.Renames;
import java.util.Arrays;
import java.util.Map;

/** The section of a save that holds the {@link EventHistory}. */
public final class SavedHistory {
  private final State state;

  /** How many of the events are concepts. */
  private final int concepts;

  /** For each event that has been written, one more than its name's position in the save. */
  private int[] names = {};

  /** For the position of each name that has been read, one more than its event. */
  private int[] events = {};

  public SavedHistory(State state, int concepts) {
    this.state = state;
    this.concepts = concepts;
  }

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
      writeUses(save, actor.ownHistory.branches);
    }
    if (save.clocks > 0) {
      writeUses(save, state.cast().world().ownHistory.branches);
    }
  }

  private static void writeUses(SaveWriter save, EventCounts uses) {
    int[] branches = uses.keys();
    save.out().natural(branches.length);
    for (int branch : branches) {
      save.branch(branch);
      save.time(uses.last(branch));
      save.reading(uses.reading(branch, false));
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
      readUses(save, ownHistory.branches);
    }
    if (!save.clocks.isEmpty()) {
      readUses(save, state.cast().world().ownHistory.branches);
    }
  }

  private static void readUses(SaveReader save, EventCounts uses) {
    for (int left = save.in().count(); left > 0; left--) {
      int branch = save.branchOrAbsent();
      long time = save.time();
      long[] reading = save.reading();
      if (branch >= 0 && time >= uses.last(branch)) {
        uses.put(branch, 1, time);
        uses.noteReading(uses.slot(branch), reading);
      }
    }
  }

  private void writeEvents(SaveWriter save, EventCounts counts) {
    int[] keys = counts.keys();
    save.out().natural(keys.length);
    for (int slot = 0; slot < keys.length; slot++) {
      int event = keys[slot];
      save.out().optional(nameOf(event, save));
      save.out().flag(event < concepts).natural(counts.countIn(slot));
      save.time(counts.lastIn(slot));
      if (save.clocks > 0) {
        save.reading(counts.reading(event, true));
        save.reading(counts.reading(event, false));
      }
    }
  }

  /** Every actor can have a count of every event, so each name is looked up only once. */
  private int nameOf(int event, SaveWriter save) {
    if (event >= names.length) {
      names = Arrays.copyOf(names, 2 * event + 1);
    }
    if (names[event] == 0) {
      String name = state.history().name(event);
      names[event] = save.positionOf(name) + 1;
      if (state.history().isInTables(event)) {
        save.noteOwner(event < concepts ? StateOwner.Kind.CONCEPT : StateOwner.Kind.SIGNAL, name);
      }
    }
    return names[event] - 1;
  }

  /**
   * An event that the tables lack is kept. One that has been counted under two names has the sum.
   */
  private void readEvents(SaveReader save, EventCounts counts) {
    Decoder in = save.in();
    int size = in.count();
    counts.reserve(size);
    for (int left = size; left > 0; left--) {
      int event = eventOf(save.names.read(in), in.flag(), save);
      int slot = counts.slot(event);
      long count = Math.min(Clock.END, counts.countIn(slot) + in.natural(Clock.END));
      long time = save.time();
      long[] before = save.reading();
      long[] last = save.reading();
      if (time >= counts.lastIn(slot)) {
        counts.noteReading(slot, before);
        counts.noteReading(slot, last);
      }
      counts.putIn(slot, count, Math.max(counts.lastIn(slot), time));
    }
  }

  private int eventOf(int position, boolean wasConcept, SaveReader save) {
    if (position >= events.length) {
      events = Arrays.copyOf(events, 2 * position + 1);
    }
    if (events[position] == 0) {
      String name = save.current(Renames.Kind.EVENT, save.names.get(position));
      int event = state.history().event(name);
      events[position] = event + 1;
      // An event with a dot is part of an exchange or a talk, which is reported itself.
      if (!state.history().isInTables(event) && name.indexOf('.') < 0) {
        save.lacks(wasConcept ? StateOwner.Kind.CONCEPT : StateOwner.Kind.SIGNAL, name);
      }
    }
    return events[position] - 1;
  }
}
