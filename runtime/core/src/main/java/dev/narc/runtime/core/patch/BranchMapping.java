package dev.narc.runtime.core.patch;

import dev.narc.runtime.core.table.LineRef;
import org.jspecify.annotations.Nullable;

/** Where a saved branch or pool, its lines and its steps are in the present tables. */
public interface BranchMapping {
  /** Returns its row, or -1 if the tables lack it. */
  int row();

  /** Returns how many lines it had. */
  int lineCount();

  /** Returns where one of its lines is now, which may be in another branch, or null. */
  @Nullable LineRef line(int position);

  /** Returns where its steps are now, or null if it is not a script now. */
  @Nullable StepMap steps();

  /**
   * Returns the branch and step that an action has moved to within its response, or null if it has
   * not.
   */
  @Nullable StepRef movedAction(int step);

  /** Whether it has the block and the header that it had, or for a follow-up the header. */
  boolean hasSameName();

  /**
   * Whether it is known to have been a script of one line, with no limit, action, parent or
   * follow-up, so that an edit which ends it loses nothing.
   */
  boolean wasLoneLine();
}
