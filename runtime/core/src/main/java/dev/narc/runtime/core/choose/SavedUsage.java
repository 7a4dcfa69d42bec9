package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.patch.BranchFingerprint;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.table.BranchIdentities.Identity;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What a save holds of one branch or pool. A deck is held as the cards that are out of it, so a new
 * line, or a greater weight, joins it at once.
 */
final class SavedUsage {
  /** How far below its root a record can be. Edits can put absent follow-ups below present ones. */
  static final int MOST_DEPTH = 2 * Limits.NESTING + 2;

  BranchFingerprint fingerprint;
  long usedAt = Clock.NEVER;

  /** Whether the history names everyone who has used it. */
  boolean usersKnown;

  boolean dealt;
  int lastLine = -1;

  /** For each line, how many of its cards are out, and whether it has been said for once. */
  final int[] drawn;

  final boolean[] spent;

  SavedUsage(BranchFingerprint fingerprint) {
    this.fingerprint = fingerprint;
    this.drawn = new int[fingerprint.lines().size()];
    this.spent = new boolean[drawn.length];
  }

  /** Returns a record of {@code {@once}} lines that were said, and have left their branch. */
  static SavedUsage ofSpentLines(String label, List<BranchFingerprint.Line> lines) {
    SavedUsage record =
        new SavedUsage(
            new BranchFingerprint(-1, BranchFingerprint.NO_BRANCH, label, lines, null, true));
    record.dealt = true;
    Arrays.fill(record.spent, true);
    return record;
  }

  /** Returns a copy under another fingerprint of the same lines. */
  SavedUsage with(BranchFingerprint other) {
    SavedUsage copy = new SavedUsage(other);
    copy.usedAt = usedAt;
    copy.usersKnown = usersKnown;
    copy.dealt = dealt;
    copy.lastLine = lastLine;
    System.arraycopy(drawn, 0, copy.drawn, 0, drawn.length);
    System.arraycopy(spent, 0, copy.spent, 0, spent.length);
    return copy;
  }

  boolean hasState() {
    return usedAt != Clock.NEVER || dealt;
  }

  /** Writes the fingerprint of a record that the world carries along, whose parent is a number. */
  void writeFingerprint(SaveWriter save) {
    Identity identity = fingerprint.identity();
    save.branch(fingerprint.parent());
    Encoder out = save.out();
    out.int32(identity.name()).int32(identity.content()).string(identity.pinned());
    out.list(fingerprint.lines(), (line, o) -> o.int32(line.id()).int32(line.text()));
    save.name(fingerprint.label());
  }

  /** Reads the record that comes after so many others. */
  static SavedUsage readFingerprint(int position, SaveReader save) {
    Decoder in = save.in();
    int parent = in.optional(position);
    Identity identity = new Identity(in.int32(), in.int32(), in.string());
    List<BranchFingerprint.Line> lines =
        in.list(i -> new BranchFingerprint.Line(i.int32(), i.int32(), false));
    return new SavedUsage(new BranchFingerprint(parent, identity, save.name(), lines, null, false));
  }

  void writeDetails(Encoder out) {
    BranchFingerprint.Details details = fingerprint.details();
    out.flag(fingerprint.absent()).flag(details != null);
    if (details != null) {
      writeActions(details.actions(), out.flag(details.limited()));
      fingerprint.lines().forEach(line -> out.flag(line.pinned()));
    }
  }

  static void writeActions(List<BranchFingerprint.Action> actions, Encoder out) {
    out.natural(actions.size());
    for (int i = 0; i < actions.size(); i++) {
      BranchFingerprint.Action action = actions.get(i);
      out.natural(action.step()).int32(action.text()).int32(action.target());
    }
  }

  void readDetails(Decoder in) {
    boolean absent = in.flag();
    List<BranchFingerprint.Line> lines = new ArrayList<>(fingerprint.lines());
    BranchFingerprint.Details details = null;
    if (in.flag()) {
      details =
          new BranchFingerprint.Details(
              in.flag(),
              in.list(
                  i ->
                      new BranchFingerprint.Action(
                          i.index(Integer.MAX_VALUE), i.int32(), i.int32())));
      for (int i = 0; i < lines.size(); i++) {
        lines.set(i, new BranchFingerprint.Line(lines.get(i).id(), lines.get(i).text(), in.flag()));
      }
    }
    fingerprint =
        new BranchFingerprint(
            fingerprint.parent(),
            fingerprint.identity(),
            fingerprint.label(),
            lines,
            details,
            absent);
  }

  void writeState(SaveWriter save) {
    save.time(usedAt);
    Encoder out = save.out().flag(usersKnown).flag(dealt);
    if (dealt) {
      out.optional(lastLine);
      for (int position = 0; position < drawn.length; position++) {
        out.natural(drawn[position]).flag(spent[position]);
      }
    }
  }

  void readState(SaveReader save) {
    Decoder in = save.in();
    usedAt = save.time();
    usersKnown = in.flag();
    dealt = in.flag();
    if (dealt) {
      lastLine = in.optional(drawn.length);
      for (int position = 0; position < drawn.length; position++) {
        drawn[position] = (int) in.natural(Limits.WEIGHT);
        spent[position] = in.flag();
      }
    }
  }
}
