package dev.narc.compiler.analysis;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Conversations.Node;
import dev.narc.compiler.ir.Conversations.Talk;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Warns of nodes that no arrow leads to, and of those that no sentence selects. */
public final class DeadNodes {
  private DeadNodes() {}

  public static void report(Project project, Diagnostics diagnostics) {
    List<Talk> talks = project.conversations().talks();
    Map<String, Set<String>> writers = talks.isEmpty() ? Map.of() : writers(project);
    for (Talk talk : talks) {
      Set<Integer> linked = linked(talk);
      Set<Integer> selected = new Steering(project, talk, writers).selectable(linked.size());
      // A node that only dead ones list is their fault, and gets no warning of its own.
      Map<Integer, Node> passedOver = new HashMap<>();
      for (int position : selected) {
        Node node = talk.nodes().get(position);
        node.next().forEach(next -> passedOver.putIfAbsent(next, node));
      }
      for (int position = 0; position < talk.nodes().size(); position++) {
        Node node = talk.nodes().get(position);
        Node from = passedOver.get(position);
        if (!linked.contains(position)) {
          diagnostics.report(
              node.span(), Fault.UNREACHABLE_NODE, Hint.LIST_NODE.with(), node.span().text());
        } else if (from != null && !selected.contains(position)) {
          diagnostics.report(
              node.span(),
              Fault.UNSELECTABLE_NODE,
              Hint.NEARER_NODE.with(from.span().text()),
              node.span().text());
        }
      }
    }
  }

  private static Set<Integer> linked(Talk talk) {
    Set<Integer> linked = new HashSet<>(List.of(0));
    Deque<Integer> open = new ArrayDeque<>(linked);
    while (!open.isEmpty()) {
      talk.nodes().get(open.remove()).next().stream().filter(linked::add).forEach(open::add);
    }
    return linked;
  }

  /** Returns for each variable the nodes whose actions set it, with an empty name for all else. */
  private static Map<String, Set<String>> writers(Project project) {
    Map<String, Set<String>> writers = new HashMap<>();
    Set<String> nodes = new HashSet<>();
    for (Talk talk : project.conversations().talks()) {
      for (Node node : talk.nodes()) {
        nodes.add(node.event());
        node.picks()
            .forEach(
                pick -> pick.forEach(pool -> note(pool.branch().effects(), node.event(), writers)));
      }
    }
    for (Branch branch : project.branches()) {
      note(branch.events().isEmpty() ? List.of() : branch.effects(), "", writers);
    }
    for (Response response : project.responses()) {
      note(
          response,
          response.head().events().stream().filter(nodes::contains).findFirst().orElse(""),
          writers);
    }
    project.scenes().forEach(scene -> note(scene.script(), "", writers));
    return writers;
  }

  private static void note(Response response, String writer, Map<String, Set<String>> writers) {
    for (Response.Step step : response.steps()) {
      note(step instanceof Response.Act act ? act.effects() : List.of(), writer, writers);
    }
    response.followUps().forEach(followUp -> note(followUp, writer, writers));
  }

  /** A value that lasts for a while changes again when it expires, which could be anywhere. */
  private static void note(List<Effect> effects, String writer, Map<String, Set<String>> writers) {
    for (Effect effect : effects) {
      boolean expires = effect instanceof Effect.Assign assign && assign.duration().isPresent();
      effect
          .written()
          .ifPresent(
              target ->
                  writers
                      .computeIfAbsent(target.variable().name(), unused -> new HashSet<>())
                      .add(expires ? "" : writer));
    }
  }
}
