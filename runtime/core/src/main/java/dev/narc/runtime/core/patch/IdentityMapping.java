package dev.narc.runtime.core.patch;

import dev.narc.runtime.core.table.LineRef;
import dev.narc.runtime.core.table.Scripts;
import org.jspecify.annotations.Nullable;

/**
 * A branch or pool of a save that was made with the present tables, in which nothing has moved.
 *
 * @param row -1 if the save only carries it along
 */
public record IdentityMapping(Scripts scripts, int row, int lineCount) implements BranchMapping {
  @Override
  public @Nullable LineRef line(int position) {
    return row < 0 ? null : new LineRef(row, position);
  }

  @Override
  public @Nullable StepMap steps() {
    return scripts.isScript(row) ? new StepMap(scripts.of(row).steps()) : null;
  }

  @Override
  public @Nullable StepRef movedAction(int step) {
    return null;
  }

  @Override
  public boolean hasSameName() {
    return row >= 0;
  }

  @Override
  public boolean wasLoneLine() {
    return false;
  }
}
