package dev.narc.cli.simulate;

import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Talks;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.explain.CodePrinter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Writes a scenario for a project whose writer has given none. It is ordinary scenario text, so it
 * can be printed and corrected, and nothing is assumed that a scenario could not say.
 */
public final class AssumedScenario {
  /**
   * The milliseconds between the game's requests, taken together. No one concept or signal comes
   * more often than once a minute.
   */
  private static final long PACE = 30_000;

  private static final long SILENT_SIGNAL_PERIOD = 120 * FigureFormat.MINUTE;
  private static final long CLOCK_PERIOD = 10 * FigureFormat.MINUTE;
  private static final long CHANGE = 20 * FigureFormat.MINUTE;
  private static final String LASTING = " for 10min";

  private final Project project;
  private final Layout layout;
  private final ExpectedInputs inputs;
  private final AssumedCast cast;
  private final ScenarioBuilder builder = new ScenarioBuilder();

  /**
   * Writes a scenario, or throws a {@link ScenarioException}.
   *
   * @param described each member of the cast, by name or by tags. With none, the cast is guessed
   *     from the project.
   * @param rates how often concepts and signals come, each such as {@code hello=30s}. With none,
   *     the rates are guessed.
   */
  public AssumedScenario(
      Project project, Layout layout, List<String> described, List<String> rates) {
    this.project = project;
    this.layout = layout;
    this.inputs = new ExpectedInputs(project, layout);
    this.cast = new AssumedCast(project, inputs);
    chooseCast(described);
    new AssumedLocations(project, cast, builder).layOut();
    varyTags();
    varyValues();
    if (rates.isEmpty()) {
      raiseEvents();
    } else {
      builder.add(
          "At random moments, for one of the cast and to the player: "
              + FigureFormat.some(rates.stream().map(r -> r.replace("=", " about every ")).toList())
              + ".",
          rates.stream().map(this::atRate).toList());
    }
    advanceClocks(rates);
    holdTalks();
  }

  public String text() {
    return builder.text();
  }

  public Scenario scenario() {
    return ScenarioReader.read(
        SourceFile.of("the assumed scenario", text()), layout, builder.sentences);
  }

  private void chooseCast(List<String> described) {
    if (described.isEmpty()) {
      cast.addDefaults(project.points());
    }
    described.forEach(cast::add);
    List<String> declared = new ArrayList<>(cast.members.keySet());
    declared.removeAll(cast.extras);
    if (!declared.isEmpty()) {
      builder.explain("The cast has " + FigureFormat.some(declared) + ".");
    }
    List<String> commands = new ArrayList<>();
    for (String extra : cast.extras) {
      String tags = String.join(", ", cast.members.getOrDefault(extra, List.of()));
      commands.add("actor " + extra + (tags.isEmpty() ? "" : ": " + tags));
    }
    boolean full = cast.extras.size() == AssumedCast.MOST_EXTRAS;
    builder.add(
        ("Extras are named for their tags: " + FigureFormat.some(cast.extras) + ".")
            + (full ? " That is the limit, so some tags may have nobody." : ""),
        commands);
  }

  private void varyTags() {
    List<String> commands = new ArrayList<>();
    List<String> varied = new ArrayList<>();
    for (Map.Entry<String, Set<Expr>> read : inputs.tags.entrySet()) {
      String tag = read.getKey();
      List<String> holders =
          read.getValue().stream().flatMap(each -> holder(each, tag).stream()).distinct().toList();
      for (String holder : holders) {
        varied.add(holder.equals("world") ? tag : holder + "." + tag);
        commands.add(ScenarioBuilder.often(CHANGE, "tag " + holder + " " + tag + LASTING));
      }
    }
    builder.add(
        "Tags that no script gives come about every 20 minutes, and last for 10: "
            + (FigureFormat.some(varied) + "."),
        commands);
  }

  /**
   * Returns who should be given a tag now and then, or nothing if somebody has the tag for good.
   */
  private Optional<String> holder(Expr sought, String tag) {
    if (cast.isOfPlaceOrName(tag)) {
      return Optional.empty();
    } else if (sought instanceof Expr.Named named) {
      return Optional.of(named.name()).filter(n -> !cast.carriers(List.of(tag)).contains(n));
    } else if (sought == Expr.Role.YOU) {
      return Optional.of("player");
    }
    boolean ambient = sought == ExpectedInputs.AROUND && !cast.isPersonal(tag);
    return ambient || sought == Expr.Role.WORLD ? Optional.of("world") : Optional.empty();
  }

  private void varyValues() {
    List<String> commands = new ArrayList<>();
    List<String> everyone = new ArrayList<>(cast.members.keySet());
    everyone.add("player");
    inputs.variables.forEach(
        (name, values) -> {
          String target = name.replaceFirst("^actor(?=\\.)", CommandTemplate.anyOf(everyone));
          commands.add(
              ScenarioBuilder.often(
                  CHANGE, "set " + target + " = " + CommandTemplate.anyOf(values) + LASTING));
        });
    builder.add(
        "About every 20 minutes, for 10, a variable that no script sets takes a value that headers"
            + (" test for: " + FigureFormat.some(inputs.variables.keySet()) + "."),
        commands);
    List<String> answers = new ArrayList<>();
    inputs.queries.forEach(
        (name, values) -> {
          String answer = "answer " + name + " = " + CommandTemplate.anyOf(values);
          answers.addAll(List.of(answer, ScenarioBuilder.often(FigureFormat.MINUTE, answer)));
        });
    builder.add("Queries have answers that headers test for, which change each minute.", answers);
  }

