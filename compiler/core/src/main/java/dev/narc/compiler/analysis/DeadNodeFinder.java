package dev.narc.compiler.analysis;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.Effect;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Response;
import dev.narc.compiler.ir.Talks.Node;
import dev.narc.compiler.ir.Talks.Talk;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Warns of nodes that no arrow leads to, and of those that no sentence selects. */
public final class DeadNodeFinder {
  private DeadNodeFinder() {}

  public static void report(Project project, Diagnostics diagnostics) {
    List<Talk> talks = project.talks().all();
    Map<String, Set<String>> writers = talks.isEmpty() ? Map.of() : writers(project);
    for (Talk talk : talks) {
      Set<Integer> linked = linked(talk);
      Set<Integer> selected =
          new SelectableNodeFinder(project, talk, writers).selectable(linked.size());
      // A node that only dead nodes list gets no warning, since theirs covers it.
      Map<Integer, Node> listedBy = new HashMap<>();
      for (int position : selected) {
        Node node = talk.nodes().get(position);
        node.next().forEach(next -> listedBy.putIfAbsent(next, node));
      }
      for (int position = 0; position < talk.nodes().size(); position++) {
        Node node = talk.nodes().get(position);
        Node from = listedBy.get(position);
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
    for (Talk talk : project.talks().all()) {
      for (Node node : talk.nodes()) {
        nodes.add(node.event());
        node.picks()
            .forEach(
                pick ->
                    pick.forEach(
                        pool -> addWriter(pool.branch().effects(), node.event(), writers)));
      }
    }
    for (Branch branch : project.branches()) {
      addWriter(branch.events().isEmpty() ? List.of() : branch.effects(), "", writers);
    }
    for (Response response : project.responses()) {
      addWriter(
          response,
          response.head().events().stream().filter(nodes::contains).findFirst().orElse(""),
          writers);
    }
    project.scenes().forEach(scene -> addWriter(scene.script(), "", writers));
    return writers;
  }

  private static void addWriter(
      Response response, String writer, Map<String, Set<String>> writers) {
    for (Response.Step step : response.steps()) {
      addWriter(step instanceof Response.Act act ? act.effects() : List.of(), writer, writers);
    }
    response.followUps().forEach(followUp -> addWriter(followUp, writer, writers));
  }

  /** A value that lasts for a while changes again when it expires, which could be anywhere. */
  private static void addWriter(
      List<Effect> effects, String writer, Map<String, Set<String>> writers) {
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
