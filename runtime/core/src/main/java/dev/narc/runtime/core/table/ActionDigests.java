package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import java.util.ArrayList;
import java.util.List;

/** What a save knows each {@code ~} line by, so that it can tell which have run after an edit. */
public final class ActionDigests {
  /** What tables without the section have. */
  static final ActionDigests UNKNOWN = new ActionDigests(new int[0], new int[0]);

  /**
   * The {@link BranchIdentities#digest}s of one line.
   *
   * @param target of the line without its values, such as {@code set me.gold}
   */
  public record Action(int text, int target) {}

  /** For each branch, and once more for the end, where its digests start. */
  private final int[] starts;

  private final int[] digests;

  private ActionDigests(int[] starts, int[] digests) {
    this.starts = starts;
    this.digests = digests;
  }

  /** Makes the table, from each branch's lines in the order written. */
  public static ActionDigests of(List<List<Action>> branches) {
    int[] starts = new int[branches.size() + 1];
    for (int branch = 0; branch < branches.size(); branch++) {
      starts[branch + 1] = starts[branch] + 2 * branches.get(branch).size();
    }
    int[] digests = new int[starts[branches.size()]];
    int at = 0;
    for (List<Action> actions : branches) {
      for (Action action : actions) {
        digests[at++] = action.text;
        digests[at++] = action.target;
      }
    }
    return new ActionDigests(starts, digests);
  }

  public boolean areKnown() {
    return starts.length > 0;
  }

  public List<Action> get(int branch) {
    if (!areKnown() || starts[branch] == starts[branch + 1]) {
      return List.of();
    }
    List<Action> actions = new ArrayList<>();
    for (int at = starts[branch]; at < starts[branch + 1]; at += 2) {
      actions.add(new Action(digests[at], digests[at + 1]));
    }
    return actions;
  }

  void write(Encoder out) {
    out.natural(digests.length / 2);
    for (int branch = 0, previous = 0; branch + 1 < starts.length; branch++) {
      for (int at = starts[branch]; at < starts[branch + 1]; at += 2) {
        out.natural(branch - previous).fixed(digests[at], 4).fixed(digests[at + 1], 4);
        previous = branch;
      }
    }
  }

  static ActionDigests read(Decoder in, int branches) {
    int[] starts = new int[branches + 1];
    int[] digests = new int[2 * in.count()];
    for (int at = 0, branch = 0; at < digests.length; at += 2) {
      branch += in.index(branches - branch);
      starts[branch + 1] += 2;
      digests[at] = (int) in.fixed(4);
      digests[at + 1] = (int) in.fixed(4);
    }
    for (int branch = 0; branch < branches; branch++) {
      starts[branch + 1] += starts[branch];
    }
    return new ActionDigests(starts, digests);
  }
}
