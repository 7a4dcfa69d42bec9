package dev.narc.runtime.state;

import dev.narc.runtime.table.Declarations.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The counts and last times of events: in total, by each actor, and for pairs where asked for. */
public final class History {
  private final boolean[] pairs;
  private final Clock clock;
  private final Tally total = new Tally();
  private final Tally nothing = new Tally();

  History(List<Event> events, Clock clock) {
    this.pairs = new boolean[events.size()];
    this.clock = clock;
    for (int event = 0; event < pairs.length; event++) {
      pairs[event] = events.get(event).pairs();
    }
  }

  public void record(int event, Entity actor, @Nullable Entity target) {
    total.record(event, clock.now());
    actor.deeds.events.record(event, clock.now());
    if (target != null && pairs[event]) {
      actor.deeds.recordTowards(target.deeds, event, clock.now());
    }
  }

  /** Returns the events by an actor to a target. Null stands for anyone. */
  public Tally of(@Nullable Entity actor, @Nullable Entity target) {
    if (actor == null) {
      return total;
    }
    Tally tally = target == null ? actor.deeds.events : actor.deeds.towards(target.deeds);
    return tally == null ? nothing : tally;
  }

  /** Notes a use of a branch that is limited for each speaker. */
  public void recordUse(int branch, Entity speaker) {
    speaker.deeds.branches.record(branch, clock.now());
  }

  /** Returns when the speaker last used such a branch, or {@link Clock#NEVER}. */
  public long lastUse(int branch, Entity speaker) {
    return speaker.deeds.branches.last(branch);
  }
}
