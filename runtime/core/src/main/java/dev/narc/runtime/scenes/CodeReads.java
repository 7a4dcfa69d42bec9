package dev.narc.runtime.scenes;

import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.scenes.PointTable.Role;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds what the nodes of one scene's code read. A set of roles is an int, with a bit for each
 * position in the scene's list.
 */
final class CodeReads {
  static final int ME = 1;
  static final int YOU = 2;

  // What is known of a node is its roles, and above them these flags.
  private static final int ASKS = 1 << Limits.ROLES;
  private static final int CALLS = 2 * ASKS;
  private static final int OTHER_STATE = 2 * CALLS;
  private static final int UNWATCHED = 2 * OTHER_STATE;

  /** The variables and the names of the tags that are read by any node asked about so far. */
  final Set<Integer> variables = new HashSet<>();

  final Set<String> tags = new HashSet<>();

  private final Code code;
  private final List<Role> roles;
  private final int required;
  private final Map<Integer, Integer> known = new HashMap<>();

  CodeReads(Code code, PointTable.Scene scene) {
    this.code = code;
    this.roles = scene.roles();
    this.required = (1 << scene.required()) - 1;
  }

  /** Returns the required roles that a node reads. The others are empty while a scene is cast. */
  int roles(int node) {
    return of(node) & required;
  }

  /** Whether a node asks the game a query. */
  boolean asks(int node) {
    return (of(node) & ASKS) != 0;
  }

  /** Whether a node says a concept. */
  boolean calls(int node) {
    return (of(node) & CALLS) != 0;
  }

  /** Whether a node reads history, ties, or whether some place or actor is still there. */
  boolean readsOtherState(int node) {
    return (of(node) & OTHER_STATE) != 0;
  }

  /** Whether a node can change for one cast with no change to anything that it is known to read. */
  boolean isUnwatched(int node) {
    return (of(node) & UNWATCHED) != 0;
  }

  private int of(int node) {
    Integer found = known.get(node);
    if (found != null) {
      return found;
    }
    int reads = own(node);
    for (int i = 0; i < code.operandCount(node); i++) {
      reads |= code.isNode(node, i) ? of(code.operand(node, i)) : 0;
    }
    known.put(node, reads);
    return reads;
  }

  /** An operation that is not listed here is unwatched, which is always safe. */
  private int own(int node) {
    return switch (code.op(node)) {
      case ME -> ME;
      case YOU -> YOU;
      case PARAMETER -> roleCalled(string(node, 1));
      case DEFINITION -> of(code.definitions().get(code.operand(node, 0)).node());
      case QUERY -> ASKS | UNWATCHED;
      case CALL -> CALLS | UNWATCHED;
      case AROUND, CARRIES -> {
        tags.add(string(node, code.operandCount(node) - 1));
        yield 0;
      }
      case VARIABLE -> {
        variables.add(code.operand(node, 0));
        // Removing an actor empties the variables that hold it, and writes none of them.
        yield code.type(node) == Type.ACTOR ? OTHER_STATE : 0;
      }
      case SEEN, TIMES, TICKS_SINCE, NETWORK, RELATED, PLACE -> OTHER_STATE;
      case NUMBER, TEXT, TRUE, FALSE, ACTOR, NOBODY, WORLD, HERE -> 0;
      case NEGATE, ARITHMETIC, MIN, MAX, ABS, ROUND, HAS -> 0;
      case NOT, AND, OR, EQUAL, LESS, AT_MOST, GREATER, AT_LEAST -> 0;
      default -> UNWATCHED;
    };
  }

  private int roleCalled(String name) {
    for (int role = 0; role < roles.size(); role++) {
      if (roles.get(role).name().equals(name)) {
        return 1 << role;
      }
    }
    return 0;
  }

  private String string(int node, int position) {
    return code.strings().get(code.operand(node, position));
  }
}
