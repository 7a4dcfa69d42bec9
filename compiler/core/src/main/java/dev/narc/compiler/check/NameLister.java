package dev.narc.compiler.check;

import dev.narc.compiler.check.resolve.Findings;
import dev.narc.compiler.check.resolve.NameTable;
import dev.narc.compiler.check.resolve.Symbols;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Declarations.Event;
import dev.narc.runtime.core.table.Declarations.Tag;
import dev.narc.runtime.core.table.SocialTies;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Lists a checked project's names as the tables hold them: those declared, and those only used. */
record NameLister(Symbols symbols, Findings findings) {
  Declarations declarations(List<SocialTies.Taste> tastes) {
    List<Tag> tags = tags();
    Map<String, Integer> tagNumbers = positions(tags.stream().map(Tag::name).toList());
    List<Event> events =
        Stream.concat(symbols.concepts.values().stream(), symbols.signals.values().stream())
            .map(this::withPairs)
            .toList();
    return new Declarations(
        symbols.closed,
        tags,
        numbered(symbols.places, tagNumbers),
        numbered(symbols.actors, tagNumbers),
        symbols.variables.values(),
        symbols.queries.values(),
        symbols.actions.values(),
        events,
        symbols.concepts.names().size(),
        new SocialTies(symbols.networks.values(), symbols.relations.values(), tastes),
        symbols.story());
  }

  List<Integer> negativeEmotions() {
    return symbols.emotions.values().stream()
        .filter(Symbols.Emotion::negative)
        .map(Symbols.Emotion::variable)
        .toList();
  }

  Project.Origins origins() {
    Map<String, Span> tags = symbols.tags.spans();
    findings.tags().forEach((tag, use) -> tags.putIfAbsent(tag, use.first().span()));
    tags.keySet().removeIf(symbols::isHolder);
    Map<String, Span> signals = symbols.signals.spans();
    signals.keySet().removeIf(name -> !symbols.isSignal(name));
    return new Project.Origins(
        tags, symbols.variables.spans(), signals, symbols.actors.spans(), symbols.places.spans());
  }

  /** Returns the declared tags, then the others, and last those whose errors were allowed. */
  private List<Tag> tags() {
    Stream<Tag> undeclared =
        findings.tags().values().stream()
            .filter(use -> !symbols.tags.has(use.first().key()))
            .sorted(Comparator.comparing(use -> !use.allowed()))
            .map(use -> Tag.undeclared(use.first().key()));
    return Stream.concat(symbols.tags.values().stream(), undeclared).toList();
  }

  private Event withPairs(Event event) {
    boolean pairs = event.pairs() || findings.countedEvents().getOrDefault(event.name(), false);
    return new Event(event.name(), pairs, event.parameters());
  }

  private List<Declarations.Resident> numbered(
      NameTable<Symbols.Holder> holders, Map<String, Integer> tags) {
    Map<String, Integer> places = positions(symbols.places.names());
    List<Declarations.Resident> numbered = new ArrayList<>();
    for (Symbols.Holder each : holders.values()) {
      int place = places.getOrDefault(each.place(), -1);
      List<Integer> own = each.tags().stream().map(tags::get).toList();
      numbered.add(new Declarations.Resident(each.name(), each.displayName(), place, own));
    }
    return numbered;
  }

  private static Map<String, Integer> positions(Collection<String> names) {
    Map<String, Integer> positions = new HashMap<>();
    names.forEach(name -> positions.put(name, positions.size()));
    return positions;
  }
}
