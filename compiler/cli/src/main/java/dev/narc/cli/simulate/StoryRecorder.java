package dev.narc.cli.simulate;

import dev.narc.runtime.Line;
import dev.narc.runtime.core.state.EventHistory;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.StoryNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Notes when one playthrough first hears each branch that has an id. One that says nothing is heard
 * when it has finished.
 */
final class StoryRecorder {
  private static final long[] BEGINNING = {};

  /**
   * For each entry of the catalogue that was heard, the milliseconds and then each clock's count.
   */
  final Map<Integer, long[]> firstHeard = new HashMap<>();

  private final StoryCatalogue catalogue;
  private @Nullable State followed;
  private LongUnaryOperator played = time -> time;
  private int[] events = {};

  /** The entries that are unheard, and may play with no line to tell of it. */
  private final List<Integer> watched = new ArrayList<>();

  StoryRecorder(StoryCatalogue catalogue) {
    this.catalogue = catalogue;
    IntStream.range(0, catalogue.entries.size())
        .filter(entry -> !catalogue.entries.get(entry).isSureToSpeak())
        .forEach(watched::add);
  }

  /** Turns to a world, with what makes its clock into the time played. Call it before any play. */
  void follow(State state, LongUnaryOperator timePlayed) {
    followed = state;
    played = timePlayed;
    events =
        catalogue.entries.stream()
            .mapToInt(each -> state.history().find(StoryNames.ID_EVENT + each.id()))
            .toArray();
  }

  void heard(Line line) {
    line.parts().forEach(part -> catalogue.ownersOf(part.id()).forEach(this::note));
  }

  void lookForSilentBranches() {
    State state = Objects.requireNonNull(followed);
    watched.stream()
        .filter(entry -> state.history().hasHappened(events[entry]))
        .forEach(this::note);
    watched.removeIf(firstHeard::containsKey);
  }

  /**
   * A branch that has finished is dated by the history, since what it did may have moved a clock
   * since.
   */
  private void note(int entry) {
    if (firstHeard.containsKey(entry)) {
      return;
    }
    State state = Objects.requireNonNull(followed);
    EventHistory history = state.history();
    boolean finished = history.hasHappened(events[entry]);
    long[] moment = new long[1 + catalogue.clocks.size()];
    moment[0] =
        played.applyAsLong(
            finished ? history.last(events[entry], null, null, null) : state.clock().now());
    for (int clock = 0; clock < catalogue.clocks.size(); clock++) {
      long since = finished ? (long) history.ticksSince(clock, events[entry], null, null, null) : 0;
      moment[1 + clock] = state.clock().stories().since(BEGINNING, clock) - since;
    }
    firstHeard.put(entry, moment);
  }
}
