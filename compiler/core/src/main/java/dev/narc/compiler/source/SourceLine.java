package dev.narc.compiler.source;

import dev.narc.runtime.core.table.Limits;

/**
 * One line of a file, without its ending.
 *
 * @param number counted from 1
 * @param start like {@code end}, an offset in bytes
 */
public record SourceLine(SourceFile file, int number, int start, int end) {
  public boolean isTooLong() {
    return end - start > Limits.LINE_BYTES;
  }

  /** Returns the text, or as much of it as the limit allows. */
  public String text() {
    return file.decode(start, Math.min(end, start + Limits.LINE_BYTES));
  }

  /** Returns a span of the line's first character. */
  public Span beginning() {
    return new Span(this, 0, 1);
  }

  Span spanAt(int offset) {
    String before = file.decode(start, Math.min(offset, start + Limits.LINE_BYTES));
    int column = before.codePointCount(0, before.length());
    return new Span(this, column, column + 1);
  }
}
