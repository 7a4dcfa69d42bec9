package dev.narc.runtime.language;

import dev.narc.runtime.format.BadFile;
import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.state.Cast;
import dev.narc.runtime.table.Limits;
import java.util.List;

/**
 * A translated line, or a part of one. What its kind does not use is 0 or empty.
 *
 * @param slot a placeholder's position in the source's line plus {@link #FIRST}, or a role
 */
public record Wording(Kind kind, int slot, double number, String text, List<Wording> parts) {
  public static final int SPEAKER = 0;
  public static final int LISTENER = 1;
  public static final int FIRST = 2;

  /** What it says. Its position here is its number in files. */
  public enum Kind {
    /** Its text. */
    WORDS,
    /** The value or the call in its slot. */
    FILL,
    /** Its parts in turn. At the top, its number is the digest of the line's placeholders. */
    SEQUENCE,
    /** Likewise, for a line that has no words to translate. Any other translation beats it. */
    COPY,
    /** The part that the source's alternatives in its slot took. */
    ALTERNATIVES,
    /** The first of its parts that accepts the value in its slot. A sequence accepts any. */
    SELECTION,
    /**
     * These four are sequences that accept a number, a plural form by its position, text or a tag.
     * The number of a tag is 1 if the tables had it when the pack was built.
     */
    IF_NUMBER,
    IF_FORM,
    IF_TEXT,
    IF_TAG
  }

  /** Whether it is the same whoever says it, and to whomever. */
  boolean isImpersonal() {
    boolean impersonal = kind != Kind.SELECTION || slot >= FIRST;
    for (Wording part : parts) {
      impersonal &= part.isImpersonal();
    }
    return impersonal;
  }

  /** Whether it selects by a tag that has since been renamed or removed. */
  boolean needsLostTag(Cast cast) {
    boolean needs = kind == Kind.IF_TAG && number != 0 && !cast.isTagInTables(text);
    for (Wording part : parts) {
      needs |= part.needsLostTag(cast);
    }
    return needs;
  }

  void write(Encoder out) {
    out.choice(kind).natural(slot).flag(number != 0);
    if (number != 0) {
      out.number(number);
    }
    out.string(text).list(parts, Wording::write);
  }

  static Wording read(Decoder in, int depth) {
    BadFile.require(depth <= 2 * (Limits.NESTING + 2), "nesting");
    return new Wording(
        in.choice(Kind.values()),
        in.index(Limits.LINE_BYTES),
        in.flag() ? in.number() : 0,
        in.string(),
        in.list(part -> read(part, depth + 1)));
  }
}
