package dev.narc.compiler.catalogue;

import dev.narc.compiler.catalogue.SituatedLine.Neighbour;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Response;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Finds the lines that can be heard just before a line of a script. It looks back past lines that
 * may be skipped, up through the branches that are followed up, and across {@code go}.
 */
final class CueFinder {
  /** One more than is shown, which tells that there are others. */
  private static final int MOST_FOUND = SituatedLine.MOST_CUES + 1;

  private final IdentityHashMap<FlatBranch, List<Spoken>> scripts = new IdentityHashMap<>();
  private final Set<Branch> replies = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<Entrance, List<Position>> sources = new HashMap<>();
  private final Map<Entrance, List<Neighbour>> cuesByEntrance = new HashMap<>();

  private record Spoken(Neighbour line, boolean skippable) {}

  /** The place in a script that comes after so many of its lines. */
  private record Position(FlatBranch script, int lines) {}

  /**
   * The top of a signal's block. A reply answers the script that raised the signal too, whereas
   * another branch only continues one that goes on with it.
   */
  private record Entrance(String signal, boolean forReply) {}

  CueFinder(List<Response> responses) {
    responses.forEach(this::findReplies);
  }

  private void findReplies(Response script) {
    if (script.menuRole().reply()) {
      replies.add(script.head());
    }
    script.followUps().forEach(this::findReplies);
  }

  boolean isReply(FlatBranch script) {
    return replies.contains(script.head());
  }

  /** Adds a script, with the first take of each of its lines. All come before any question. */
  void add(FlatBranch script, List<Neighbour> lines) {
    List<Spoken> spoken = new ArrayList<>();
    scripts.put(script, spoken);
    for (Response.Step step : script.steps()) {
      if (step instanceof Response.Speak speak && !speak.takes().lines().isEmpty()) {
        boolean skippable = speak.isConditional() && !(spoken.isEmpty() && isReply(script));
        spoken.add(new Spoken(lines.get(spoken.size()), skippable));
        speak.takes().lines().stream()
            .flatMap(take -> take.thenMarks().stream())
            .forEach(mark -> addSource(mark.signal(), true, script, spoken.size()));
      } else if (step instanceof Response.Act act) {
        act.effects().forEach(effect -> addSource(effect, true, script, spoken.size()));
      } else if (step instanceof Response.Go go) {
        addSource(go.signal(), true, script, spoken.size());
        addSource(go.signal(), false, script, spoken.size());
      }
    }
  }

  private void addSource(Effect effect, boolean forReply, FlatBranch script, int lines) {
    if (effect instanceof Effect.Signal raised) {
      sources
          .computeIfAbsent(new Entrance(raised.signal(), forReply), unused -> new ArrayList<>())
          .add(new Position(script, lines));
    }
  }

  /** Returns the cues of a script's line, by its position among the script's lines. */
  List<Neighbour> before(FlatBranch script, int line) {
    List<Neighbour> cues = new ArrayList<>();
    for (Entrance entrance : lookBack(new Position(script, line), cues)) {
      cuesByEntrance.computeIfAbsent(entrance, this::leadingTo).forEach(cue -> keep(cue, cues));
    }
    return List.copyOf(cues);
  }

  private List<Neighbour> leadingTo(Entrance first) {
    List<Neighbour> cues = new ArrayList<>();
    Set<Entrance> reached = new HashSet<>(Set.of(first));
    Deque<Entrance> waiting = new ArrayDeque<>(reached);
    while (!waiting.isEmpty() && cues.size() < MOST_FOUND) {
      for (Position source : sources.getOrDefault(waiting.remove(), List.of())) {
        lookBack(source, cues).stream().filter(reached::add).forEach(waiting::add);
      }
    }
    return cues;
  }

  /** Adds the cues within one block, and returns its entrances unless a line is sure to be said. */
  private List<Entrance> lookBack(Position from, List<Neighbour> cues) {
    for (int line = from.lines - 1; line >= 0; line--) {
      Spoken spoken = linesOf(from.script).get(line);
      keep(spoken.line, cues);
      if (!spoken.skippable) {
        return List.of();
      }
    }
    FlatBranch parent = from.script.parent();
    return parent != null
        ? lookBack(new Position(parent, linesOf(parent).size()), cues)
        : from.script.events().stream()
            .map(signal -> new Entrance(signal, isReply(from.script)))
            .toList();
  }

  private List<Spoken> linesOf(FlatBranch script) {
    return Objects.requireNonNull(scripts.get(script));
  }

  private static void keep(Neighbour cue, List<Neighbour> cues) {
    if (cues.size() < MOST_FOUND
        && cues.stream().noneMatch(each -> each.said().equals(cue.said()))) {
      cues.add(cue);
    }
  }
}
