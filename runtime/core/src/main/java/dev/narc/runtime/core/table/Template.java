package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import java.util.List;

/**
 * A line with parts to fill in, or one of those parts, in the source's language or in a
 * translation. What its kind does not use is 0 or empty.
 *
 * @param slot what a {@link Filler} knows it by. In the tables, that is its node of code. In a
 *     language pack, it is a role, or a placeholder's position in the source's line plus {@link
 *     #FIRST}.
 */
public record Template(Kind kind, int slot, double number, String text, List<Template> parts) {
  public static final int SPEAKER = 0;
  public static final int LISTENER = 1;
  public static final int FIRST = 2;

  /** What it says. Its position here is its number in files. */
  public enum Kind {
    /** Its text. */
    WORDS,
    /** The value or the call in its slot. */
    FILL,
    /**
     * Its parts in turn. At the top of a translation, its number is the digest of the line's
     * placeholders.
     */
    SEQUENCE,
    /** A sequence for a line that has no words to translate. Any other translation beats it. */
    COPY,
    /** One of its parts, by luck. A translation takes the one that the source took. */
    ALTERNATIVES,
    /** The one of its parts that suits the value in its slot. */
    SELECTION,
    /** An arm of a translated selection, for its number. */
    IF_NUMBER,
    /** An arm of a translated selection, for the plural form at the position of its number. */
    IF_FORM,
    /** An arm of a translated selection, for its text. */
    IF_TEXT,
    /**
     * An arm of a translated selection, for the tag in its text. Its number is 1 if the tables had
     * that tag when the pack was built.
     */
    IF_TAG
  }

  /** Supplies what a template leaves open, and takes its text. */
  public interface Filler {
    /** What {@link #choose} returns if the line cannot be said. */
    int FAILED = -2;

    /** What {@link #choose} returns if no part is to be said. */
    int NO_PART = -1;

    void append(String words);

    /** Appends the value or the call in a slot, or returns false if the line cannot be said. */
    boolean appendSlot(int slot);

    /** Returns the position of the part to say, of alternatives or of a selection. */
    int choose(Template choice);
  }

  public static Template words(String text) {
    return new Template(Kind.WORDS, 0, 0, text, List.of());
  }

  public static Template sequence(List<Template> parts) {
    return new Template(Kind.SEQUENCE, 0, 0, "", parts);
  }

  /** Hands its text to a filler, or returns false if the line cannot be said. */
  public boolean fill(Filler filler) {
    return switch (kind) {
      case WORDS -> {
        filler.append(text);
        yield true;
      }
      case FILL -> filler.appendSlot(slot);
      case ALTERNATIVES, SELECTION -> {
        int part = filler.choose(this);
        yield part < 0 ? part == Filler.NO_PART : parts.get(part).fill(filler);
      }
      case SEQUENCE, COPY, IF_NUMBER, IF_FORM, IF_TEXT, IF_TAG -> fillParts(filler);
    };
  }

  private boolean fillParts(Filler filler) {
    for (int i = 0; i < parts.size(); i++) {
      if (!parts.get(i).fill(filler)) {
        return false;
      }
    }
    return true;
  }

  public void write(Encoder out) {
    out.choice(kind).natural(slot).flag(number != 0);
    if (number != 0) {
      out.number(number);
    }
    out.string(text).list(parts, Template::write);
  }

  public static Template read(Decoder in, int depth) {
    BadFile.require(depth <= 2 * (Limits.NESTING + 2), "nesting");
    return new Template(
        in.choice(Kind.values()),
        in.index(Limits.LINE_BYTES),
        in.flag() ? in.number() : 0,
        in.string(),
        in.list(part -> read(part, depth + 1)));
  }
}
