package dev.narc.compiler.check;

import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.table.Code;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Declarations.Event;
import dev.narc.runtime.table.Declarations.Query;
import dev.narc.runtime.table.Declarations.Tag;
import dev.narc.runtime.table.Declarations.Variable;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Points;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.table.Talks;
import dev.narc.runtime.table.Ties;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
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

  /** An emotion, and the number of its variable. */
  record Emotion(int variable, Literals.Bounds bounds, boolean negative) {}

  final Tracer tracer = new Tracer();
  private final List<Table<?>> tables = new ArrayList<>();

  /** The declared tags, and then any others that rules mention. */
  final Table<Tag> tags = table();

  final Table<Resident> actors = table();

  /** Each after the one around it. */
  final Table<Resident> places = table();

  final Table<Variable> variables = table();

  /** Variables that a tag could be mistaken for, by what they have after their dot. */
  final Table<Variable> members = table();

  /** Words that some header or action uses as a tag. They are gathered before any is checked. */
  final Table<Boolean> usedAsTags = table();

  /** What variables have before their dot. */
  final Table<Boolean> owners = table();

  /** For each word of a name that {@code was} renames, the words that stood in its place. */
  final Table<List<String>> formerWords = table();

  final Table<Query> queries = table();
  final Table<Declarations.Action> actions = table();
  final Table<Definition> definitions = table();
  final Table<Event> concepts = table();
  final Table<Event> signals = table();

  /** The kinds of point, which are among the signals too. */
  final Table<Points.Kind> points = table();

  /** Whether each exchange has a third role. Like the talks, they are among the signals too. */
  final Table<Boolean> exchanges = table();

  final Table<String> talks = table();
  final Table<Emotion> emotions = table();
  final Table<Ties.Network> networks = table();
  final Table<Ties.Relation> relations = table();
  final List<Ties.Taste> tastes = new ArrayList<>();

  /** For a command, those of the actors that the tables declare. */
  final Set<String> declaredActors = new HashSet<>();

  /** Whether the project declares its tags. */
  boolean closed;

  Symbols() {
    actors.put(PLAYER, Resident.bare(PLAYER, PLAYER), null);
  }

  private <T> Table<T> table() {
    Table<T> table = new Table<>(tracer::asked);
    tables.add(table);
    return table;
  }

  /**
   * Returns for each name something that stays equal for as long as looking it up gives the same.
   */
  Map<String, List<Object>> meanings() {
    Map<String, List<Object>> meanings = new HashMap<>();
    for (int i = 0; i < tables.size(); i++) {
      Table<?> table = tables.get(i);
      for (String name : table.names()) {
        Object value = Objects.requireNonNull(table.get(name));
        Object meaning = value instanceof Definition definition ? definition.outward() : value;
        meanings
            .computeIfAbsent(name, unused -> new ArrayList<>())
            .add(List.of(i, meaning, table.span(name) != null));
      }
    }
    return meanings;
  }

  /** Returns the names that compiled tables keep, with the cast that a world has now. */
  static Symbols of(Layout layout, Set<String> actors, Set<String> places) {
    Declarations names = layout.names();
    Symbols symbols = new Symbols();
    actors.forEach(actor -> add(symbols.actors, actor));
    places.forEach(place -> add(symbols.places, place));
    symbols.closed = names.closed();
    names.actors().forEach(actor -> symbols.declaredActors.add(actor.name()));
    names.tags().forEach(tag -> symbols.tags.put(tag.name(), tag, null));
    names.actions().forEach(action -> symbols.actions.put(action.name(), action, null));
    layout
        .points()
        .kinds()
        .forEach(kind -> symbols.points.put(names.events().get(kind.event()).name(), kind, null));
    names.variables().forEach(variable -> symbols.add(variable, null));
    names.ties().networks().forEach(network -> symbols.networks.put(network.name(), network, null));
    names
        .ties()
        .relations()
        .forEach(relation -> symbols.relations.put(relation.name(), relation, null));
    for (Social.Exchange exchange : layout.social().exchanges()) {
      symbols.exchanges.put(names.events().get(exchange.event()).name(), exchange.about(), null);
    }
    for (Talks.Talk talk : layout.talks().talks()) {
      String name = names.events().get(talk.event()).name();
      symbols.talks.put(name, name, null);
    }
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
    owners.put(owner, true, null);
    if (carriesTags(owner) && !members.has(variable.member())) {
      members.put(variable.member(), variable, null);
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

  /** Adds an event that has a contest of scripts, and is no signal. */
  void addEvent(String name, @Nullable Span span) {
    signals.put(name, new Event(name, false, List.of()), span);
  }

  /** Whether some exchange has a third role, which the concepts that it calls can then read. */
  boolean hasThirdRoles() {
    return exchanges.values().contains(true);
  }

  List<Integer> negativeEmotions() {
    return emotions.values().stream().filter(Emotion::negative).map(Emotion::variable).toList();
  }

  boolean isSignal(String name) {
    return signals.has(name) && !points.has(name) && !exchanges.has(name) && !talks.has(name);
  }

  boolean isResident(String name) {
    return actors.has(name) || places.has(name);
  }

  /** Returns the pick-one trait that a tag belongs to, or the empty string. */
  String traitOf(String tag) {
    Tag declared = tags.get(tag);
    return declared == null ? "" : declared.trait();
  }

  Project.Origins origins(TagUses uses) {
    return new Project.Origins(
        spans(
            tags,
            tag ->
                isResident(tag) ? null : tags.span(tag) != null ? tags.span(tag) : uses.first(tag)),
        spans(variables, variables::span),
        spans(
            signals,
            signal -> isSignal(signal) && !signal.contains(".") ? signals.span(signal) : null),
        spans(actors, actors::span),
        spans(places, places::span));
  }

  private static Map<String, Span> spans(Table<?> table, Function<String, @Nullable Span> find) {
    Map<String, Span> spans = new HashMap<>();
    table
        .names()
        .forEach(
            name -> Optional.ofNullable(find.apply(name)).ifPresent(span -> spans.put(name, span)));
    return spans;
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
        concepts.names().size(),
        new Ties(networks.values(), relations.values(), tastes));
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
