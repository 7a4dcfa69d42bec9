package dev.narc.compiler.syntax;

import dev.narc.runtime.core.text.Caseless;
import java.util.List;
import java.util.Optional;

/**
 * A stretch of a line as it was typed: either words, or markup that a translator must not change. A
 * line is its runs end to end.
 */
public record TextRun(Kind kind, String typed) {
  /** What a run is. The runs that open and close braces come in pairs. */
  public enum Kind {
    WORDS,
    /** A backslash, and the character that it makes plain. */
    ESCAPE,
    /** A value, a call, or the {@code #} of a selection. */
    PLACEHOLDER,
    /** A style with no text, such as a pause. */
    POINT,
    OPEN_STYLE,
    CLOSE_STYLE,
    /** The start of a random choice or of a selection. */
    OPEN_ARMS,
    /** The bar between two arms, or the key of one. */
    ARM,
    CLOSE_ARMS
  }

  /** Splits a line that has no marks. One whose braces do not match is a single run of words. */
  public static List<TextRun> allOf(String line) {
    boolean isPlain = line.indexOf('{') < 0 && line.indexOf('\\') < 0;
    return (isPlain ? Optional.<List<TextRun>>empty() : new TextRunSplitter(line).split())
        .orElse(List.of(new TextRun(Kind.WORDS, line)));
  }

  /**
   * Returns the name of the style that a {@code POINT} or an {@code OPEN_STYLE} has, or else empty.
   */
  public String style() {
    return kind == Kind.POINT || kind == Kind.OPEN_STYLE
        ? Caseless.fold(typed.substring("{*".length()).strip().split("[\\s:}]", 2)[0])
        : "";
  }
}
