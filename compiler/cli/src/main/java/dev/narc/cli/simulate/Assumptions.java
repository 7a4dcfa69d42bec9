package dev.narc.cli.simulate;

import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.ir.Conversations;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Type;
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
 * Writes the scenario of a writer who has given none. It is text like any other, so it can be
 * printed and corrected, and nothing is assumed that a scenario could not say.
 */
public final class Assumptions {
  /** The game asks for something this often, though for no one thing oftener than each minute. */
  private static final long PACE = 30_000;

  private static final long DEED = 120 * Figures.MINUTE;
  private static final long CHANGE = 20 * Figures.MINUTE;
  private static final String SPELL = " for 10min";

  private final Project project;
  private final Layout layout;
  private final Needs needs;
  private final Troupe troupe;
  private final Draft draft = new Draft();

  /**
   * Writes a scenario, or throws a {@link Refusal}.
   *
   * @param cast each member's name or tags. With none, the project suggests them.
   * @param rates likewise, each such as {@code hello=30s}
   */
  public Assumptions(Project project, Layout layout, List<String> cast, List<String> rates) {
    this.project = project;
    this.layout = layout;
    this.needs = new Needs(project, layout);
    this.troupe = new Troupe(project, needs);
    chooseCast(cast);
    new Level(project, troupe, draft).layOut();
    varyTags();
    varyValues();
    if (rates.isEmpty()) {
      raiseEvents();
    } else {
      draft.add(
          "At random moments, for one of the cast and to the player: "
              + Figures.some(rates.stream().map(r -> r.replace("=", " about every ")).toList())
              + ".",
          rates.stream().map(this::atRate).toList());
    }
    holdTalks();
  }

  public String text() {
    return draft.text();
  }

  public Scenario scenario() {
    return ScenarioReader.read(
        SourceFile.of("the assumed scenario", text()), layout, draft.sentences);
  }

  private void chooseCast(List<String> cast) {
    if (cast.isEmpty()) {
      troupe.castByDefault(project.points());
    }
    cast.forEach(troupe::cast);
    List<String> declared = new ArrayList<>(troupe.members.keySet());
    declared.removeAll(troupe.extras);
    if (!declared.isEmpty()) {
      draft.explain("The cast has " + Figures.some(declared) + ".");
    }
    List<String> commands = new ArrayList<>();
    for (String extra : troupe.extras) {
      String tags = String.join(", ", troupe.members.getOrDefault(extra, List.of()));
      commands.add("actor " + extra + (tags.isEmpty() ? "" : ": " + tags));
    }
    boolean full = troupe.extras.size() == Troupe.MOST_EXTRAS;
    draft.add(
        ("Extras are named for their tags: " + Figures.some(troupe.extras) + ".")
            + (full ? " That is the limit, so some tags may have nobody." : ""),
        commands);
  }

  private void varyTags() {
    List<String> commands = new ArrayList<>();
    List<String> varied = new ArrayList<>();
    for (Map.Entry<String, Set<Expr>> read : needs.tags.entrySet()) {
      String tag = read.getKey();
      List<String> holders =
          read.getValue().stream().flatMap(each -> holder(each, tag).stream()).distinct().toList();
      for (String holder : holders) {
        varied.add(holder.equals("world") ? tag : holder + "." + tag);
        commands.add(Draft.often(CHANGE, "tag " + holder + " " + tag + SPELL));
      }
    }
    draft.add(
        "Tags that no script gives come about every 20 minutes, and last for 10: "
            + (Figures.some(varied) + "."),
        commands);
  }

  /** Returns who should have a tag now and then, unless somebody has it for good. */
  private Optional<String> holder(Expr sought, String tag) {
    if (troupe.isOfPlaceOrName(tag)) {
      return Optional.empty();
    } else if (sought instanceof Expr.Named named) {
      return Optional.of(named.name()).filter(n -> !troupe.carriers(List.of(tag)).contains(n));
    } else if (sought == Expr.Role.YOU) {
      return Optional.of("player");
    }
    boolean ambient = sought == Needs.AROUND && !troupe.isPersonal(tag);
    return ambient || sought == Expr.Role.WORLD ? Optional.of("world") : Optional.empty();
  }

