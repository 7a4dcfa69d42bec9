package dev.narc.compiler.proof;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Piece;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** All of a project's effects and expressions, wherever they stand. */
final class Inventory {
  final List<Effect> effects = new ArrayList<>();

  /**
   * Every expression that is read, and each of its operands. A variable that is only set is not
   * among them.
   */
  final List<Expr> expressions = new ArrayList<>();

  Inventory(Project project) {
    project.definitions().forEach(definition -> read(definition.condition()));
    project.branches().forEach(this::add);
    project.responses().forEach(this::add);
    project.scenes().forEach(scene -> add(scene.script()));
    project.society().exchanges().forEach(exchange -> exchange.conditions().forEach(this::read));
    project.society().scales().stream()
        .flatMap(List::stream)
        .forEach(
            weight -> {
              read(weight.amount());
              weight.tests().forEach(this::read);
            });
  }

  private void add(Response response) {
    add(response.head());
    for (Response.Step step : response.steps()) {
      if (step instanceof Response.Speak speak) {
        read(speak.speaker());
        add(speak.takes());
      } else if (step instanceof Response.Act act) {
        act.effects().forEach(this::add);
      } else if (step instanceof Response.As as) {
        read(as.actor());
      }
    }
    response.followUps().forEach(this::add);
  }

  private void add(Branch branch) {
    branch.terms().forEach(term -> read(term.test()));
    branch.effects().forEach(this::add);
    for (Branch.Line line : branch.lines()) {
      line.sequels().forEach(sequel -> add(sequel.signal()));
      if (!(line.text() instanceof Piece.Words)) {
        line.text().flatten().forEach(this::add);
      }
    }
  }

  private void add(Piece piece) {
    if (piece instanceof Piece.Show show) {
      read(show.value());
    } else if (piece instanceof Piece.Call call && call.listener() != null) {
      read(call.listener());
    } else if (piece instanceof Piece.Selection selection) {
      read(selection.subject());
      // Each test repeats the subject, which could be long.
      selection.arms().stream().map(Piece.Arm::test).forEach(expressions::add);
    }
  }

  private void add(Effect effect) {
    effects.add(effect);
    List<Expr> operands = List.of();
    if (effect instanceof Effect.Assign assign) {
      read(assign.target().holder());
      // Adding to a variable is no use of it.
      operands =
          assign.value() instanceof Expr.Arithmetic sum
              ? sum.operands().stream().filter(each -> !each.equals(assign.target())).toList()
              : List.of(assign.value());
    } else if (effect instanceof Effect.Unset unset) {
      operands = unset.target().operands();
    } else if (effect instanceof Effect.Tag tag) {
      operands = List.of(tag.holder());
    } else if (effect instanceof Effect.Untag untag) {
      operands = List.of(untag.holder());
    } else if (effect instanceof Effect.SetNetwork set) {
      operands = List.of(set.target(), set.value());
    } else if (effect instanceof Effect.Relate relate) {
      operands = relate.relation().operands();
    } else if (effect instanceof Effect.Signal signal) {
      operands =
          Stream.concat(Stream.of(signal.actor(), signal.target()), signal.arguments().stream())
              .toList();
    } else if (effect instanceof Effect.Cancel cancel) {
      operands = cancel.actors();
    } else if (effect instanceof Effect.Perform perform) {
      operands = perform.arguments();
    }
    operands.forEach(this::read);
  }

  private void read(Expr expr) {
    expressions.add(expr);
    expr.operands().forEach(this::read);
  }
}
