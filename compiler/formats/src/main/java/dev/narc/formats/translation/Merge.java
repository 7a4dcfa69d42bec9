package dev.narc.formats.translation;

import static java.util.stream.Collectors.groupingBy;

import dev.narc.compiler.catalogue.Entry;
import dev.narc.compiler.translation.Message;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives each message the old unit that belongs to it. An id that is not pinned changes with the
 * line's text, header and block, so what the ids leave unpaired is paired by ever weaker evidence.
 * Each old unit is used once, and those left over become obsolete.
 */
final class Merge {
  private static final Pattern DERIVED_ID = Pattern.compile("(.+)-[0-9a-z]{12}");

  /** How many pairs of texts one export compares, however much has been rewritten. */
  private static final int COMPARISONS = 2_000_000;

  private final List<Message> messages;
  private final List<Unit> old;
  private final Repeats repeats;
  private final Map<String, Unit> paired = new HashMap<>();
  private final Set<Unit> taken = Collections.newSetFromMap(new IdentityHashMap<>());

  private Merge(List<Message> messages, List<Unit> old) {
    this.messages = messages;
    this.old = old;
    this.repeats = new Repeats(messages, old);
  }

  static Revision of(List<Message> messages, List<Unit> old) {
    Merge merge = new Merge(messages, old);
    merge.pairBySetting();
    merge.pairById();
    merge.pairByText(List::of, false);
    merge.pairByText((block, text) -> text, true);
    merge.pairByLikeness();
    return new Revision(
        messages.stream().map(merge::live).toList(),
        merge.orphans().stream().map(Unit::retired).toList());
  }

  private void pairBySetting() {
    for (Message message : messages) {
      Unit bySetting = repeats.paired().get(message.id());
      if (bySetting != null) {
        pair(message, bySetting, false);
      }
    }
  }

  private void pairById() {
    Map<String, List<Unit>> byId = old.stream().collect(groupingBy(Unit::id));
    for (Message message : newcomers()) {
      byId.getOrDefault(message.id(), List.of()).stream()
          .filter(unit -> !taken.contains(unit))
          .min(Unit.BEST_FIRST)
          .ifPresent(unit -> pair(message, unit, false));
    }
  }

  /**
   * Pairs, in order, those whose block and text give equal keys. The order is only a guess if the
   * translations differ, or there are too few of them.
   */
  private void pairByText(BiFunction<String, String, Object> key, boolean doubted) {
    Map<Object, List<Unit>> waiting =
        orphans().stream().collect(groupingBy(unit -> key.apply(block(unit), unit.source())));
    newcomers().stream()
        .collect(groupingBy(message -> key.apply(block(message), message.text())))
        .forEach(
            (same, lines) -> {
              List<Unit> units = waiting.getOrDefault(same, List.of());
              boolean guessed =
                  lines.size() > units.size()
                      || units.stream().map(Unit::text).distinct().count() > 1;
              for (int i = 0; i < Math.min(lines.size(), units.size()); i++) {
                pair(lines.get(i), units.get(i), doubted || guessed);
              }
            });
  }

  private void pairByLikeness() {
    List<Message> newcomers = newcomers();
    int reach = Math.max(1, COMPARISONS / (2 * newcomers.size() + 1));
    Map<String, List<Unit>> orphans = orphans().stream().collect(groupingBy(Merge::block));
    for (var block : newcomers.stream().collect(groupingBy(Merge::block)).entrySet()) {
      List<Message> fresh = block.getValue();
      List<Unit> stale = orphans.getOrDefault(block.getKey(), List.of());
      for (Likeness.Pair pair :
          Likeness.pairs(
              fresh.stream().map(Message::text).toList(),
              stale.stream().map(Unit::source).toList(),
              reach)) {
        pair(fresh.get(pair.fresh()), stale.get(pair.stale()), true);
      }
    }
  }

  private void pair(Message message, Unit unit, boolean doubted) {
    taken.add(unit);
    paired.put(
        message.id(),
        unit.movedTo(message.id(), message.text(), doubted || repeats.doubts(message.id())));
  }

  private Revision.Live live(Message message) {
    Unit blank = Unit.untranslated(message.id(), message.text());
    return new Revision.Live(message, paired.getOrDefault(message.id(), blank));
  }

  private List<Message> newcomers() {
    return messages.stream().filter(message -> !paired.containsKey(message.id())).toList();
  }

  private List<Unit> orphans() {
    return old.stream().filter(unit -> unit.holdsWork() && !taken.contains(unit)).toList();
  }

  /** The start of a derived id is all that a file remembers of a line's block. */
  static String block(Unit unit) {
    Matcher derived = DERIVED_ID.matcher(unit.id());
    return derived.matches() ? derived.group(1) : unit.id();
  }

  static String block(Message message) {
    Entry entry = message.entry();
    return entry == null ? message.id() : entry.line().id().prefix();
  }
}
