package dev.narc.runtime.core.patch;

import dev.narc.runtime.core.table.BranchIdentities;
import dev.narc.runtime.core.table.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Where each step of a saved script is in the script that it has become. */
public final class StepMap {
  /** The places where a running script can be saved. */
  public enum Stop {
    AT_LINE,
    AFTER_WAIT,
    AT_END
  }

  /**
   * For each saved step its position now, or -1. It is null if the save has no digests of actions.
   */
  private final int @Nullable [] steps;

  private final List<Script.Step> present;

  /** Whether the script has the lines that it had, in their order. */
  private final boolean sameLines;

  /** For the digest of each saved line's id, the step that says it now. */
  private final Map<Integer, Integer> stepsOfLines = new HashMap<>();

  /** Maps the steps of a script that has not changed. */
  StepMap(List<Script.Step> present) {
    this.present = present;
    this.sameLines = true;
    this.steps = identity(present.size());
  }

  StepMap(MatchedPairs pairs, int old) {
    int row = pairs.rows[old];
    BranchFingerprint was = pairs.saved.get(old);
    BranchFingerprint now = pairs.present.get(row);
    this.present = pairs.tables.layout().scripts().of(row).steps();
    Map<Integer, Integer> stepsOfPools = new HashMap<>();
    for (int step = 0; step < present.size(); step++) {
      stepsOfPools.put(present.get(step).pool(), step);
    }
    List<Integer> rows = new ArrayList<>();
    List<Integer> lineSteps = new ArrayList<>();
    for (int pool : pairs.saved.pools(old)) {
      int step = pairs.rows[pool] < 0 ? -1 : stepsOfPools.getOrDefault(pairs.rows[pool], -1);
      rows.add(pairs.rows[pool]);
      lineSteps.add(step);
      pairs.saved.get(pool).lines().forEach(line -> stepsOfLines.put(line.id(), step));
    }
    this.sameLines = rows.equals(pairs.present.pools(row));
    if (was.identity().content() == now.identity().content()) {
      this.steps = identity(present.size());
    } else {
      this.steps =
          was.details() == null || now.details() == null
              ? null
              : merged(was.actions(), now.actions(), lineSteps);
    }
  }

  private static int[] identity(int size) {
    int[] steps = new int[size];
    for (int step = 0; step < size; step++) {
      steps[step] = step;
    }
    return steps;
  }

  /**
   * An action is known by its text, and then by its target, so a changed amount is no new action.
   * Of several that are alike, it is the one under the same line.
   */
  private static int[] merged(
      List<BranchFingerprint.Action> was,
      List<BranchFingerprint.Action> now,
      List<Integer> lineSteps) {
    IntUnaryOperator lineAboveOld =
        i -> {
          int lines = Math.min(was.get(i).step() - i, lineSteps.size());
          return lines <= 0 ? -1 : lineSteps.get(lines - 1);
        };
    int[] lineAboveNew = new int[now.size()];
    for (int i = 0; i < lineAboveNew.length; i++) {
      boolean followsAction = i > 0 && now.get(i - 1).step() == now.get(i).step() - 1;
      lineAboveNew[i] = followsAction ? lineAboveNew[i - 1] : now.get(i).step() - 1;
    }
    ListAlignment actions = new ListAlignment(was.size(), now.size());
    for (ToIntFunction<BranchFingerprint.Action> digest :
        List.<ToIntFunction<BranchFingerprint.Action>>of(
            BranchFingerprint.Action::text, BranchFingerprint.Action::target)) {
      actions.pairEqual(
          i -> digest.applyAsInt(was.get(i)) + lineAboveOld.applyAsInt(i),
          i -> digest.applyAsInt(now.get(i)) + lineAboveNew[i]);
      actions.pairEqual(i -> digest.applyAsInt(was.get(i)), i -> digest.applyAsInt(now.get(i)));
    }
    int[] steps = new int[was.size() + lineSteps.size()];
    for (int step = 0, action = 0; step < steps.length; step++) {
      if (step - action == lineSteps.size()
          || (action < was.size() && was.get(action).step() == step)) {
        int position = actions.newOf[action++];
        steps[step] = position < 0 ? -1 : now.get(position).step();
      } else {
        steps[step] = lineSteps.get(step - action);
      }
    }
    return steps;
  }

  /**
   * Returns a saved step's position now, or -1. Without digests, it is taken to be where it was.
   */
  public int step(int saved) {
    int now = steps == null ? saved : saved < steps.length ? steps[saved] : -1;
    return now < present.size() ? now : -1;
  }

  /** Whether a step of the present script is one that the saved script had. */
  boolean isOld(int now) {
    boolean found = steps == null;
    for (int step = 0; steps != null && step < steps.length; step++) {
      found |= steps[step] == now;
    }
    return found;
  }

  /**
   * Returns where a script that stood at a step stands now: past all that it had done, and if it
   * was at a line that is still there, at that line.
   *
   * @param lineId the id of the line that it is saying, or empty if that is not known
   */
  public int position(int saved, Stop stop, String lineId) {
    if (steps == null) {
      return guess(saved, stop, lineId);
    }
    int after = 0;
    for (int step = 0; step < Math.min(saved, steps.length); step++) {
      after = Math.max(after, step(step) + 1);
    }
    return stop == Stop.AT_LINE ? Math.max(after, step(saved)) : after;
  }

  /** Without digests of actions, only the line being said and the kinds of the steps are signs. */
  private int guess(int saved, Stop stop, String lineId) {
    int found =
        switch (stop) {
          case AT_LINE -> {
            int step = stepsOfLines.getOrDefault(BranchIdentities.digest(lineId), -1);
            yield step >= 0 ? step : nearest(saved, each -> each.kind() == Script.Kind.SPEAK);
          }
          case AFTER_WAIT -> {
            int step = nearest(saved - 1, each -> each.kind() == Script.Kind.WAIT);
            yield step < 0 ? -1 : step + 1;
          }
          case AT_END -> present.size();
        };
    return found >= 0 ? found : Math.min(saved, present.size());
  }

  private int nearest(int position, Predicate<Script.Step> wanted) {
    int best = -1;
    for (int step = 0; step < present.size(); step++) {
      if (wanted.test(present.get(step))
          && (best < 0 || Math.abs(step - position) < Math.abs(best - position))) {
        best = step;
      }
    }
    return best;
  }

  /**
   * Whether a script can go on from its {@link #position}: any line that it is at is still there,
   * and nothing has moved from behind it to ahead of it, or the other way.
   */
  public boolean linesUp(int saved, Stop stop, int position) {
    if (steps == null) {
      return sameLines;
    }
    boolean linesUp = saved <= steps.length && (stop != Stop.AT_LINE || step(saved) == position);
    for (int step = saved; step < steps.length; step++) {
      linesUp &= step(step) < 0 || step(step) >= position;
    }
    return linesUp;
  }

  /**
   * Returns the step of an action that was under way, or -1.
   *
   * @param shift how far the script's own position has moved
   */
  public int actionUnderWay(int saved, boolean delayed, int shift) {
    int now =
        steps != null
            ? step(saved)
            : nearest(
                saved + shift,
                each -> each.kind() == Script.Kind.ACT && (!delayed || each.millis() > 0));
    return now >= 0 && present.get(now).kind() == Script.Kind.ACT ? now : -1;
  }
}
