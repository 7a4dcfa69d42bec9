package dev.narc.runtime.core.state;

import dev.narc.runtime.core.table.Declarations.Event;
import dev.narc.runtime.core.table.Limits;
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
public final class EventHistory {
  final EventCounts total = new EventCounts();

  private final List<Event> events;
  private final List<String> strays = new ArrayList<>();
  private final Map<String, Integer> numbers = new HashMap<>();
  private final Clock clock;
  private final ChangeCounter changes;
  private final EventCounts nothing = new EventCounts();
  private final OwnSignalCounts ownCounts;

  EventHistory(List<Event> events, Clock clock, ChangeCounter changes) {
    this.changes = changes;
    this.ownCounts = new OwnSignalCounts(this, changes.ownWrites);
    this.events = events;
    this.clock = clock;
    for (int event = 0; event < events.size(); event++) {
      numbers.put(events.get(event).name(), event);
    }
  }

  public OwnSignalCounts ownCounts() {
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

  /** Whether a name has a number or can be given one, without too many that the tables lack. */
  public boolean hasRoomFor(String name) {
    return strays.size() < Limits.UNKNOWN_NAMES || numbers.containsKey(name);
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
    if (changes.trial.isActive()) {
      changes.trial.record(ownCounts, event, actor, target);
      return;
    }
    changes.record();
    ownCounts.expect(event, actor, target, 1);
    total.record(event, clock.now(), clock.stories().reading());
    if (actor != null) {
      actor.ownHistory.events.record(event, clock.now(), clock.stories().reading());
      if (target != null && countsPair(event, actor, target)) {
        actor
            .ownHistory
            .addressing(target.ownHistory)
            .record(event, clock.now(), clock.stories().reading());
      }
    }
  }

  public void record(RaisedSignal raised) {
    ActorHistory ownHistory = raised.actor().ownHistory;
    Entity target = raised.target();
    changes.record();
    record(raised, total, 0);
    record(raised, ownHistory.events, 2);
    if (target != null && countsPair(raised.signal(), raised.actor(), target)) {
      record(raised, ownHistory.addressing(target.ownHistory), 4);
    }
  }

  private void record(RaisedSignal raised, EventCounts counts, int mark) {
    int slot = counts.slot(raised.signal());
    raised.marks[mark + 1] = counts.lastIn(slot);
    raised.marks[mark] = counts.recordIn(slot, clock.now(), clock.stories().reading());
  }

  /**
   * Counts the events by an actor to a target, but for one raised signal. Null stands for anyone.
   */
  public long times(
      int event, @Nullable Entity by, @Nullable Entity to, @Nullable RaisedSignal but) {
    EarlierFact earlier = ownCounts.swappedIn(event, by, to);
    if (earlier != null) {
      return (long) earlier.number;
    }
    long count = of(by, to).count(event) + changes.trial.times(event, by, to);
    return but != null && but.markFor(event, by, to) >= 0 ? Math.max(0, count - 1) : count;
  }

  /**
   * Returns the time of the last of the events that {@link #times} counts, or {@link Clock#NEVER}.
   */
  public long last(
      int event, @Nullable Entity by, @Nullable Entity to, @Nullable RaisedSignal but) {
    EarlierFact earlier = ownCounts.swappedIn(event, by, to);
    if (earlier != null) {
      return earlier.last;
    } else if (changes.trial.times(event, by, to) > 0) {
      return clock.now();
    }
    EventCounts counts = of(by, to);
    int mark = but == null ? -1 : but.markFor(event, by, to);
    return but != null && mark >= 0 && but.marks[mark] == counts.count(event)
        ? but.marks[mark + 1]
        : counts.last(event);
  }

  /** Whether an event has ever happened. */
  public boolean hasHappened(int event) {
    return total.count(event) > 0 || changes.trial.times(event, null, null) > 0;
  }

  /**
   * Returns how often a story clock has advanced since the {@link #last} of some events, which is
   * infinite if there was none.
   */
  public double ticksSince(
      int storyClock,
      int event,
      @Nullable Entity by,
      @Nullable Entity to,
      @Nullable RaisedSignal but) {
    if (last(event, by, to, but) == Clock.NEVER) {
      return Double.POSITIVE_INFINITY;
    }
    EarlierFact earlier = ownCounts.swappedIn(event, by, to);
    if (earlier == null && changes.trial.times(event, by, to) > 0) {
      return 0;
    }
    EventCounts counts = of(by, to);
    int mark = but == null ? -1 : but.markFor(event, by, to);
    boolean lastIsOwn = but != null && mark >= 0 && but.marks[mark] == counts.count(event);
    return (double)
        clock
            .stories()
            .since(
                earlier != null ? earlier.reading : counts.reading(event, lastIsOwn), storyClock);
  }

  /**
   * Counts an event as having happened once at an earlier time, by an actor or with null in total.
   */
  public void presume(int event, @Nullable Entity actor, long time) {
    if (time != Clock.NEVER) {
      of(actor, null).put(event, 1, time);
    }
  }

  EventCounts of(@Nullable Entity actor, @Nullable Entity target) {
    if (actor == null) {
      return total;
    }
    EventCounts counts =
        target == null ? actor.ownHistory.events : actor.ownHistory.towards(target.ownHistory);
    return counts == null ? nothing : counts;
  }

  /** Notes who used a branch whose {@link Options#remembersUser options} ask for that. */
  public void recordUse(int branch, Entity speaker) {
    speaker.ownHistory.branches.record(branch, clock.now(), clock.stories().reading());
  }

  /**
   * Returns how often a story clock has advanced since a speaker, or with the world anyone, used a
   * branch.
   */
  public long ticksSinceUse(int storyClock, int branch, Entity user) {
    return clock.stories().since(user.ownHistory.branches.reading(branch, false), storyClock);
  }

  /** Notes a use at an earlier time, unless one is known. */
  public void presumeUse(int branch, Entity speaker, long time) {
    if (lastUse(branch, speaker) == Clock.NEVER) {
      speaker.ownHistory.branches.put(branch, 1, time);
    }
  }

  /** Returns the branches that a speaker is known to have used. */
  public List<Integer> usedBy(Entity speaker) {
    List<Integer> used = new ArrayList<>();
    for (int branch : speaker.ownHistory.branches.keys()) {
      if (lastUse(branch, speaker) != Clock.NEVER) {
        used.add(branch);
      }
    }
    return used;
  }

  /** Forgets that a speaker used a branch. */
  public void eraseUse(int branch, Entity speaker) {
    speaker.ownHistory.branches.put(branch, 0, Clock.NEVER);
  }

  /** Returns when the speaker last used such a branch, or {@link Clock#NEVER}. */
  public long lastUse(int branch, Entity speaker) {
    return speaker.ownHistory.branches.last(branch);
  }

  /** Notes that one more script (1), or one fewer (-1), is about to use a branch for a holder. */
  public void claim(int branch, Entity holder, int scripts) {
    EventCounts claims = holder.ownHistory.claims;
    claims.put(branch, claims.count(branch) + scripts, clock.now());
  }

  public boolean isClaimed(int branch, Entity holder) {
    return holder.ownHistory.claims.count(branch) > 0;
  }

  /** Returns a number that changes whenever an event happens for the first time. */
  public int firstTimes() {
    return total.firstTimes;
  }

  /** Whether a peek under way has supposed that some event has happened. */
  public boolean hasTrialEvents() {
    return changes.trial.hasEvents();
  }
}
