package dev.narc.formats.translation;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.translation.TranslatableText;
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
 * derived ids go by their order, so after an edit an id may name the other line. Each line's
 * surroundings are better evidence.
 */
final class RepeatedLineMatcher {
  /** The parts of two lines' surroundings that are compared, the best evidence first. */
  private static final List<UnaryOperator<LineSurroundings>> PARTS =
      List.of(
          whole -> whole,
          whole -> new LineSurroundings(whole.when(), whole.before(), ""),
          whole -> new LineSurroundings("", whole.before(), whole.after()));

  private final Map<String, TranslationUnit> paired = new HashMap<>();
  private final Set<TranslationUnit> taken = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<String> doubted = new HashSet<>();

  RepeatedLineMatcher(List<TranslatableText> messages, List<TranslationUnit> old) {
    Map<List<String>, List<TranslationUnit>> units =
        old.stream()
            .filter(unit -> !unit.review().obsolete())
            .collect(groupingBy(unit -> List.of(UnitMatcher.block(unit), unit.words())));
    messages.stream()
        .collect(
            groupingBy(message -> List.of(UnitMatcher.block(message), UnitMatcher.words(message))))
        .forEach((key, lines) -> match(lines, units.getOrDefault(key, List.of())));
  }

  /** Returns the units that were paired by their surroundings, by the ids of their lines. */
  Map<String, TranslationUnit> paired() {
    return paired;
  }

  /**
   * Whether the line with this id might be given another line's unit, if it is paired by id or by
   * text.
   */
  boolean doubts(String id) {
    return doubted.contains(id);
  }

  /** Whether a unit's id now names a line that it may not belong to. */
  boolean isMisplaced(TranslationUnit unit) {
    TranslationUnit rightful = paired.get(unit.id());
    return !unit.review().obsolete()
        && (rightful == null ? doubts(unit.id()) : !rightful.text().equals(unit.text()));
  }

  private void match(List<TranslatableText> lines, List<TranslationUnit> units) {
    if (lines.size() < 2 && units.size() < 2) {
      return;
    }
    Set<String> pinned =
        ids(lines.stream().filter(RepeatedLineMatcher::isPinned).toList(), TranslatableText::id);
    List<TranslatableText> free =
        lines.stream().filter(line -> !pinned.contains(line.id())).toList();
    List<TranslationUnit> known =
        units.stream()
            .filter(unit -> unit.origin().surroundings().isKnown() && !pinned.contains(unit.id()))
            .toList();
    for (UnaryOperator<LineSurroundings> part : PARTS) {
      pair(free, known, part, true);
      pair(free, known, part, false);
    }
    doubt(lines, units);
  }

  /**
   * Pairs a line with a unit where they are the only ones with the same {@code part} of their
   * surroundings and, if {@code byId} is set, the same id.
   */
  private void pair(
      List<TranslatableText> lines,
      List<TranslationUnit> units,
      UnaryOperator<LineSurroundings> part,
      boolean byId) {
    Map<List<Object>, List<TranslationUnit>> waiting =
        units.stream()
            .filter(unit -> !taken.contains(unit))
            .collect(
                groupingBy(
                    it -> List.of(part.apply(it.origin().surroundings()), byId ? it.id() : "")));
    lines.stream()
        .filter(line -> !paired.containsKey(line.id()))
        .collect(
            groupingBy(
                it -> List.<Object>of(part.apply(LineSurroundings.of(it)), byId ? it.id() : "")))
        .forEach(
            (key, same) -> {
              List<TranslationUnit> candidates = waiting.getOrDefault(key, List.of());
              if (same.size() == 1 && candidates.size() == 1) {
                paired.put(same.get(0).id(), candidates.get(0));
                taken.add(candidates.get(0));
              }
            });
  }

  private void doubt(List<TranslatableText> lines, List<TranslationUnit> units) {
    Set<String> now = ids(lines, TranslatableText::id);
    Set<String> takenIds =
        ids(units.stream().filter(taken::contains).toList(), TranslationUnit::id);
    boolean differ = units.stream().map(TranslationUnit::text).distinct().count() > 1;
    boolean known = units.stream().anyMatch(unit -> unit.origin().surroundings().isKnown());
    boolean gained = lines.size() > units.size();
    Set<LineSurroundings> lost =
        units.stream()
            .filter(unit -> !now.contains(unit.id()))
            .map(unit -> unit.origin().surroundings())
            .collect(toSet());
    for (TranslatableText line : lines) {
      // A pinned line is in doubt too if its id may have passed from another line just before it
      // was pinned.
      boolean unsure =
          isPinned(line)
              ? differ && lost.contains(LineSurroundings.of(line))
              : (differ && !lost.isEmpty()) || (isTwin(line) && (gained || (differ && known)));
      if ((unsure || takenIds.contains(line.id())) && !paired.containsKey(line.id())) {
        doubted.add(line.id());
      }
    }
  }

  private static <T> Set<String> ids(List<T> all, Function<T, String> id) {
    return all.stream().map(id).collect(toSet());
  }

  private static boolean isTwin(TranslatableText message) {
    return message.contextDigest() != 0;
  }

  private static boolean isPinned(TranslatableText message) {
    SituatedLine entry = message.entry();
    return entry == null || entry.written().id().pinned() != null;
  }
}
