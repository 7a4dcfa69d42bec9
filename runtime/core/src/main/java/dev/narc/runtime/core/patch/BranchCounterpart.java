package dev.narc.runtime.core.patch;

import dev.narc.runtime.core.table.LineRef;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a saved branch or pool has become in the present tables, as found by matching. */
public final class BranchCounterpart implements BranchMapping {
  private final MatchedPairs pairs;
  private final LineMatcher lines;
  private final int old;

  private BranchCounterpart(MatchedPairs pairs, LineMatcher lines, int old) {
    this.pairs = pairs;
    this.lines = lines;
    this.old = old;
  }

  /**
   * Returns the counterpart of each fingerprint.
   *
   * @param edited whether the tables are other than those that the fingerprints were taken of
   */
  public static List<BranchCounterpart> find(
      List<BranchFingerprint> saved, Fingerprinter tables, boolean edited) {
    List<BranchFingerprint> renamed = new ArrayList<>();
    saved.forEach(each -> renamed.add(edited ? each.renamed(tables.layout().renames()) : each));
    MatchedPairs pairs = new MatchedPairs(renamed, tables);
    new BranchMatcher(pairs, edited).match();
    LineMatcher lines = new LineMatcher(pairs);
    lines.match(edited);
    List<BranchCounterpart> all = new ArrayList<>();
    for (int old = 0; old < saved.size(); old++) {
      all.add(new BranchCounterpart(pairs, lines, old));
    }
    return all;
  }

  /** Returns the saved fingerprint, with the names that things have now. */
  public BranchFingerprint saved() {
    return pairs.saved.get(old);
  }

  @Override
  public int row() {
    return pairs.rows[old];
  }

  /**
   * Whether it held progress and has just gone, unless that goes without saying because its parent
   * has.
   */
  public boolean isNotableLoss() {
    int parent = saved().parent();
    boolean withParent =
        parent >= 0 && pairs.rows[parent] < 0 && pairs.saved.get(parent).mayBeLimited();
    return row() < 0 && saved().mayBeLimited() && !saved().absent() && !withParent;
  }

  /** Whether it was not found because more than one reading was as good as any. */
  public boolean isDoubtful() {
    return row() < 0 && pairs.doubtful[old];
  }

  @Override
  public boolean hasSameName() {
    return row() >= 0
        && saved().identity().name() == pairs.tables.layout().identities().name(row());
  }

  @Override
  public boolean wasLoneLine() {
    return saved().parent() < 0
        && !saved().mayBeLimited()
        && saved().actions().isEmpty()
        && pairs.saved.pools(old).size() == 1
        && pairs.saved.followUps(old).isEmpty();
  }

  @Override
  public int lineCount() {
    return saved().lines().size();
  }

  @Override
  public @Nullable LineRef line(int position) {
    return lines.lines[old][position];
  }

  /** Whether a line was not found because more than one reading was as good as any. */
  public boolean isLineDoubtful(int position) {
    return line(position) == null && (isDoubtful() || lines.doubtful(old)[position]);
  }

  @Override
  public @Nullable StepMap steps() {
    return pairs.tables.layout().scripts().isScript(row()) ? new StepMap(pairs, old) : null;
  }

  @Override
  public @Nullable StepRef movedAction(int step) {
    StepMap own = steps();
    int top = old;
    while (pairs.saved.get(top).parent() >= 0) {
      top = pairs.saved.get(top).parent();
    }
    for (BranchFingerprint.Action action :
        pairs.rows[top] < 0 || (own != null && own.step(step) >= 0)
            ? List.<BranchFingerprint.Action>of()
            : saved().actions()) {
      if (action.step() == step) {
        return newAction(action.text(), pairs.rows[top]);
      }
    }
    return null;
  }

  /**
   * Returns the first action with some text that is new in a script or in its follow-ups, or null.
   */
  private @Nullable StepRef newAction(int text, int row) {
    int was = pairs.savedOf(row);
    for (BranchFingerprint.Action action : pairs.present.get(row).actions()) {
      if (action.text() == text
          && pairs.tables.layout().scripts().isScript(row)
          && (was < 0 || !new StepMap(pairs, was).isOld(action.step()))) {
        return new StepRef(row, action.step());
      }
    }
    StepRef found = null;
    for (int followUp : pairs.present.followUps(row)) {
      found = found != null ? found : newAction(text, followUp);
    }
    return found;
  }
}
