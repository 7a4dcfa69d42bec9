package dev.narc.runtime.scenes;

import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.HeaderTerm;
import dev.narc.runtime.core.table.Layout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene's terms, sorted by how many roles they read, so that each can be judged as early in a
 * search as possible. A term that asks a query is in neither list: the game is asked only about
 * casts that pass all else.
 */
final class SceneHeader {
  /** A term that reads one role, or none. */
  record Filter(int node, int roles) {}

  /** A term that reads two roles or more. */
  record Constraint(Bounds truth, int roles) {}

  /** Nodes can be shared, so a damaged file could ask for more tables than memory holds. */
  private static final int MOST_TABLES = 1024;

  final List<Filter> filters = new ArrayList<>();
  final List<Constraint> constraints = new ArrayList<>();

  /** The tables from which the constraints are worked out. */
  final List<TabulatedBounds> tables = new ArrayList<>();

  private final int[] rolesOfTerms;
  private boolean unwatched;
  private boolean readsOtherState;

  SceneHeader(Layout layout, int branch, CodeReads reads) {
    Branches branches = layout.branches();
    this.rolesOfTerms = new int[branches.termCount(branch)];
    for (int i = 0; i < rolesOfTerms.length; i++) {
      int term = branches.term(branches.firstTerm(branch) + i);
      int operand = HeaderTerm.operand(term);
      if (HeaderTerm.kind(term) < HeaderTerm.TEST) {
        reads.tags.add(layout.names().tags().get(operand).name());
      } else if (HeaderTerm.kind(term) == HeaderTerm.TEST) {
        rolesOfTerms[i] = reads.roles(operand);
        unwatched |= reads.isUnwatched(operand);
        readsOtherState |= reads.readsOtherState(operand);
        add(layout.code(), operand, reads);
      }
    }
  }

  /** Returns the roles that the term at a position reads. */
  int rolesOf(int term) {
    return rolesOfTerms[term];
  }

  /** Whether some term {@linkplain CodeReads#isUnwatched can change unnoticed}. */
  boolean isUnwatched() {
    return unwatched;
  }

  /**
   * Whether some term {@linkplain CodeReads#readsOtherState reads more than variables and tags}.
   */
  boolean readsOtherState() {
    return readsOtherState;
  }

  /** Returns how many values the tables hold. */
  int cells() {
    return tables.isEmpty() ? 0 : tables.get(tables.size() - 1).end();
  }

  private void add(Code code, int test, CodeReads reads) {
    if (reads.asks(test)) {
      return;
    }
    int roles = reads.roles(test);
    if (Integer.bitCount(roles) <= 1) {
      filters.add(new Filter(test, roles));
    } else {
      Bounds truth = boundsOf(code, test, reads);
      if (truth != null) {
        constraints.add(new Constraint(truth, roles));
      }
    }
  }

  private @Nullable Bounds boundsOf(Code code, int node, CodeReads reads) {
    if (tables.size() == MOST_TABLES) {
      return null;
    } else if (Integer.bitCount(reads.roles(node)) <= TabulatedBounds.MOST_ROLES) {
      TabulatedBounds table = new TabulatedBounds(node, reads.roles(node), cells());
      tables.add(table);
      return table;
    } else if (!CombinedBounds.suit(code, node)) {
      return null;
    }
    List<Bounds> operands = new ArrayList<>();
    for (int i = 0; i < code.operandCount(node); i++) {
      if (code.isNode(node, i)) {
        Bounds operand = boundsOf(code, code.operand(node, i), reads);
        if (operand == null) {
          return null;
        }
        operands.add(operand);
      }
    }
    return new CombinedBounds(code, node, operands);
  }
}
