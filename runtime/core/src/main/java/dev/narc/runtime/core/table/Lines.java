package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import java.util.ArrayList;
import java.util.List;

/** Every line of the project. A line is plain text, or else a template in {@link Code}. */
public final class Lines {
  private static final String ID_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";

  private final Texts texts;
  private final Texts ids;
  private final Marks[] marks;
  private final long[] hashes;
  private final boolean hasDelayedSignals;

  /** Two ints for each line: a position in {@link #marks}, and a template or -1. */
  private final int[] rows;

  /**
   * Makes the table.
   *
   * @param texts each line's text, which is as it was typed where it has a template
   * @param ids pinned ids, and the prefixes of derived ones
   * @param hashes each line's 60-bit hash, or the complement of its position in {@code ids}
   */
  public Lines(Texts texts, Texts ids, List<Marks> marks, long[] hashes, int[] rows) {
    this.texts = texts;
    this.ids = ids;
    this.marks = marks.toArray(new Marks[0]);
    this.hashes = hashes;
    this.rows = rows;
    boolean any = false;
    for (Marks each : marks) {
      any |= !each.delayedSignals().isEmpty();
    }
    this.hasDelayedSignals = any;
  }

  public int size() {
    return hashes.length;
  }

  public String text(int line) {
    return texts.get(line);
  }

  public int digest(int line) {
    return texts.digest(line);
  }

  public Marks marks(int line) {
    return marks[rows[2 * line]];
  }

  /** Returns a line's delayed signals. In most projects that needs no look at the line. */
  public List<Marks.Then> delayedSignals(int line) {
    return hasDelayedSignals ? marks(line).delayedSignals() : List.of();
  }

  /** Returns a node of speech, or -1 if the line is plain. */
  public int template(int line) {
    return rows[2 * line + 1];
  }

  /** Whether a line's id was written in the source. */
  public boolean isPinned(int line) {
    return hashes[line] < 0;
  }

  String id(int line, int prefix) {
    return hashes[line] < 0 ? ids.get((int) ~hashes[line]) : id(ids.get(prefix), hashes[line]);
  }

  /** Writes the bytes of a line's id, without making a string of them. */
  public void spellId(int line, int prefix, Encoder out) {
    if (isPinned(line)) {
      ids.spell((int) ~hashes[line], out);
      return;
    }
    ids.spell(prefix, out);
    out.raw((byte) '-');
    for (int shift = 40; shift >= 0; shift -= 20) {
      int bits = (int) (hashes[line] >>> shift);
      out.int32(
          (digit(bits >> 15) << 24)
              | (digit(bits >> 10) << 16)
              | (digit(bits >> 5) << 8)
              | digit(bits));
    }
  }

  private static char digit(int bits) {
    return ID_DIGITS.charAt(bits & 31);
  }

  /** Spells a derived id: the prefix, a hyphen, and the hash in Crockford's base 32. */
  public static String id(String prefix, long hash) {
    StringBuilder id = new StringBuilder(prefix).append('-');
    for (int shift = 55; shift >= 0; shift -= 5) {
      id.append(digit((int) (hash >>> shift)));
    }
    return id.toString();
  }

  /** Whether any line has marks that {@link #writeLaterMarks} writes. */
  boolean hasLaterMarks() {
    return !withLaterMarks().isEmpty();
  }

  private List<Integer> withLaterMarks() {
    List<Integer> positions = new ArrayList<>();
    for (int i = 0; i < marks.length; i++) {
      if (marks[i].condition() >= 0 || marks[i].label() >= 0) {
        positions.add(i);
      }
    }
    return positions;
  }

  /** Writes the conditions and the labels, which have a section of their own. */
  void writeLaterMarks(Encoder out) {
    out.list(
        withLaterMarks(),
        (at, o) -> o.natural(at).optional(marks[at].condition()).optional(marks[at].label()));
  }

  void readLaterMarks(Decoder in, Code code, Branches branches) {
    for (int left = in.count(); left > 0; left--) {
      int at = in.index(marks.length);
      int condition = in.optional(code.size());
      int label = in.optional(branches.size());
      if (condition >= 0) {
        code.expect(condition, Type.BOOL);
      }
      BadFile.require(label < 0 || branches.lineCount(label) == 1, "label");
      marks[at] = marks[at].with(marks[at].delayedSignals(), condition, label);
    }
  }

  int idCount() {
    return ids.size();
  }

  void write(Encoder out) {
    texts.write(out);
    ids.write(out);
    out.list(List.of(marks), Marks::write);
    for (int line = 0; line < size(); line++) {
      out.fixed(hashes[line], 8).natural(rows[2 * line]).optional(template(line));
    }
  }

  static Lines read(Decoder in, Code code) {
    Texts texts = Texts.read(in);
    Texts ids = Texts.read(in);
    int size = texts.size();
    Lines lines =
        new Lines(texts, ids, in.list(i -> Marks.read(i, code)), new long[size], new int[2 * size]);
    for (int line = 0; line < size; line++) {
      lines.readRow(in, line, code);
    }
    return lines;
  }

  private void readRow(Decoder in, int line, Code code) {
    hashes[line] = in.fixed(8);
    BadFile.require(~hashes[line] < ids.size(), "line id");
    rows[2 * line] = in.index(marks.length);
    rows[2 * line + 1] = in.optional(code.size());
    if (template(line) >= 0) {
      code.expect(template(line), Type.SPEECH);
    }
  }
}
