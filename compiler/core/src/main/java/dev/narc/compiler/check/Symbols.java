package dev.narc.compiler.check;

import dev.narc.compiler.source.Span;
import dev.narc.runtime.table.Code;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Declarations.Event;
import dev.narc.runtime.table.Declarations.Query;
import dev.narc.runtime.table.Declarations.Tag;
import dev.narc.runtime.table.Declarations.Variable;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Points;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything in a project that has a name. */
final class Symbols {
  static final String PLAYER = "player";

  /** An actor or a place. */
  record Resident(String name, String displayName, @Nullable String place, List<String> tags) {
    static Resident bare(String name, String displayName) {
      return new Resident(name, displayName, null, List.of());
    }
  }

  /** The declared tags, and then any others that rules mention. */
  final Table<Tag> tags = new Table<>();

  final Table<Resident> actors = new Table<>();

  /** Each after the one around it. */
  final Table<Resident> places = new Table<>();

  final Table<Variable> variables = new Table<>();

  /** Variables that a tag could be mistaken for, by what they have after their dot. */
  final Map<String, Variable> members = new HashMap<>();

  /** Words that some header or action uses as a tag. They are gathered before any is checked. */
  final Set<String> usedAsTags = new HashSet<>();

  /** What variables have before their dot. */
  final Set<String> owners = new HashSet<>();

  final Table<Query> queries = new Table<>();
  final Table<Declarations.Action> actions = new Table<>();
  final Table<Definition> definitions = new Table<>();
  final Table<Event> concepts = new Table<>();
  final Table<Event> signals = new Table<>();

  /** The kinds of point, which are among the signals too. */
  final Table<Points.Kind> points = new Table<>();

  /** Whether the project declares its tags. */
  boolean closed;

  Symbols() {
    actors.put(PLAYER, Resident.bare(PLAYER, PLAYER), null);
  }

  /** Returns the names that compiled tables keep, with the cast that a world has now. */
  static Symbols of(Layout layout, Set<String> actors, Set<String> places) {
    Declarations names = layout.names();
    Symbols symbols = new Symbols();
    actors.forEach(actor -> add(symbols.actors, actor));
    places.forEach(place -> add(symbols.places, place));
    symbols.closed = names.closed();
    names.tags().forEach(tag -> symbols.tags.put(tag.name(), tag, null));
    names.actions().forEach(action -> symbols.actions.put(action.name(), action, null));
    layout
        .points()
        .kinds()
        .forEach(kind -> symbols.points.put(names.events().get(kind.event()).name(), kind, null));
    names.variables().forEach(variable -> symbols.add(variable, null));
    names.queries().forEach(query -> symbols.queries.put(query.name(), query, null));
    for (Code.Definition definition : layout.code().definitions()) {
      symbols.definitions.put(definition.name(), new Definition(null), null);
    }
    for (int i = 0; i < names.events().size(); i++) {
      Event event = names.events().get(i);
      (i < names.concepts() ? symbols.concepts : symbols.signals).put(event.name(), event, null);
    }
    return symbols;
  }

  static void add(Table<Resident> residents, String name) {
    residents.put(name, Resident.bare(name, name), null);
  }

  void add(Variable variable, @Nullable Span span) {
    String owner = variable.name().substring(0, Math.max(0, variable.name().indexOf('.')));
    variables.put(variable.name(), variable, span);
    owners.add(owner);
    if (carriesTags(owner)) {
      members.putIfAbsent(variable.member(), variable);
    }
  }

  /** Whether the first part of a variable's name stands for holders of tags. */
  boolean carriesTags(String owner) {
    return owner.equals("actor") || owner.equals("world") || isResident(owner);
  }

  /** Returns a variable's name as an expression would have it. */
  static String asRead(Variable variable) {
    return variable.personal() ? "me." + variable.member() : variable.name();
  }

  boolean isResident(String name) {
    return actors.has(name) || places.has(name);
  }

  /** Returns the pick-one trait that a tag belongs to, or the empty string. */
  String traitOf(String tag) {
    Tag declared = tags.get(tag);
    return declared == null ? "" : declared.trait();
  }

  Declarations toDeclarations() {
    Map<String, Integer> tagNumbers = positions(tags.names());
    Map<String, Integer> placeNumbers = positions(places.names());
    return new Declarations(
        closed,
        tags.values(),
        numbered(places, placeNumbers, tagNumbers),
        numbered(actors, placeNumbers, tagNumbers),
        variables.values(),
        queries.values(),
        actions.values(),
        Stream.concat(concepts.values().stream(), signals.values().stream()).toList(),
        concepts.names().size());
  }

  private static List<Declarations.Resident> numbered(
      Table<Resident> residents, Map<String, Integer> places, Map<String, Integer> tags) {
    List<Declarations.Resident> numbered = new ArrayList<>();
    for (Resident each : residents.values()) {
      numbered.add(
          new Declarations.Resident(
              each.name(),
              each.displayName(),
              places.getOrDefault(each.place(), -1),
              each.tags().stream().map(tags::get).toList()));
    }
    return numbered;
  }

  private static Map<String, Integer> positions(Set<String> names) {
    Map<String, Integer> positions = new HashMap<>();
    names.forEach(name -> positions.put(name, positions.size()));
    return positions;
  }
}
