package dev.narc.runtime.social;

import org.jspecify.annotations.Nullable;

/**
 * How the value of a {@link BatchNode} is worked out. Each gives what the {@code Evaluator} would.
 */
interface Formula {
  /** Returns the {@link RolesRead roles that it reads}. */
  int reads();

  /** Returns the values that it can have, or null if it is a test. */
  default @Nullable NumberRange range() {
    return null;
  }

  /**
   * Works out some lanes of a word. A test returns those in which it is true, and a number fills in
   * the node's {@link BatchNode#numbers}. Either adds to its {@link BatchNode#missed}.
   */
  int compute(BatchNode node, int word, int lanes);
}
