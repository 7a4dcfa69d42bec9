package dev.narc.runtime.core.patch;

import dev.narc.runtime.core.table.BranchIdentities.Identity;
import dev.narc.runtime.core.table.Renames;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a branch, or the pool of a script's line, can be recognised by.
 *
 * @param parent a position in the same list as this, before it, or -1
 * @param label its block's name and its header, for reports
 * @param details null if it comes from tables or a save that lack them
 * @param absent whether the tables of its save already lacked it
 */
public record BranchFingerprint(
    int parent,
    Identity identity,
    String label,
    List<Line> lines,
    @Nullable Details details,
    boolean absent) {
  /** The identity of lines that have left their branch. It is never that of a branch. */
  public static final Identity NO_BRANCH = new Identity(0, 0, "");

  /** Digests of a line's id and of its text. Either is enough to know it again. */
  public record Line(int id, int text, boolean pinned) {}

  /** A {@code ~} line: its position among its branch's steps, and its digests. */
  public record Action(int step, int text, int target) {}

  /**
   * What the first release did not record.
   *
   * @param limited whether it holds progress, so that the player would notice if it were forgotten
   */
  public record Details(boolean limited, List<Action> actions) {}

  public boolean isPool() {
    return parent >= 0 && !lines.isEmpty();
  }

  public boolean mayBeLimited() {
    return details == null || details.limited;
  }

  public List<Action> actions() {
    return details == null ? List.of() : details.actions;
  }

  /** Returns the name of its block, or one of those names. */
  public String topic() {
    int space = label.indexOf(' ');
    return space < 0 ? label : label.substring(0, space);
  }

  public BranchFingerprint placed(int newParent, boolean isAbsent) {
    return new BranchFingerprint(newParent, identity, label, lines, details, isAbsent);
  }

  /** Returns what it would have been, had everything had its present name. */
  public BranchFingerprint renamed(Renames renames) {
    if (renames.names().isEmpty()) {
      return this;
    }
    List<Line> respelt = new ArrayList<>();
    lines.forEach(line -> respelt.add(new Line(line.id, renames.current(line.text), line.pinned)));
    List<Action> actions = new ArrayList<>();
    for (Action each : actions()) {
      actions.add(new Action(each.step, renames.current(each.text), renames.current(each.target)));
    }
    return new BranchFingerprint(
        parent,
        new Identity(renames.current(identity.name()), identity.content(), identity.pinned()),
        renames.current(Renames.Kind.EVENT, topic()) + label.substring(topic().length()),
        respelt,
        details == null ? null : new Details(details.limited, actions),
        absent);
  }
}
