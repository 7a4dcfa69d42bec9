package dev.narc.formats.constants;

import static java.util.stream.Collectors.joining;

import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Scene;
import dev.narc.compiler.ir.Talks;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Declarations.Event;
import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.SocialTies;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.scenes.PointTable;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the names in a project that the runtime's API takes or gives. */
final class NameCollector {
  private final Project project;
  private final Declarations declared;

  NameCollector(Project project) {
    this.project = project;
    this.declared = project.names();
  }

  List<ExportedName> of(NameKind kind) {
    return find(kind).filter(name -> !name.value().isEmpty()).distinct().toList();
  }

  private Stream<ExportedName> find(NameKind kind) {
    return switch (kind) {
      case CONCEPT ->
          declared.events().stream()
              .limit(declared.concepts())
              .filter(NameCollector::isSpelled)
              .map(concept -> ExportedName.of(concept.name()));
      case SIGNAL -> signals().map(this::signal);
      case PARAMETER -> signals().flatMap(this::parameters);
      case VARIABLE ->
          declared.variables().stream()
              .map(each -> ExportedName.of(each.name(), typeOf(each.name(), each.type())));
      case TAG -> declared.tags().stream().map(tag -> ExportedName.of(tag.name()));
      case ACTION -> declared.actions().stream().map(this::action);
      case QUERY -> declared.queries().stream().map(this::query);
      case ACTOR -> declared.actors().stream().map(actor -> ExportedName.of(actor.name()));
      case PLACE -> declared.places().stream().map(place -> ExportedName.of(place.name()));
      case CHANNEL -> scripts().map(script -> ExportedName.of(script.manner().channel()));
      case POINT -> project.points().stream().map(point -> ExportedName.of(nameOf(point)));
      case SLOT -> project.points().stream().flatMap(this::slots);
      case ANIMATION ->
          project.points().stream()
              .flatMap(point -> point.slots().stream())
              .map(slot -> ExportedName.of(slot.animation()));
      case NETWORK -> networks();
      case RELATION ->
          declared.ties().relations().stream().map(each -> ExportedName.of(each.name()));
      case EXCHANGE ->
          project.socialRules().exchanges().stream().map(each -> ExportedName.of(each.name()));
      case TALK -> project.talks().all().stream().map(talk -> ExportedName.of(talk.name()));
      case NODE -> project.talks().all().stream().flatMap(NameCollector::nodes);
      case BRANCH ->
          declared.events().stream()
              .map(Event::name)
              .filter(event -> event.startsWith(StoryNames.ID_EVENT))
              .map(event -> ExportedName.of(event.substring(StoryNames.ID_EVENT.length())));
      case KIND -> declared.story().kinds().stream().flatMap(NameCollector::values);
      case STYLE -> project.styles().stream().map(ExportedName::of);
    };
  }

  /**
   * Returns the signals. Points, exchanges and talks are events too, but have no entry among the
   * origins of signals.
   */
  private Stream<Event> signals() {
    return declared.events().stream()
        .skip(declared.concepts())
        .filter(event -> project.origins().signals().containsKey(event.name()));
  }

  /**
   * Whether a writer named the event. The compiler makes up events for its own use, each with a dot
   * in its name.
   */
  private static boolean isSpelled(Event event) {
    return !event.name().contains(".");
  }

  private Stream<Response> scripts() {
    return Stream.concat(project.responses().stream(), project.scenes().stream().map(Scene::script))
        .flatMap(NameCollector::withFollowUps);
  }

  private static Stream<Response> withFollowUps(Response script) {
    return Stream.concat(
        Stream.of(script), script.followUps().stream().flatMap(NameCollector::withFollowUps));
  }

  private Stream<ExportedName> networks() {
    SocialTies ties = declared.ties();
    return IntStream.range(0, ties.relationStrand(0))
        .filter(strand -> !ties.isHidden(strand))
        .mapToObj(strand -> ExportedName.of(ties.name(strand)));
  }

  private String nameOf(PointTable.Kind point) {
    return declared.events().get(point.event()).name();
  }

  private Stream<ExportedName> slots(PointTable.Kind point) {
    return point.slots().stream().map(slot -> ExportedName.within(nameOf(point), slot.name(), ""));
  }

  private static Stream<ExportedName> nodes(Talks.Talk talk) {
    int start = talk.name().length() + 1;
    return talk.nodes().stream()
        .map(node -> ExportedName.within(talk.name(), node.event().substring(start), ""));
  }

  private static Stream<ExportedName> values(TextKind kind) {
    return kind.values().stream().map(value -> ExportedName.within(kind.name(), value.name(), ""));
  }

  private ExportedName signal(Event signal) {
    String clocks =
        declared.story().clocks().stream()
            .filter(clock -> clock.signal().equals(signal.name()))
            .map(StoryNames.Clock::name)
            .collect(joining(", "));
    String note =
        takes(signal.parameters(), name -> StoryNames.signalParameter(signal.name(), name))
            + (clocks.isEmpty() ? "" : " advances the clock " + clocks);
    return ExportedName.of(signal.name(), note.strip());
  }

  private Stream<ExportedName> parameters(Event signal) {
    return signal.parameters().stream()
        .map(
            each ->
                ExportedName.within(
                    signal.name(),
                    each.name(),
                    typeOf(StoryNames.signalParameter(signal.name(), each.name()), each.type())));
  }

  private ExportedName action(Declarations.Action action) {
    String note =
        takes(action.parameters(), name -> StoryNames.actionParameter(action.name(), name))
            + (action.waits() ? " [waits]" : "");
    return ExportedName.of(action.name(), note.strip());
  }

  private ExportedName query(Declarations.Query query) {
    return ExportedName.of(
        query.name(),
        signature(query.parameters(), name -> StoryNames.queryParameter(query.name(), name))
            + ": "
            + typeOf(StoryNames.answer(query.name()), query.result()));
  }

  private String takes(List<Parameter> parameters, UnaryOperator<String> keyOf) {
    return parameters.isEmpty() ? "" : signature(parameters, keyOf);
  }

  private String signature(List<Parameter> parameters, UnaryOperator<String> keyOf) {
    return parameters.stream()
        .map(each -> each.name() + ": " + typeOf(keyOf.apply(each.name()), each.type()))
        .collect(joining(", ", "(", ")"));
  }

  /** Returns the kind of what a key of {@link StoryNames} stands for, or else its type. */
  private String typeOf(String key, Type type) {
    TextKind kind = declared.story().kindOf(key);
    return kind == null ? type.keyword() : kind.name();
  }
}
