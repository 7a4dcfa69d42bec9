package dev.narc.runtime.scenes;

import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.scenes.SceneHeader.Constraint;
import dev.narc.runtime.scenes.SceneHeader.Filter;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the first cast of a scene that fits, in the order of roles and then of occupants, without
 * trying the orders before it. Sets of roles and of occupants are ints, with a bit for each.
 *
 * <ul>
 *   <li>A term about one role strikes occupants from that role's candidates.
 *   <li>A term about several roles is worked out from tables. Its {@link Bounds} rule a cast out
 *       before all of those roles are filled.
 *   <li>An occupant gets a role only if the cast can then be completed. That is found out with the
 *       hardest roles first, and for only one of any occupants whom no term tells apart.
 *   <li>The {@link Judge} has the last word. If it refuses a cast because of some roles, every cast
 *       with the same actors in those roles is ruled out.
 * </ul>
 */
final class CastSearch {
  /** Stands for a cast if none fits. */
  static final int NONE = -1;

  /** Stands for the roles that are to blame if a cast fits. */
  static final int FITS = -1;

  /** Stands for the values of a failed search if there has been none. */
  static final double[] NOTHING_REFUTED = {};

  /** Judges whole casts. */
  interface Judge {
    /** Returns the roles whose actors keep a cast from fitting, or {@link #FITS}. */
    int blame(int cast);
  }

  private final SceneRoles roles;
  private final Judge judge;
  private final WorkMeter work;
  private final int[] candidates = new int[Limits.ROLES];

  /** For each role, a number that is lower the sooner filling it can show that no cast fits. */
  private final int[] ease = new int[Limits.ROLES];

  private final AlikeOccupants alike;

  /** The partial casts that the judge has refused, and a bit for each set of roles among them. */
  private final BitSet refused = new BitSet();

  private int refusedRoleSets;

  /** The cells of the header's tables, and after them the candidates: all that a search reads. */
  private double[] values = {};

  private List<Constraint> constraints = List.of();
  private int required;
  private int steps;
  private boolean judged;

  CastSearch(SceneRoles roles, Judge judge, WorkMeter work) {
    this.roles = roles;
    this.judge = judge;
    this.work = work;
    this.alike = new AlikeOccupants(candidates, work);
  }

  /** Returns the first cast that the judge takes, or {@link #NONE}, and reads no term itself. */
  int firstJudged(PooledScene scene) {
    gatherCandidates(scene);
    return hasCandidates() ? search(List.of(), List.of()) : NONE;
  }

  /**
   * Returns the first cast that passes the header and that the judge takes, or {@link #NONE}.
   *
   * @param refuted holds, at a position, the values for which a search of this scene last failed
   */
  int first(PooledScene scene, double[][] refuted, int position) {
    SceneHeader header = scene.header;
    gatherCandidates(scene);
    for (int i = 0; i < header.filters.size(); i++) {
      if (!hasCandidates() || !strike(header.filters.get(i))) {
        return NONE;
      }
    }
    if (!hasCandidates()) {
      return NONE;
    }
    int size = tabulate(header);
    if (areValues(refuted[position], size)) {
      return NONE;
    }
    int cast = search(header.constraints, header.tables);
    if (!judged && steps > size) {
      if (refuted[position].length != size) {
        refuted[position] = new double[size];
      }
      System.arraycopy(values, 0, refuted[position], 0, size);
    }
    return cast;
  }

  private void gatherCandidates(PooledScene scene) {
    required = scene.scene.required();
    work.add(required);
    for (int role = 0; role < required; role++) {
      candidates[role] = roles.candidates(role);
    }
  }

  private boolean hasCandidates() {
    boolean all = true;
    for (int role = 0; role < required; role++) {
      all &= candidates[role] != 0;
    }
    return all;
  }

  /** Strikes out the candidates who fail a term. Returns false if it reads no role, and fails. */
  private boolean strike(Filter filter) {
    if (filter.roles() == 0) {
      work.add(1);
      return roles.holds(filter.node(), Casts.EMPTY);
    }
    int role = Integer.numberOfTrailingZeros(filter.roles());
    work.add(Integer.bitCount(candidates[role]));
    for (int left = candidates[role]; left != 0; left &= left - 1) {
      int cast = Casts.with(Casts.EMPTY, role, Integer.numberOfTrailingZeros(left));
      candidates[role] &= roles.holds(filter.node(), cast) ? -1 : ~(left & -left);
    }
    return true;
  }

