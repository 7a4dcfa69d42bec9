package dev.narc.formats.constants;

import static java.util.stream.Collectors.joining;

import dev.narc.compiler.ir.Conversations;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Scene;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Declarations.Event;
import dev.narc.runtime.table.Declarations.Parameter;
import dev.narc.runtime.table.Points;
import dev.narc.runtime.table.Ties;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the names in a project that the runtime's API takes or gives. */
final class Census {
  private final Project project;
  private final Declarations declared;

  Census(Project project) {
    this.project = project;
    this.declared = project.names();
  }

  List<Name> of(Kind kind) {
    return find(kind).filter(name -> !name.value().isEmpty()).distinct().toList();
  }

  private Stream<Name> find(Kind kind) {
    return switch (kind) {
      case CONCEPT ->
          declared.events().stream()
              .limit(declared.concepts())
              .filter(Census::isSpelled)
              .map(concept -> Name.of(concept.name()));
      case SIGNAL -> signals().map(signal -> Name.of(signal.name(), takes(signal.parameters())));
      case PARAMETER -> signals().flatMap(Census::parameters);
      case VARIABLE ->
          declared.variables().stream().map(each -> Name.of(each.name(), each.type().keyword()));
      case TAG -> declared.tags().stream().map(tag -> Name.of(tag.name()));
      case ACTION -> declared.actions().stream().map(Census::action);
      case QUERY -> declared.queries().stream().map(Census::query);
      case ACTOR -> declared.actors().stream().map(actor -> Name.of(actor.name()));
      case PLACE -> declared.places().stream().map(place -> Name.of(place.name()));
      case CHANNEL -> scripts().map(script -> Name.of(script.manner().channel()));
      case POINT -> project.points().stream().map(point -> Name.of(nameOf(point)));
      case SLOT -> project.points().stream().flatMap(this::slots);
      case ANIMATION ->
          project.points().stream()
              .flatMap(point -> point.slots().stream())
              .map(slot -> Name.of(slot.animation()));
      case NETWORK -> networks();
      case RELATION -> declared.ties().relations().stream().map(each -> Name.of(each.name()));
      case EXCHANGE -> project.society().exchanges().stream().map(each -> Name.of(each.name()));
      case TALK -> project.conversations().talks().stream().map(talk -> Name.of(talk.name()));
      case NODE -> project.conversations().talks().stream().flatMap(Census::nodes);
    };
  }

  /** Points, exchanges and talks are events too, but only signals have an origin as one. */
  private Stream<Event> signals() {
    return declared.events().stream()
        .skip(declared.concepts())
        .filter(event -> project.origins().signals().containsKey(event.name()));
  }

  /** The compiler makes up events for its own use, each with a dot in its name. */
  private static boolean isSpelled(Event event) {
    return !event.name().contains(".");
  }

  private Stream<Response> scripts() {
    return Stream.concat(project.responses().stream(), project.scenes().stream().map(Scene::script))
        .flatMap(Census::withFollowUps);
  }

  private static Stream<Response> withFollowUps(Response script) {
    return Stream.concat(
        Stream.of(script), script.followUps().stream().flatMap(Census::withFollowUps));
  }

  private Stream<Name> networks() {
    Ties ties = declared.ties();
    return IntStream.range(0, ties.relationStrand(0))
        .filter(strand -> !ties.isHidden(strand))
        .mapToObj(strand -> Name.of(ties.name(strand)));
  }

  private String nameOf(Points.Kind point) {
    return declared.events().get(point.event()).name();
  }

  private Stream<Name> slots(Points.Kind point) {
    return point.slots().stream().map(slot -> Name.within(nameOf(point), slot.name(), ""));
  }

  private static Stream<Name> nodes(Conversations.Talk talk) {
    int start = talk.name().length() + 1;
    return talk.nodes().stream()
        .map(node -> Name.within(talk.name(), node.event().substring(start), ""));
  }

  private static Stream<Name> parameters(Event signal) {
    return signal.parameters().stream()
        .map(each -> Name.within(signal.name(), each.name(), each.type().keyword()));
  }

  private static Name action(Declarations.Action action) {
    String note = takes(action.parameters()) + (action.waits() ? " [waits]" : "");
    return Name.of(action.name(), note.strip());
  }

  private static Name query(Declarations.Query query) {
    return Name.of(query.name(), signature(query.parameters()) + ": " + query.result().keyword());
  }

  private static String takes(List<Parameter> parameters) {
    return parameters.isEmpty() ? "" : signature(parameters);
  }

  private static String signature(List<Parameter> parameters) {
    return parameters.stream()
        .map(each -> each.name() + ": " + each.type().keyword())
        .collect(joining(", ", "(", ")"));
  }
}
