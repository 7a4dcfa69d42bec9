package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveSection;
import dev.narc.runtime.core.table.Renames;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link SavedUsageWriter} wrote. Branches are matched by their fingerprints only if the
 * tables have been edited, or the save is of the first release and so does not list their rows.
 */
public final class SavedUsageReader {
  private final LineChooser lineChooser;
  private @Nullable MatchingUsageReader matched;

  public SavedUsageReader(LineChooser lineChooser) {
    this.lineChooser = lineChooser;
  }

  public void read(SaveReader save, boolean edited) {
    if (!edited && save.has(SaveSection.ROWS)) {
      new UneditedUsageReader(lineChooser, save).read();
    } else {
      matched = new MatchingUsageReader(lineChooser);
      matched.read(save, edited);
    }
    readLastChoices(save);
    if (save.has(SaveSection.RETURNED_LINES)) {
      save.open(SaveSection.RETURNED_LINES);
      lineChooser.cutLines.returned.addAll(save.lines(true));
    }
  }

  /**
   * Keeps a branch that has gained {@code each} from being said again by whoever used it, where the
   * save does not name them. Call it once the history has been read.
   */
  public void presumeUsers() {
    if (matched != null) {
      matched.presumeUsers();
    }
  }

  private void readLastChoices(SaveReader save) {
    for (int left = save.open(SaveSection.BRANCH_STATE).count(); left > 0; left--) {
      int event = lineChooser.state.history().find(save.name(Renames.Kind.EVENT));
      int branch = save.branch();
      if (event >= 0) {
        lineChooser.ledger.setLastBranch(event, branch);
        lineChooser.ledger.commit();
      }
    }
  }
}
