package dev.narc.compiler.proof;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.runtime.scenes.PointTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** All of a project's effects and expressions, wherever they stand. */
final class ProjectContents {
  final List<Effect> effects = new ArrayList<>();

  /**
   * Every expression that is read, and each of its operands. A variable that is only set is not
   * among them.
   */
  final List<Expr> expressions = new ArrayList<>();

  /** The signals and talks that a {@code go} names. */
  final List<String> destinations = new ArrayList<>();

  private final Project project;

  ProjectContents(Project project) {
    this.project = project;
    project.definitions().forEach(definition -> read(definition.condition()));
    project.branches().forEach(this::add);
    project.responses().forEach(this::add);
    project.scenes().forEach(scene -> add(scene.script()));
    project
        .socialRules()
        .exchanges()
        .forEach(exchange -> exchange.conditions().forEach(this::read));
    project.socialRules().weightLists().stream()
        .flatMap(List::stream)
        .forEach(
            weight -> {
              read(weight.amount());
              weight.tests().forEach(this::read);
            });
  }

  /** Returns the expressions of one kind that are read. */
  <T extends Expr> Stream<T> expressions(Class<T> kind) {
    return expressions.stream().filter(kind::isInstance).map(kind::cast);
  }

  /** Returns a new set of the tags that a test, a slot or a role asks for. */
  Set<String> readTags() {
    Set<String> tags = new HashSet<>();
    expressions(Expr.Around.class).forEach(around -> tags.add(around.tag()));
    expressions(Expr.Carries.class).forEach(carries -> tags.add(carries.tag()));
    project.points().forEach(point -> point.slots().forEach(slot -> tags.addAll(slot.tags())));
    project.scenes().stream()
        .flatMap(scene -> scene.roles().stream())
        .filter(role -> role.source() == PointTable.Source.TAG)
        .forEach(role -> tags.add(role.name()));
    return tags;
  }

  /** Returns a new set of the events that an expression counts, or that advance a clock. */
  Set<String> countedEvents() {
    Set<String> events = new HashSet<>();
    expressions(Expr.Past.class).forEach(past -> events.add(past.event()));
    expressions(Expr.TicksSince.class).forEach(past -> events.add(past.event()));
    project.names().story().clocks().forEach(clock -> events.add(clock.signal()));
    return events;
  }

  private void add(Response response) {
    add(response.head());
    for (Response.Step step : response.steps()) {
      Runnable visit =
          switch (step.kind()) {
            case SPEAK -> () -> add((Response.Speak) step);
            case ACT -> () -> ((Response.Act) step).effects().forEach(this::add);
            case AS -> () -> read(((Response.As) step).actor());
            case GO -> () -> add((Response.Go) step);
            case RECITE, WAIT -> () -> {};
          };
      visit.run();
    }
    response.followUps().forEach(this::add);
  }

  private void add(Response.Go go) {
    destinations.add(go.signal().signal());
    add(go.signal());
  }

  private void add(Response.Speak speak) {
    read(speak.speaker());
    add(speak.takes());
  }

  private void add(Branch branch) {
    branch.terms().forEach(term -> read(term.test()));
    branch.effects().forEach(this::add);
    for (Branch.Line line : branch.lines()) {
      line.thenMarks().forEach(thenMark -> add(thenMark.signal()));
      if (line.condition() != null) {
        read(line.condition());
      }
      if (!(line.text() instanceof TextPiece.Words)) {
        line.text().flatten().forEach(this::add);
      }
    }
  }

  private void add(TextPiece piece) {
    piece.evaluated().ifPresent(this::read);
    if (piece instanceof TextPiece.Selection selection) {
      // Each test repeats the subject, which could be long.
      selection.arms().stream().map(TextPiece.Arm::test).forEach(expressions::add);
    }
  }

  private void add(Effect effect) {
    effects.add(effect);
    effect.reads().forEach(this::read);
  }

  private void read(Expr expr) {
    expressions.add(expr);
    expr.operands().forEach(this::read);
  }
}
