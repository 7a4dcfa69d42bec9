package dev.narc.formats.translation;

import static java.util.stream.Collectors.groupingBy;

import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.translation.TranslatableText;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Pairs each of a project's messages with its unit in the old file. An id that is not pinned
 * changes with the line's text, header and block, so what the ids leave unpaired is paired by ever
 * weaker evidence. Each old unit is used once, and those left over become obsolete.
 */
final class UnitMatcher {
  private static final Pattern DERIVED_ID = Pattern.compile("(.+)-[0-9a-z]{12}(\\.label)?");

  /** How many pairs of texts one export compares, however much has been rewritten. */
  private static final int COMPARISONS = 2_000_000;

  private final List<TranslatableText> messages;
  private final List<TranslationUnit> old;
  private final RepeatedLineMatcher repeats;
  private final Map<String, TranslationUnit> paired = new HashMap<>();
  private final Set<TranslationUnit> taken = Collections.newSetFromMap(new IdentityHashMap<>());

  private UnitMatcher(List<TranslatableText> messages, List<TranslationUnit> old) {
    this.messages = messages;
    this.old = old;
    this.repeats = new RepeatedLineMatcher(messages, old);
  }

  static RevisedUnits of(List<TranslatableText> messages, List<TranslationUnit> old) {
    UnitMatcher matcher = new UnitMatcher(messages, old);
    matcher.pairBySurroundings();
    matcher.pairById();
    matcher.pairByText(List::of, false);
    matcher.pairByText((block, text) -> text, true);
    matcher.pairBySimilarity();
    return new RevisedUnits(
        messages.stream().map(matcher::live).toList(),
        matcher.unpairedUnits().stream().map(TranslationUnit::madeObsolete).toList());
  }

  private void pairBySurroundings() {
    for (TranslatableText message : messages) {
      TranslationUnit bySurroundings = repeats.paired().get(message.id());
      if (bySurroundings != null) {
        pair(message, bySurroundings, false);
      }
    }
  }

  private void pairById() {
    Map<String, List<TranslationUnit>> byId = old.stream().collect(groupingBy(TranslationUnit::id));
    for (TranslatableText message : unpairedMessages()) {
      byId.getOrDefault(message.id(), List.of()).stream()
          .filter(unit -> !taken.contains(unit))
          .min(TranslationUnit.BEST_FIRST)
          .ifPresent(unit -> pair(message, unit, false));
    }
  }

  /**
   * Pairs, in order, the messages and units whose block and text give equal keys. The pairs are
   * marked for review if {@code doubted} is set, if their translations differ, or if there are too
   * few units.
   */
  private void pairByText(BiFunction<String, String, Object> key, boolean doubted) {
    Map<Object, List<TranslationUnit>> waiting =
        unpairedUnits().stream().collect(groupingBy(unit -> key.apply(block(unit), unit.words())));
    unpairedMessages().stream()
        .collect(groupingBy(message -> key.apply(block(message), words(message))))
        .forEach(
            (same, lines) -> {
              List<TranslationUnit> units = waiting.getOrDefault(same, List.of());
              boolean guessed =
                  lines.size() > units.size()
                      || units.stream().map(TranslationUnit::text).distinct().count() > 1;
              for (int i = 0; i < Math.min(lines.size(), units.size()); i++) {
                pair(lines.get(i), units.get(i), doubted || guessed);
              }
            });
  }

  private void pairBySimilarity() {
    List<TranslatableText> unpairedMessages = unpairedMessages();
    int reach = Math.max(1, COMPARISONS / (2 * unpairedMessages.size() + 1));
    Map<String, List<TranslationUnit>> unpairedUnits =
        unpairedUnits().stream().collect(groupingBy(UnitMatcher::block));
    for (var block : unpairedMessages.stream().collect(groupingBy(UnitMatcher::block)).entrySet()) {
      List<TranslatableText> fresh = block.getValue();
      List<TranslationUnit> stale = unpairedUnits.getOrDefault(block.getKey(), List.of());
      for (TextSimilarity.Pair pair :
          TextSimilarity.pairs(
              fresh.stream().map(UnitMatcher::words).toList(),
              stale.stream().map(TranslationUnit::words).toList(),
              reach)) {
        pair(fresh.get(pair.fresh()), stale.get(pair.stale()), true);
      }
    }
  }

  private void pair(TranslatableText message, TranslationUnit unit, boolean doubted) {
    taken.add(unit);
    paired.put(
        message.id(),
        unit.movedTo(message.id(), message.text(), doubted || repeats.doubts(message.id())));
  }

  private RevisedUnits.Live live(TranslatableText message) {
    TranslationUnit blank = TranslationUnit.untranslated(message.id(), message.text());
    return new RevisedUnits.Live(message, paired.getOrDefault(message.id(), blank));
  }

  private List<TranslatableText> unpairedMessages() {
    return messages.stream().filter(message -> !paired.containsKey(message.id())).toList();
  }

  private List<TranslationUnit> unpairedUnits() {
    return old.stream().filter(unit -> unit.holdsWork() && !taken.contains(unit)).toList();
  }

  /**
   * Returns the block that a unit's line was in. A file records that only as the start of a derived
   * id.
   */
  static String block(TranslationUnit unit) {
    Matcher derived = DERIVED_ID.matcher(unit.id());
    return derived.matches()
        ? derived.group(1) + Objects.toString(derived.group(2), "")
        : unit.id();
  }

  /** Returns a message's block. Its labels count as another, since they are worded for a menu. */
  static String block(TranslatableText message) {
    SituatedLine entry = message.entry();
    return entry == null
        ? message.id()
        : entry.line().id().prefix() + (entry.use() == SituatedLine.Use.LABEL ? ".label" : "");
  }

  static String words(TranslatableText message) {
    return TranslationUnit.wordsOf(message.text());
  }
}
