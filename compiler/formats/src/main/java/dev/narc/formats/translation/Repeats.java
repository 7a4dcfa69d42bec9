package dev.narc.formats.translation;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.narc.compiler.catalogue.Entry;
import dev.narc.compiler.translation.Message;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Pairs the lines that a block has more than once, such as two of "Right.", with their units. Their
 * derived ids go by their order, so after an edit an id may name the other one. The lines around
 * each are better evidence.
 */
final class Repeats {
  /** What is compared of two settings, the best evidence first. */
  private static final List<UnaryOperator<Setting>> PARTS =
      List.of(
          whole -> whole,
          whole -> new Setting(whole.when(), whole.before(), ""),
          whole -> new Setting("", whole.before(), whole.after()));

  private final Map<String, Unit> paired = new HashMap<>();
  private final Set<Unit> taken = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<String> doubted = new HashSet<>();

  Repeats(List<Message> messages, List<Unit> old) {
    Map<List<String>, List<Unit>> units =
        old.stream()
            .filter(unit -> !unit.standing().obsolete())
            .collect(groupingBy(unit -> List.of(Merge.block(unit), unit.source())));
    messages.stream()
        .collect(groupingBy(message -> List.of(Merge.block(message), message.text())))
        .forEach((key, lines) -> match(lines, units.getOrDefault(key, List.of())));
  }

  /** Returns the units that belong to lines by their setting, by the ids of those lines. */
  Map<String, Unit> paired() {
    return paired;
  }

  /** Whether any unit that a line is given by its id or its words may be another line's. */
  boolean doubts(String id) {
    return doubted.contains(id);
  }

  /** Whether a unit's id now names a line that it may not belong to. */
  boolean isMisplaced(Unit unit) {
    Unit rightful = paired.get(unit.id());
    return !unit.standing().obsolete()
        && (rightful == null ? doubts(unit.id()) : !rightful.text().equals(unit.text()));
  }

  private void match(List<Message> lines, List<Unit> units) {
    if (lines.size() < 2 && units.size() < 2) {
      return;
    }
    Set<String> pinned = ids(lines.stream().filter(Repeats::isPinned).toList(), Message::id);
    List<Message> free = lines.stream().filter(line -> !pinned.contains(line.id())).toList();
    List<Unit> known =
        units.stream()
            .filter(unit -> unit.origin().setting().isKnown() && !pinned.contains(unit.id()))
            .toList();
    for (UnaryOperator<Setting> part : PARTS) {
      pair(free, known, part, true);
      pair(free, known, part, false);
    }
    doubt(lines, units);
  }

  /** Pairs each line and unit that alone have a part of a setting, and if asked also an id. */
  private void pair(
      List<Message> lines, List<Unit> units, UnaryOperator<Setting> part, boolean byId) {
    Map<List<Object>, List<Unit>> waiting =
        units.stream()
            .filter(unit -> !taken.contains(unit))
            .collect(
                groupingBy(it -> List.of(part.apply(it.origin().setting()), byId ? it.id() : "")));
    lines.stream()
        .filter(line -> !paired.containsKey(line.id()))
        .collect(groupingBy(it -> List.<Object>of(part.apply(Setting.of(it)), byId ? it.id() : "")))
        .forEach(
            (key, same) -> {
              List<Unit> candidates = waiting.getOrDefault(key, List.of());
              if (same.size() == 1 && candidates.size() == 1) {
                paired.put(same.get(0).id(), candidates.get(0));
                taken.add(candidates.get(0));
              }
            });
  }

  private void doubt(List<Message> lines, List<Unit> units) {
    Set<String> now = ids(lines, Message::id);
    Set<String> takenIds = ids(units.stream().filter(taken::contains).toList(), Unit::id);
    boolean differ = units.stream().map(Unit::text).distinct().count() > 1;
    boolean known = units.stream().anyMatch(unit -> unit.origin().setting().isKnown());
    boolean gained = lines.size() > units.size();
    Set<Setting> lost =
        units.stream()
            .filter(unit -> !now.contains(unit.id()))
            .map(unit -> unit.origin().setting())
            .collect(toSet());
    for (Message line : lines) {
      // An id may have changed hands just before it was pinned.
      boolean unsure =
          isPinned(line)
              ? differ && lost.contains(Setting.of(line))
              : (differ && !lost.isEmpty()) || (isTwin(line) && (gained || (differ && known)));
      if ((unsure || takenIds.contains(line.id())) && !paired.containsKey(line.id())) {
        doubted.add(line.id());
      }
    }
  }

  private static <T> Set<String> ids(List<T> all, Function<T, String> id) {
    return all.stream().map(id).collect(toSet());
  }

  private static boolean isTwin(Message message) {
    return message.twinSetting() != 0;
  }

  private static boolean isPinned(Message message) {
    Entry entry = message.entry();
    return entry == null || entry.line().id().pinned() != null;
  }
}
