package dev.narc.cli.replay;

import dev.narc.runtime.Event;
import dev.narc.runtime.World;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.recording.Entry;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Finishes lines and actions after an edit, when the tickets are no longer the game's. A line goes
 * by its speaker, and an action by its actor and its name.
 */
final class EditedTasks {
  /** How long an action that the game never had is given, in milliseconds. */
  private static final long UNKNOWN_ACTION = 1000;

  /** A line has no action. */
  private record Task(String actor, String action) {}

  private record Open(Task task, long usualEnd) {}

  private final World world;
  private final RecordedNames names;
  private final Map<Long, Task> inGame = new HashMap<>();
  private final Map<Long, Open> inReplay = new LinkedHashMap<>();
  private final Set<String> waitedFor = new HashSet<>();

  EditedTasks(World world, RecordedNames names) {
    this.world = world;
    this.names = names;
  }

  /** Notes an event of the replay. */
  void told(Event event) {
    switch (event.kind()) {
      case LINE_STARTED -> open(event, "", event.line().millis());
      case LINE_ENDED, LINE_CUT -> inReplay.remove(event.ticket());
      case ACTION -> {
        if (event.waits()) {
          waitedFor.add(event.action());
          open(event, event.action(), UNKNOWN_ACTION);
        }
      }
      default -> {}
    }
  }

  private void open(Event event, String action, long millis) {
    // What is told again comes from the game's own save, so the game knows of it.
    long usualEnd = event.isRepeat() ? Long.MAX_VALUE : event.time() + millis;
    inReplay.put(event.ticket(), new Open(new Task(event.actor().name(), action), usualEnd));
  }

  /** Notes an event that the game read. */
  void read(Entry event) {
    String actor = names.current(Renames.Kind.ACTOR, event.name(1));
    switch (event.name(0)) {
      case "LINE_STARTED" -> inGame.put(event.whole(2), new Task(actor, ""));
      case "LINE_ENDED", "LINE_CUT" -> inGame.remove(event.whole(2));
      case "ACTION" -> {
        if (waitedFor.contains(event.name(2))) {
          inGame.put(event.whole(2), new Task(actor, event.name(2)));
        }
      }
      default -> {}
    }
  }

  /** Notes that the game finished a ticket, and returns the replay's for the same task, or 0. */
  long counterpart(long ticket) {
    Task task = inGame.remove(ticket);
    if (task == null) {
      // A ticket from before the recording began is the same in both.
      return inReplay.containsKey(ticket) ? 0 : ticket;
    }
    return inReplay.keySet().stream()
        .filter(each -> Objects.requireNonNull(inReplay.get(each)).task().equals(task))
        .findFirst()
        .orElse(0L);
  }

  void finish(long ticket) {
    inReplay.remove(ticket);
    world.finish(ticket);
  }

  /** Finishes what has had its usual time, if the game knows nothing of it and so never will. */
  void finishUnknown() {
    for (Map.Entry<Long, Open> each : List.copyOf(inReplay.entrySet())) {
      if (each.getValue().usualEnd() <= world.now()
          && !inGame.containsValue(each.getValue().task())) {
        finish(each.getKey());
      }
    }
  }
}
