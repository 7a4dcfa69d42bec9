package dev.narc.cli.simulate;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Conversations;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Piece;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A branch of any kind of block, without its follow-ups, which are passages of their own.
 *
 * @param topics the concepts, signals, points, exchanges or talk that it is written for
 * @param pools its own pool, or those of its script's lines
 */
record Passage(List<String> topics, Branch head, List<Branch> pools, List<Effect> effects) {
  static List<Passage> allOf(Project project) {
    List<Passage> all = new ArrayList<>();
    for (Branch branch : project.branches()) {
      if (!branch.events().isEmpty()) {
        all.add(of(branch.events(), branch));
      }
    }
    for (Conversations.Talk talk : project.conversations().talks()) {
      talk.nodes().stream()
          .flatMap(node -> node.picks().stream())
          .flatMap(List::stream)
          .forEach(pool -> all.add(of(List.of(talk.name()), pool.branch())));
    }
    Stream.concat(project.responses().stream(), project.scenes().stream().map(Scene::script))
        .forEach(script -> add(topicsOf(script), script, all));
    return all;
  }

  private static Passage of(List<String> topics, Branch branch) {
    return new Passage(topics, branch, List.of(branch), branch.effects());
  }

  /** A node's event is its talk's name, a dot and its own. */
  private static List<String> topicsOf(Response script) {
    return script.head().events().stream().map(event -> event.split("\\.", -1)[0]).toList();
  }

  private static void add(List<String> topics, Response script, List<Passage> all) {
    List<Branch> pools = new ArrayList<>();
    List<Effect> effects = new ArrayList<>();
    for (Response.Step step : script.steps()) {
      if (step instanceof Response.Speak speak) {
        pools.add(speak.takes());
      } else if (step instanceof Response.Act act) {
        effects.addAll(act.effects());
      }
    }
    all.add(new Passage(topics, script.head(), pools, effects));
    script.followUps().forEach(followUp -> add(topics, followUp, all));
  }

  Stream<Branch.Line> lines() {
    return pools.stream().flatMap(pool -> pool.lines().stream());
  }

  /** Returns its actions, and the signals that follow its lines. */
  Stream<Effect> consequences() {
    return Stream.concat(
        effects.stream(),
        lines().flatMap(line -> line.sequels().stream()).map(Branch.Sequel::signal));
  }

  /** Returns a piece of a line, and all the pieces within it. */
  static Stream<Piece> within(Piece piece) {
    Stream<Piece> inner = Stream.empty();
    if (piece instanceof Piece.Sequence sequence) {
      inner = sequence.pieces().stream();
    } else if (piece instanceof Piece.Alternatives alternatives) {
      inner = alternatives.arms().stream();
    } else if (piece instanceof Piece.Selection selection) {
      inner =
          Stream.concat(
              selection.arms().stream().map(Piece.Arm::piece), Stream.of(selection.other()));
    }
    return Stream.concat(Stream.of(piece), inner.flatMap(Passage::within));
  }
}
