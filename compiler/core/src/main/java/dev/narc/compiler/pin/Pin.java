package dev.narc.compiler.pin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.Limits;
import java.util.regex.Pattern;

/**
 * The mark that a line lacks.
 *
 * @param text the line's words and marks, without its speaker and its comment
 */
public record Pin(Span text, String id) {
  private static final Pattern BLANK = Pattern.compile("[\\p{IsWhite_Space}\\uFEFF]");

  /** Whether the line can take the mark and still be short enough to compile. */
  public boolean fits() {
    return text.line().end() - text.line().start() + mark().length <= Limits.LINE_BYTES;
  }

  /** The space is needed: a backslash at the end of the line would escape the brace. */
  byte[] mark() {
    return (" {@id " + id + "}").getBytes(UTF_8);
  }

  /** Returns where the mark goes in the file's bytes: before any trailing spaces and comment. */
  int offset() {
    SourceLine line = text.line();
    String typed = line.text();
    int end = typed.offsetByCodePoints(0, text.end());
    while (BLANK.matcher(typed).region(end - 1, end).matches()) {
      end--;
    }
    return line.start() + typed.substring(0, end).getBytes(UTF_8).length;
  }
}