  /** Fills the values, and returns how many there are. */
  private int tabulate(SceneHeader header) {
    int size = header.cells() + required;
    if (values.length < size) {
      values = new double[size];
    }
    for (int i = 0; i < header.tables.size(); i++) {
      work.add(header.tables.get(i).tabulate(values, candidates, roles));
    }
    for (int role = 0; role < required; role++) {
      values[header.cells() + role] = candidates[role];
    }
    return size;
  }

  private boolean areValues(double[] earlier, int size) {
    boolean same = size > 0 && earlier.length == size;
    for (int i = 0; same && i < size; i++) {
      same = TabulatedBounds.same(earlier[i], values[i]);
    }
    return same;
  }

  private int search(List<Constraint> terms, List<TabulatedBounds> tables) {
    constraints = terms;
    steps = 0;
    judged = false;
    refused.clear();
    refusedRoleSets = 0;
    int occupants = 0;
    for (int role = 0; role < required; role++) {
      occupants |= candidates[role];
      // A role with as many candidates as there are roles can always be filled last.
      ease[role] = Integer.bitCount(candidates[role]) < required ? 0 : Integer.MAX_VALUE;
    }
    int all = (1 << required) - 1;
    if (!mayFit(Casts.EMPTY, all, occupants)) {
      return NONE;
    }
    for (int i = 0; i < terms.size(); i++) {
      noteBound(terms.get(i).roles());
    }
    alike.sort(occupants, required, tables, values);
    return canComplete(Casts.EMPTY, all, occupants) ? fillFrom(0, Casts.EMPTY, occupants) : NONE;
  }

  /** Notes that some roles depend on each other. The fewer they are, the sooner that shows. */
  private void noteBound(int bound) {
    for (int left = bound; left != 0; left &= left - 1) {
      int role = Integer.numberOfTrailingZeros(left);
      ease[role] = Math.min(ease[role], Integer.bitCount(bound));
    }
  }

  /** Returns the first cast that fits and begins as one does that is filled up to a role. */
  private int fillFrom(int role, int cast, int free) {
    if (role == required) {
      judged = true;
      int blamed = judge.blame(cast);
      // No whole cast is reached twice, so there is nothing to learn if every role is to blame.
      if (blamed != FITS && blamed != (1 << required) - 1) {
        refuse(cast, blamed);
      }
      return blamed == FITS ? cast : NONE;
    }
    int later = (1 << required) - (2 << role);
    for (int left = candidates[role] & free; left != 0; left &= left - 1) {
      int next = Casts.with(cast, role, Integer.numberOfTrailingZeros(left));
      int others = free & ~(left & -left);
      boolean leads = mayFit(next, 1 << role, others) && canComplete(next, later, others);
      int found = leads ? fillFrom(role + 1, next, others) : NONE;
      if (found != NONE) {
        return found;
      }
    }
    return NONE;
  }

  /** Whether the open roles can be filled so that nothing known rules the cast out. */
  private boolean canComplete(int cast, int open, int free) {
    if (open == 0) {
      return true;
    }
    int role = hardest(open);
    for (int left = candidates[role] & free; left != 0; ) {
      int occupant = Integer.numberOfTrailingZeros(left);
      int next = Casts.with(cast, role, occupant);
      int others = free & ~(1 << occupant);
      if (mayFit(next, 1 << role, others) && canComplete(next, open & ~(1 << role), others)) {
        return true;
      }
      left &= ~alike.to(occupant);
    }
    return false;
  }

  private int hardest(int open) {
    int hardest = Integer.numberOfTrailingZeros(open);
    for (int role = hardest + 1; role < required; role++) {
      hardest = (open & (1 << role)) != 0 && ease[role] < ease[hardest] ? role : hardest;
    }
    return hardest;
  }

  /** Whether a cast passes the refusals, and may pass the terms that read some of these roles. */
  private boolean mayFit(int cast, int changed, int free) {
    steps++;
    work.add(1);
    for (int left = refusedRoleSets; left != 0; left &= left - 1) {
      if (refused.get(Casts.only(cast, Integer.numberOfTrailingZeros(left)))) {
        return false;
      }
    }
    for (int i = 0; i < constraints.size(); i++) {
      Constraint term = constraints.get(i);
      if ((term.roles() & changed) != 0) {
        work.add(term.truth().update(values, cast, free));
        if (term.truth().most < 1) {
          return false;
        }
      }
    }
    return true;
  }

  private void refuse(int cast, int blamed) {
    refused.set(Casts.only(cast, blamed));
    refusedRoleSets |= 1 << blamed;
    noteBound(blamed);
    // The judge sees what the tables do not, so those whom it has refused are like nobody else.
    for (int left = blamed; left != 0; left &= left - 1) {
      alike.setApart(Casts.occupant(cast, Integer.numberOfTrailingZeros(left)));
    }
  }
}
