package dev.narc.formats.translation;

import static java.util.stream.Collectors.groupingBy;

import dev.narc.compiler.catalogue.Entry;
import dev.narc.compiler.translation.Message;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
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
  private final Map<String, Unit> paired = new HashMap<>();
  private final Set<Unit> taken = Collections.newSetFromMap(new IdentityHashMap<>());

  private Merge(List<Message> messages, List<Unit> old) {
    this.messages = messages;
    this.old = old;
  }

  static Revision of(List<Message> messages, List<Unit> old) {
    Merge merge = new Merge(messages, old);
    merge.pairById();
    merge.pairByText(List::of, false);
    merge.pairByText((block, text) -> text, true);
    merge.pairByLikeness();
    return new Revision(
        messages.stream().map(merge::live).toList(),
        merge.orphans().stream().map(Unit::retired).toList());
  }

  private void pairById() {
    Map<String, List<Unit>> byId = old.stream().collect(groupingBy(Unit::id));
    for (Message message : messages) {
      byId.getOrDefault(message.id(), List.of()).stream()
          .min(Unit.BEST_FIRST)
          .ifPresent(unit -> pair(message, unit, false));
    }
  }

  /** Pairs, in order, those whose block and text give equal keys. */
  private void pairByText(BiFunction<String, String, Object> key, boolean doubted) {
    Map<Object, Queue<Unit>> waiting = new HashMap<>();
    for (Unit orphan : orphans()) {
      waiting
          .computeIfAbsent(key.apply(block(orphan), orphan.source()), unused -> new ArrayDeque<>())
          .add(orphan);
    }
    for (Message message : newcomers()) {
      Queue<Unit> same = waiting.get(key.apply(block(message), message.text()));
      if (same != null && !same.isEmpty()) {
        pair(message, same.remove(), doubted);
      }
    }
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
    paired.put(message.id(), unit.movedTo(message.id(), message.text(), doubted));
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
  private static String block(Unit unit) {
    Matcher derived = DERIVED_ID.matcher(unit.id());
    return derived.matches() ? derived.group(1) : unit.id();
  }

  private static String block(Message message) {
    Entry entry = message.entry();
    return entry == null ? message.id() : entry.line().id().prefix();
  }
}