  private void raiseEvents() {
    List<String> routine = new ArrayList<>(inputs.concepts);
    inputs.signals.stream()
        .filter(each -> !inputs.silentSignals.contains(each))
        .forEach(routine::add);
    long period = Math.max(FigureFormat.MINUTE, PACE * routine.size());
    builder.add(
        ("Each of these comes about every " + FigureFormat.time(period / 1000.0))
            + (", whatever else is going on, for any of the cast and to the player: "
                + FigureFormat.some(routine)
                + "."),
        routine.stream().map(event -> ScenarioBuilder.often(period, request(event))).toList());
    List<String> silentSignals =
        inputs.signals.stream().filter(inputs.silentSignals::contains).toList();
    builder.add(
        "Signals with no lines of their own come about every 2 hours: "
            + FigureFormat.some(silentSignals)
            + ".",
        silentSignals.stream()
            .map(event -> ScenarioBuilder.often(SILENT_SIGNAL_PERIOD, request(event)))
            .toList());
  }

  /**
   * A clock that stood still would stop the story, so it runs even where the other rates are given.
   */
  private void advanceClocks(List<String> rates) {
    List<String> signals =
        inputs.clockSignals.stream()
            .filter(
                signal ->
                    rates.stream()
                        .noneMatch(
                            rate -> Name.keyOf(rate.split("=", -1)[0].strip()).equals(signal)))
            .toList();
    builder.add(
        "Each clock advances about every 10 minutes, by " + FigureFormat.some(signals) + ".",
        signals.stream()
            .map(signal -> ScenarioBuilder.often(CLOCK_PERIOD, request(signal)))
            .toList());
  }

  private String atRate(String rate) {
    Function<String, ScenarioException> refusal =
        cause -> new ScenarioException("--every " + rate + ": " + cause);
    String[] halves = rate.split("=", -1);
    if (halves.length != 2) {
      throw refusal.apply("write a concept or a signal, `=` and a time, as in `hello=30s`");
    }
    String event = Name.keyOf(halves[0].strip());
    List<String> known =
        IntStream.range(0, layout.names().events().size())
            .filter(each -> each < layout.names().concepts() || layout.isSignal(each))
            .mapToObj(each -> layout.names().events().get(each).name())
            .toList();
    if (!known.contains(event)) {
      throw refusal.apply(
          ("there is no concept or signal called `" + event + "`")
              + Spelling.suggestion(event, known));
    }
    long period = ScenarioReader.period(halves[1], new ScenarioCompiler(layout), refusal);
    return ScenarioBuilder.often(period, request(event));
  }

  private String request(String event) {
    String anyone = CommandTemplate.anyOf(cast.members.keySet());
    List<Declarations.Event> events = layout.names().events();
    int number = events.stream().map(Declarations.Event::name).toList().indexOf(event);
    StringBuilder command =
        new StringBuilder(number < layout.names().concepts() ? "say " : "signal ")
            .append(anyone + " " + event + " to player");
    for (Declarations.Parameter each : events.get(number).parameters()) {
      TextKind kind = layout.names().story().kindOf(StoryNames.signalParameter(event, each.name()));
      Collection<String> values =
          each.type() == Type.ACTOR
              ? cast.members.keySet()
              : kind != null
                  ? kind.values().stream().map(value -> CodePrinter.quote(value.name())).toList()
                  : inputs.parameters.get(ExpectedInputs.key(each.name(), each.type()));
      if (values != null) {
        command.append(" " + each.name() + "=" + CommandTemplate.anyOf(values));
      }
    }
    return command.toString();
  }

  /**
   * Holds each talk once. A talk does not say whose it is, so it goes to the first actor whom it
   * does not name as a speaker.
   */
  private void holdTalks() {
    List<String> commands = new ArrayList<>();
    List<String> held = new ArrayList<>();
    for (Talks.Talk talk : project.talks().all()) {
      List<String> actors = new ArrayList<>(cast.members.keySet());
      actors.sort(Comparator.comparing(actor -> speaksIn(talk, actor)));
      held.add(talk.name() + " with " + actors.get(0));
      commands.addAll(List.of("talk " + actors.get(0) + " " + talk.name(), "wait 10min"));
    }
    builder.add(
        "Each talk is held once, 10 minutes apart: " + FigureFormat.some(held) + ".", commands);
  }

  private boolean speaksIn(Talks.Talk talk, String actor) {
    Expr named = new Expr.Named(Type.ACTOR, actor);
    return project.responses().stream()
        .filter(
            each -> each.head().events().stream().anyMatch(e -> e.startsWith(talk.name() + ".")))
        .flatMap(script -> script.steps().stream())
        .anyMatch(step -> step instanceof Response.Speak speak && speak.speaker().equals(named));
  }
}
