package dev.narc.runtime.state;

import dev.narc.runtime.table.Declarations.Event;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The counts and last times of events: in total, by each actor, for each pair of declared actors,
 * and for other pairs where a condition asks. Events that the tables lack are counted too, since
 * later tables may ask.
 */
public final class History {
  final Tally total = new Tally();

  private final List<Event> events;
  private final List<String> strays = new ArrayList<>();
  private final Map<String, Integer> numbers = new HashMap<>();
  private final Clock clock;
  private final Changes changes;
  private final Tally nothing = new Tally();
  private final OwnCounts ownCounts;

  History(List<Event> events, Clock clock, Changes changes) {
    this.changes = changes;
    this.ownCounts = new OwnCounts(this, changes.ownWrites);
    this.events = events;
    this.clock = clock;
    for (int event = 0; event < events.size(); event++) {
      numbers.put(events.get(event).name(), event);
    }
  }

  public OwnCounts ownCounts() {
    return ownCounts;
  }

  /** Returns the number of a case-folded name, or -1 unless it is an event of the tables. */
  public int find(String name) {
    int event = numbers.getOrDefault(name, -1);
    return isInTables(event) ? event : -1;
  }

  /** Returns the number of an event. A name that the tables lack gets the next number. */
  public int event(String name) {
    Integer event = numbers.putIfAbsent(name, events.size() + strays.size());
    if (event != null) {
      return event;
    }
    strays.add(name);
    return events.size() + strays.size() - 1;
  }

  public boolean isInTables(int event) {
    return event < events.size();
  }

  public String name(int event) {
    return isInTables(event) ? events.get(event).name() : strays.get(event - events.size());
  }

  private boolean countsPair(int event, Entity actor, Entity target) {
    return (actor.declaration != null && target.declaration != null)
        || (isInTables(event) && events.get(event).pairs());
  }

  /** Counts an event by an actor, or by nobody if it reached nobody. */
  public void record(int event, @Nullable Entity actor, @Nullable Entity target) {
    changes.record();
    ownCounts.expect(event, actor, target, 1);
    total.record(event, clock.now());
    if (actor != null) {
      actor.deeds.events.record(event, clock.now());
      if (target != null && countsPair(event, actor, target)) {
        actor.deeds.addressing(target.deeds).record(event, clock.now());
      }
    }
  }

  public void record(Occasion occasion) {
    Deeds deeds = occasion.actor().deeds;
    Entity target = occasion.target();
    changes.record();
    record(occasion, total, 0);
    record(occasion, deeds.events, 2);
    if (target != null && countsPair(occasion.signal(), occasion.actor(), target)) {
      record(occasion, deeds.addressing(target.deeds), 4);
    }
  }

  private void record(Occasion occasion, Tally tally, int mark) {
    int slot = tally.slot(occasion.signal());
    occasion.marks[mark + 1] = tally.lastIn(slot);
    occasion.marks[mark] = tally.recordIn(slot, clock.now());
  }

  /** Counts the events by an actor to a target, but for one occasion. Null stands for anyone. */
  public long times(int event, @Nullable Entity by, @Nullable Entity to, @Nullable Occasion but) {
    EarlierFact earlier = ownCounts.swappedIn(event, by, to);
    if (earlier != null) {
      return (long) earlier.number;
    }
    long count = of(by, to).count(event);
    return but != null && but.markFor(event, by, to) >= 0 ? Math.max(0, count - 1) : count;
  }

  /** Likewise returns the time of the last, or {@link Clock#NEVER}. */
  public long last(int event, @Nullable Entity by, @Nullable Entity to, @Nullable Occasion but) {
    EarlierFact earlier = ownCounts.swappedIn(event, by, to);
    if (earlier != null) {
      return earlier.last;
    }
    Tally tally = of(by, to);
    int mark = but == null ? -1 : but.markFor(event, by, to);
    return but != null && mark >= 0 && but.marks[mark] == tally.count(event)
        ? but.marks[mark + 1]
        : tally.last(event);
  }

  Tally of(@Nullable Entity actor, @Nullable Entity target) {
    if (actor == null) {
      return total;
    }
    Tally tally = target == null ? actor.deeds.events : actor.deeds.towards(target.deeds);
    return tally == null ? nothing : tally;
  }

  /** Notes who used a branch whose {@link Options#remembersUser options} ask for that. */
  public void recordUse(int branch, Entity speaker) {
    speaker.deeds.branches.record(branch, clock.now());
  }

  /** Notes a use at an earlier time, unless one is known. */
  public void presumeUse(int branch, Entity speaker, long time) {
    if (lastUse(branch, speaker) == Clock.NEVER) {
      speaker.deeds.branches.put(branch, 1, time);
    }
  }

  /** Returns the branches that a speaker is known to have used. */
  public List<Integer> usedBy(Entity speaker) {
    List<Integer> used = new ArrayList<>();
    for (int branch : speaker.deeds.branches.keys()) {
      if (lastUse(branch, speaker) != Clock.NEVER) {
        used.add(branch);
      }
    }
    return used;
  }

  /** Forgets that a speaker used a branch. */
  public void eraseUse(int branch, Entity speaker) {
    speaker.deeds.branches.put(branch, 0, Clock.NEVER);
  }

  /** Returns when the speaker last used such a branch, or {@link Clock#NEVER}. */
  public long lastUse(int branch, Entity speaker) {
    return speaker.deeds.branches.last(branch);
  }

  /** Notes that one more script (1), or one fewer (-1), is about to use a branch for a holder. */
  public void claim(int branch, Entity holder, int scripts) {
    Tally claims = holder.deeds.claims;
    claims.put(branch, claims.count(branch) + scripts, clock.now());
  }

  public boolean isClaimed(int branch, Entity holder) {
    return holder.deeds.claims.count(branch) > 0;
  }
}
