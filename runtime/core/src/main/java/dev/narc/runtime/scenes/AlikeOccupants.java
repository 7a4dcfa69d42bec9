package dev.narc.runtime.scenes;

import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Limits;
import java.util.List;

/**
 * Sorts occupants into groups whose members could change places in any cast of a scene, with no
 * effect on its header. If a role cannot go to one of a group, it cannot go to any.
 */
final class AlikeOccupants {
  /** For each role, a bit for each occupant who could fill it. The search keeps this up to date. */
  private final int[] candidates;

  private final WorkMeter work;
  private final int[] groups = new int[Limits.SLOTS];

  AlikeOccupants(int[] candidates, WorkMeter work) {
    this.candidates = candidates;
    this.work = work;
  }

  /** Returns a bit for each occupant who is like one, itself included. */
  int to(int occupant) {
    return groups[occupant];
  }

  /** Sorts some occupants by which of so many roles they could fill, and by a header's tables. */
  void sort(int occupants, int roles, List<TabulatedBounds> tables, double[] values) {
    for (int unsorted = occupants; unsorted != 0; ) {
      int one = Integer.numberOfTrailingZeros(unsorted);
      int group = 1 << one;
      for (int left = unsorted & ~group; left != 0; left &= left - 1) {
        int other = Integer.numberOfTrailingZeros(left);
        boolean same = suitSameRoles(one, other, roles);
        for (int i = 0; same && i < tables.size(); i++) {
          work.add(1);
          same = tables.get(i).treatsAlike(values, one, other);
        }
        group |= same ? 1 << other : 0;
      }
      setGroup(group);
      unsorted &= ~group;
    }
  }

  /** Puts an occupant into a group of its own. */
  void setApart(int occupant) {
    setGroup(groups[occupant] & ~(1 << occupant));
    setGroup(1 << occupant);
  }

  private void setGroup(int group) {
    for (int left = group; left != 0; left &= left - 1) {
      groups[Integer.numberOfTrailingZeros(left)] = group;
    }
  }

  private boolean suitSameRoles(int one, int other, int roles) {
    int differences = 0;
    for (int role = 0; role < roles; role++) {
      differences |= (candidates[role] >> one) ^ (candidates[role] >> other);
    }
    return (differences & 1) == 0;
  }
}
