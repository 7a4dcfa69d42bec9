package dev.narc.compiler.proof;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Finds cycles in a graph, without recursion, since a story's chains can be very long. */
final class Cycles {
  private Cycles() {}

  /** Returns the largest groups of nodes in which each leads to every one, itself included. */
  static <T> List<Set<T>> groups(Map<T, List<T>> graph) {
    Map<T, List<T>> reversed = new HashMap<>();
    graph.forEach(
        (from, next) ->
            next.forEach(
                to -> reversed.computeIfAbsent(to, unused -> new ArrayList<>()).add(from)));
    List<T> finished = new ArrayList<>();
    Set<T> visited = new HashSet<>();
    graph.keySet().forEach(node -> finished.addAll(visit(node, graph, visited)));
    Collections.reverse(finished);
    visited.clear();
    List<Set<T>> groups = new ArrayList<>();
    for (T node : finished) {
      List<T> group = visit(node, reversed, visited);
      if (group.size() > 1
          || (group.size() == 1 && graph.getOrDefault(node, List.of()).contains(node))) {
        groups.add(new LinkedHashSet<>(group));
      }
    }
    return groups;
  }

  /** Returns the nodes that are newly reached from one, each after those that it led to. */
  private static <T> List<T> visit(T start, Map<T, List<T>> graph, Set<T> visited) {
    List<T> finished = new ArrayList<>();
    Deque<Map.Entry<T, Iterator<T>>> path = new ArrayDeque<>();
    if (visited.add(start)) {
      path.push(Map.entry(start, graph.getOrDefault(start, List.of()).iterator()));
    }
    while (!path.isEmpty()) {
      Iterator<T> rest = path.element().getValue();
      if (!rest.hasNext()) {
        finished.add(path.pop().getKey());
        continue;
      }
      T next = rest.next();
      if (visited.add(next)) {
        path.push(Map.entry(next, graph.getOrDefault(next, List.of()).iterator()));
      }
    }
    return finished;
  }

  /** Returns the nodes of one cycle in one of a graph's {@link #groups}, in order. */
  static <T> List<T> within(Set<T> group, Map<T, List<T>> graph) {
    return reachedFrom(
        group.iterator().next(),
        node ->
            graph.getOrDefault(node, List.of()).stream()
                .filter(group::contains)
                .findFirst()
                .orElseThrow());
  }

  /** Returns the cycle that is reached by taking step after step from a node. */
  static <T> List<T> reachedFrom(T start, UnaryOperator<T> step) {
    Set<T> path = new LinkedHashSet<>();
    T node = start;
    while (path.add(node)) {
      node = step.apply(node);
    }
    List<T> walked = List.copyOf(path);
    return walked.subList(walked.indexOf(node), walked.size());
  }
}