  private void varyValues() {
    List<String> commands = new ArrayList<>();
    List<String> everyone = new ArrayList<>(troupe.members.keySet());
    everyone.add("player");
    needs.variables.forEach(
        (name, values) -> {
          String target = name.replaceFirst("^actor(?=\\.)", Template.anyOf(everyone));
          commands.add(
              Draft.often(CHANGE, "set " + target + " = " + Template.anyOf(values) + SPELL));
        });
    draft.add(
        "About every 20 minutes, for 10, a variable that no script sets takes a value that headers"
            + (" test for: " + Figures.some(needs.variables.keySet()) + "."),
        commands);
    List<String> answers = new ArrayList<>();
    needs.queries.forEach(
        (name, values) -> {
          String answer = "answer " + name + " = " + Template.anyOf(values);
          answers.addAll(List.of(answer, Draft.often(Figures.MINUTE, answer)));
        });
    draft.add("Queries have answers that headers test for, which change each minute.", answers);
  }

  private void raiseEvents() {
    List<String> routine = new ArrayList<>(needs.concepts);
    needs.signals.stream().filter(each -> !needs.deeds.contains(each)).forEach(routine::add);
    long period = Math.max(Figures.MINUTE, PACE * routine.size());
    draft.add(
        ("Each of these comes about every " + Figures.time(period / 1000.0))
            + (", whatever else is going on, for any of the cast and to the player: "
                + Figures.some(routine)
                + "."),
        routine.stream().map(event -> Draft.often(period, request(event))).toList());
    List<String> deeds = needs.signals.stream().filter(needs.deeds::contains).toList();
    draft.add(
        "Signals with no lines of their own come about every 2 hours: " + Figures.some(deeds) + ".",
        deeds.stream().map(event -> Draft.often(DEED, request(event))).toList());
  }

  private String atRate(String rate) {
    Function<String, Refusal> refusal = cause -> new Refusal("--every " + rate + ": " + cause);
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
              + Spelling.nearest(event, known).map(n -> "; did you mean `" + n + "`?").orElse(""));
    }
    long period = ScenarioReader.period(halves[1], new Commands(layout), refusal);
    return Draft.often(period, request(event));
  }

  private String request(String event) {
    String anyone = Template.anyOf(troupe.members.keySet());
    List<Declarations.Event> events = layout.names().events();
    int number = events.stream().map(Declarations.Event::name).toList().indexOf(event);
    StringBuilder command =
        new StringBuilder(number < layout.names().concepts() ? "say " : "signal ")
            .append(anyone + " " + event + " to player");
    for (Declarations.Parameter each : events.get(number).parameters()) {
      Collection<String> values =
          each.type() == Type.ACTOR
              ? troupe.members.keySet()
              : needs.parameters.get(Needs.key(each.name(), each.type()));
      if (values != null) {
        command.append(" " + each.name() + "=" + Template.anyOf(values));
      }
    }
    return command.toString();
  }

  /** A talk does not say whose it is, so it goes to the first actor whom it does not name. */
  private void holdTalks() {
    List<String> commands = new ArrayList<>();
    List<String> held = new ArrayList<>();
    for (Conversations.Talk talk : project.conversations().talks()) {
      List<String> cast = new ArrayList<>(troupe.members.keySet());
      cast.sort(Comparator.comparing(actor -> speaksIn(talk, actor)));
      held.add(talk.name() + " with " + cast.get(0));
      commands.addAll(List.of("talk " + cast.get(0) + " " + talk.name(), "wait 10min"));
    }
    draft.add("Each talk is held once, 10 minutes apart: " + Figures.some(held) + ".", commands);
  }

  private boolean speaksIn(Conversations.Talk talk, String actor) {
    Expr named = new Expr.Named(Type.ACTOR, actor);
    return project.responses().stream()
        .filter(
            each -> each.head().events().stream().anyMatch(e -> e.startsWith(talk.name() + ".")))
        .flatMap(script -> script.steps().stream())
        .anyMatch(step -> step instanceof Response.Speak speak && speak.speaker().equals(named));
  }
}
