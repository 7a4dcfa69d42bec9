package dev.narc.runtime.patch;

import dev.narc.runtime.table.Identities;
import dev.narc.runtime.table.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where each step of a saved script is in the script that it has become. */
public final class StepMap {
  /**
   * For each saved step its position now, or -1. It is null if the save has no digests of actions,
   * which are then taken to be where they were.
   */
  private final int @Nullable [] steps;

  private final int size;

  /** Whether the script has the lines that it had, in their order. */
  private final boolean sameLines;

  /** For the digest of each saved line's id, the step that says it now. */
  private final Map<Integer, Integer> stepsOfLines = new HashMap<>();

  StepMap(Pairs pairs, int old) {
    Script script = pairs.tables.layout().scripts().of(pairs.rows[old]);
    Fingerprint was = pairs.saved.get(old);
    Fingerprint now = pairs.present.get(script.branch());
    Map<Integer, Integer> stepsOfPools = new HashMap<>();
    for (int step = 0; step < script.steps().size(); step++) {
      stepsOfPools.put(script.steps().get(step).pool(), step);
    }
    List<Integer> rows = new ArrayList<>();
    List<Integer> lineSteps = new ArrayList<>();
    for (int pool : pairs.saved.pools(old)) {
      int step = pairs.rows[pool] < 0 ? -1 : stepsOfPools.getOrDefault(pairs.rows[pool], -1);
      rows.add(pairs.rows[pool]);
      lineSteps.add(step);
      pairs.saved.get(pool).lines().forEach(line -> stepsOfLines.put(line.id(), step));
    }
    this.size = script.steps().size();
    this.sameLines = rows.equals(pairs.present.pools(script.branch()));
    if (was.identity().content() == now.identity().content()) {
      this.steps = new int[size];
      for (int step = 0; step < size; step++) {
        steps[step] = step;
      }
    } else {
      this.steps =
          was.details() == null || now.details() == null
              ? null
              : merged(was.actions(), now.actions(), lineSteps);
    }
  }

  /**
   * An action is known by its text, and then by its target, so a changed amount is no new action.
   */
  private static int[] merged(
      List<Fingerprint.Action> was, List<Fingerprint.Action> now, List<Integer> lineSteps) {
    Alignment actions = new Alignment(was.size(), now.size());
    actions.pairEqual(i -> was.get(i).text(), i -> now.get(i).text());
    actions.pairEqual(i -> was.get(i).target(), i -> now.get(i).target());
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

  /** Returns the position after all the steps that came before a saved one. */
  public int after(int saved) {
    int after = steps == null ? saved : 0;
    for (int step = 0; steps != null && step < Math.min(saved, steps.length); step++) {
      after = Math.max(after, step(step) + 1);
    }
    return after;
  }

  /** Returns a saved step's position now, or -1. */
  public int step(int saved) {
    int now = steps == null ? saved : saved < steps.length ? steps[saved] : -1;
    return now < size ? now : -1;
  }

  /**
   * Returns where a script that stood at a step stands now, or -1 if the steps no longer line up:
   * its line is gone, or something has moved from behind it to ahead of it or the other way.
   *
   * @param lineId the id of the line that it is saying, or empty if that is not known
   * @param atLine whether it has reached a line, and does not stand between two steps
   */
  public int lineUp(int saved, boolean atLine, String lineId) {
    if (steps == null) {
      return sameLines ? stepsOfLines.getOrDefault(Identities.digest(lineId), saved) : -1;
    }
    int ahead = size;
    for (int step = saved; step < steps.length; step++) {
      ahead = step(step) < 0 ? ahead : Math.min(ahead, step(step));
    }
    if (after(saved) > ahead || saved > steps.length) {
      return -1;
    }
    return !atLine ? after(saved) : step(saved) == ahead ? ahead : -1;
  }
}
