package dev.narc.runtime.social;

import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SocialTieValues;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.SocialTies;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gives each pair of actors its goals, when the two are first together. */
final class Goals {
  private record CompiledGoal(int weighed, int strand, BatchSum sum) {}

  private final List<CompiledGoal> goals = new ArrayList<>();
  private final Batch batch;
  private final SocialTieValues tieValues;
  private final WorkMeter work;
  private final double[] sums;
  private final int[] newcomers;

  /** Those who were together last time, and so have their goals for each other. It is a cache. */
  private final Set<Entity> met = new HashSet<>();

  Goals(SocialTable table, State state, Batch batch, SumCompiler compiler) {
    this.batch = batch;
    this.tieValues = state.tieValues();
    this.work = state.work();
    this.sums = new double[batch.actors.length];
    this.newcomers = new int[batch.mostWords()];
    for (SocialTable.Goal goal : table.goals()) {
      goals.add(
          new CompiledGoal(
              SocialTies.strand(goal.network(), SocialTies.Facet.WEIGHED),
              SocialTies.strand(goal.network(), SocialTies.Facet.GOAL),
              compiler.sum(goal.scales(), false)));
    }
  }

  boolean isEmpty() {
    return goals.isEmpty();
  }

  /** Weighs the goals of each pair that has none yet. All are weighed before any is written. */
  void meet(List<Entity> present) {
    if (goals.isEmpty() || !findNewcomers(present)) {
      return;
    }
    batch.begin(present);
    List<Runnable> writes = new ArrayList<>();
    boolean all = true;
    for (int me = 0; me < batch.size; me++) {
      batch.setMe(me);
      boolean isNew = !met.contains(batch.actors[me]);
      for (int word = 0; word < batch.words; word++) {
        int lanes = batch.others(word) & (isNew ? -1 : newcomers[word]);
        for (int i = 0; i < goals.size() && lanes != 0; i++) {
          all &= weigh(goals.get(i), word, lanes, writes);
        }
      }
    }
    writes.forEach(Runnable::run);
    work.add((int) batch.work);
    met.clear();
    if (all) {
      met.addAll(present);
    }
  }

  /** Returns whether there are any. */
  private boolean findNewcomers(List<Entity> present) {
    boolean any = false;
    Arrays.fill(newcomers, 0);
    for (int lane = 0; lane < present.size(); lane++) {
      if (!met.contains(present.get(lane))) {
        newcomers[lane / Batch.WORD] |= 1 << lane;
        any = true;
      }
    }
    work.add(present.size());
    return any;
  }

  /** Returns false if some pair was left out, because the world can hold no more pairs. */
  private boolean weigh(CompiledGoal goal, int word, int lanes, List<Runnable> writes) {
    Entity me = batch.actors[batch.me];
    int unweighed = 0;
    int marked = 0;
    for (int rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Batch.first(word, rest);
      if (tieValues.get(goal.weighed, me, batch.actors[lane]) == 0) {
        unweighed |= 1 << lane;
        marked |=
            tieValues.set(goal.weighed, me, batch.actors[lane], 1, Clock.FOREVER) ? 1 << lane : 0;
      }
    }
    batch.work += Integer.bitCount(lanes);
    if (marked != 0) {
      double[] values = values(goal, word, marked);
      int written = marked;
      writes.add(() -> write(goal.strand, me, word, written, values));
    }
    return marked == unweighed;
  }

  /** Returns what a goal comes to in some lanes, in their order. */
  private double[] values(CompiledGoal goal, int word, int lanes) {
    batch.fill(sums, word, lanes, goal.sum.ofMe().value());
    goal.sum.ofPair().addTo(sums, word, lanes, Double.NEGATIVE_INFINITY);
    goal.sum.addLast(batch, sums, word, lanes, Double.NEGATIVE_INFINITY);
    double[] values = new double[Integer.bitCount(lanes)];
    for (int i = 0, rest = lanes; rest != 0; i++, rest &= rest - 1) {
      values[i] = sums[Batch.first(word, rest)] / 1000;
    }
    return values;
  }

  private void write(int strand, Entity me, int word, int lanes, double[] values) {
    for (int i = 0, rest = lanes; rest != 0; i++, rest &= rest - 1) {
      Entity you = batch.actors[Batch.first(word, rest)];
      tieValues.set(strand, me, you, tieValues.get(strand, me, you) + values[i], Clock.FOREVER);
    }
    work.add(2 * values.length);
  }
}
