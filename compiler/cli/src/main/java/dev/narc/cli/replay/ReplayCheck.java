package dev.narc.cli.replay;

import dev.narc.runtime.Event;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Line;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.recording.Entry;
import dev.narc.runtime.recording.EntryKind;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Holds a replay's events and lines to those that the game had, and finds where they first differ.
 */
final class ReplayCheck {
  private record Told(String kind, String actor, String gist, long time) {
    @Override
    public String toString() {
      return kind.equals(Event.Kind.LINE_STARTED.name())
          ? "`" + actor + ": " + gist + "`"
          : (kind.toLowerCase(Locale.ROOT).replace('_', ' ') + " for " + actor)
              + (gist.isEmpty() ? "" : " (`" + gist + "`)");
    }
  }

  /** The replay's events that the game has yet to read. */
  private final Queue<Told> unread = new ArrayDeque<>();

  private final RecordedNames names;
  private @Nullable String given;
  private boolean hasDeparted;

  ReplayCheck(RecordedNames names) {
    this.names = names;
  }

  boolean hasDeparted() {
    return hasDeparted;
  }

  void told(Event event) {
    if (!hasDeparted && event.kind() != Event.Kind.PROBLEM) {
      unread.add(
          new Told(
              event.kind().name(), event.actor().name(), Inspector.gistOf(event), event.time()));
    }
  }

  /** Notes what a request for a line gave. */
  void gave(@Nullable Line line) {
    given = line == null ? null : Inspector.sourceTextOf(line);
  }

  /**
   * Checks a call that has been made, and returns what the playtest had if this is the first
   * difference.
   */
  Optional<String> departure(Entry call, List<Entry> results) {
    Optional<String> difference = hasDeparted ? Optional.empty() : compare(call, results);
    hasDeparted |= difference.isPresent();
    given = null;
    return difference;
  }

  private Optional<String> compare(Entry call, List<Entry> results) {
    String line = null;
    boolean readAny = false;
    for (Entry result : results) {
      line = result.kind() == EntryKind.LINE_GIVEN ? result.name(0) : line;
      readAny |= result.kind() == EntryKind.EVENT_READ || result.kind() == EntryKind.PROBLEM_READ;
      if (result.kind() == EntryKind.EVENT_READ) {
        Told had =
            new Told(
                result.name(0),
                names.current(Renames.Kind.ACTOR, result.name(1)),
                result.name(2),
                result.whole(0));
        if (!had.equals(unread.poll())) {
          return Optional.of(had.toString());
        }
      }
    }
    if (!Objects.equals(line, given)) {
      return Optional.of(line == null ? "no line" : "`" + call.name(0) + ": " + line + "`");
    }
    boolean isExtra = call.kind() == EntryKind.POLL && !readAny && !unread.isEmpty();
    return isExtra ? Optional.of("no " + unread.element()) : Optional.empty();
  }
}
