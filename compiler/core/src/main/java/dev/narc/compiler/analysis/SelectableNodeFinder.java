package dev.narc.compiler.analysis;

import dev.narc.compiler.ir.Project;
import dev.narc.compiler.ir.Talks;
import dev.narc.compiler.ir.Talks.Node;
import dev.narc.compiler.ir.Talks.Pool;
import dev.narc.compiler.ir.Talks.Talk;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.talks.TalkTable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * Follows every sentence of a talk, with and without eye contact, to the moods in which each node
 * can be reached. Staring can take a negative emotion to its most, and an emotion that an action
 * sets can be anything.
 */
final class SelectableNodeFinder {
  /** How often a node's moods may grow before they are taken to grow without end. */
  private static final int MOST_VISITS = 16;

  private final Talks talks;
  private final Talk talk;
  private final Map<String, Set<String>> writers;
  private final List<Integer> emotions;
  private final List<Declarations.Variable> variables;
  private final MoodBounds range;
  private final Map<Integer, MoodBoundsSet> moods = new TreeMap<>();

  SelectableNodeFinder(Project project, Talk talk, Map<String, Set<String>> writers) {
    this.talks = project.talks();
    this.talk = talk;
    this.writers = writers;
    this.emotions = talk.opening().stream().map(TalkTable.Feeling::emotion).toList();
    this.variables = emotions.stream().map(project.names().variables()::get).toList();
    this.range =
        new MoodBounds(
            variables.stream().mapToDouble(Declarations.Variable::min).toArray(),
            variables.stream().mapToDouble(Declarations.Variable::max).toArray());
  }

  /** Returns the nodes that may be selected. The search stops once it has {@code enough}. */
  Set<Integer> selectable(int enough) {
    Set<Integer> open = new LinkedHashSet<>(List.of(0));
    int[] visits = new int[talk.nodes().size()];
    moods.computeIfAbsent(0, unused -> new MoodBoundsSet()).add(sum(talk.opening(), 1));
    while (!open.isEmpty() && moods.size() < enough) {
      int position = open.iterator().next();
      Node node = talk.nodes().get(position);
      open.remove(position);
      boolean endless = ++visits[position] > MOST_VISITS;
      for (MoodBounds after : after(node, Objects.requireNonNull(moods.get(position)))) {
        for (int next : node.next()) {
          if (canWin(next, node.next(), after)) {
            MoodBoundsSet there = moods.computeIfAbsent(next, unused -> new MoodBoundsSet());
            if (endless ? there.addWidening(after, range) : there.add(after)) {
              open.add(next);
            }
          }
        }
      }
    }
    return moods.keySet();
  }

  /** Returns the moods in which a node can be left. */
  private Set<MoodBounds> after(Node node, MoodBoundsSet before) {
    Set<MoodBounds> after = new LinkedHashSet<>();
    List<MoodBounds> sentences = node.next().isEmpty() ? List.of() : sentences(node);
    for (MoodBounds mood : before.all()) {
      MoodBounds wide = widened(mood, node);
      for (MoodBounds sentence : sentences) {
        after.add(widened(wide.plus(sentence).clampedTo(range), node));
        after.add(
            widened(wide.plus(sentence.times(talks.gaze().emphasis())).clampedTo(range), node));
      }
    }
    return after;
  }

  private MoodBounds widened(MoodBounds mood, Node node) {
    MoodBounds wide = mood.copy();
    for (int i = 0; i < emotions.size(); i++) {
      Set<String> setters = writers.getOrDefault(variables.get(i).name(), Set.of());
      boolean free = setters.contains("") || setters.contains(node.event());
      boolean stared = talks.gaze().stareRate() > 0 && talks.negative().contains(emotions.get(i));
      wide.least[i] = free ? range.least[i] : wide.least[i];
      wide.most[i] = free || stared ? range.most[i] : wide.most[i];
    }
    return wide;
  }

  /** Returns what a node's sentences can add to the mood. */
  private List<MoodBounds> sentences(Node node) {
    // The sums so far, by the multiplier that they leave for the next pick.
    Map<Double, MoodBoundsSet> sums = new LinkedHashMap<>();
    sums.computeIfAbsent(1.0, unused -> new MoodBoundsSet()).add(sum(List.of(), 1));
    for (List<Pool> pick : node.picks()) {
      Map<Double, MoodBoundsSet> longer = new LinkedHashMap<>();
      sums.forEach(
          (times, boundsSet) ->
              boundsSet.all().forEach(bounds -> extend(bounds, times, pick, longer)));
      sums = longer;
    }
    MoodBoundsSet all = new MoodBoundsSet();
    sums.values().forEach(boundsSet -> boundsSet.all().forEach(all::add));
    return all.all();
  }

  private void extend(
      MoodBounds start, double times, List<Pool> pick, Map<Double, MoodBoundsSet> longer) {
    if (pick.stream().noneMatch(SelectableNodeFinder::isAlwaysOffered)) {
      longer.computeIfAbsent(times, unused -> new MoodBoundsSet()).add(start);
    }
    for (Pool pool : pick) {
      for (TalkTable.Fragment fragment : pool.fragments()) {
        longer
            .computeIfAbsent(fragment.times(), unused -> new MoodBoundsSet())
            .add(start.plus(sum(fragment.feelings(), times)));
      }
    }
  }

  private static boolean isAlwaysOffered(Pool pool) {
    Options options = pool.branch().options();
    return pool.branch().terms().isEmpty()
        && options.once() == Options.Scope.NOBODY
        && options.cooldown() == 0
        && options.chance() >= 1
        && pool.branch().lines().stream()
            .anyMatch(line -> line.text().fixedWords().isPresent() && !line.marks().once());
  }

  private MoodBounds sum(List<TalkTable.Feeling> feelings, double times) {
    double[] point = new double[emotions.size()];
    for (TalkTable.Feeling feeling : feelings) {
      int i = emotions.indexOf(feeling.emotion());
      if (i >= 0) {
        point[i] += times * feeling.amount();
      }
    }
    return MoodBounds.at(point);
  }

  /** Whether no one other listed node beats a node in every mood within some bounds. */
  private boolean canWin(int candidate, List<Integer> listed, MoodBounds moods) {
    boolean earlier = true;
    for (int rival : listed) {
      earlier &= rival != candidate;
      double excess =
          moods.leastExcess(
              talk.nodes().get(candidate).targets(), talk.nodes().get(rival).targets());
      if (excess > (earlier ? -TalkTable.TIE / 2 : 2 * TalkTable.TIE)) {
        return false;
      }
    }
    return true;
  }
}
