package dev.narc.lsp;

import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Converts between narc's columns, which count code points, and the protocol's UTF-16 units. */
final class Positions {
  private Positions() {}

  static Range range(Span span) {
    return new Range(position(span.line(), span.start()), position(span.line(), span.end()));
  }

  /** A column past the end of the line stands for its end. */
  static Position position(SourceLine line, int column) {
    String text = line.text();
    int within = Math.min(column, text.codePointCount(0, text.length()));
    return new Position(line.number() - 1, text.offsetByCodePoints(0, within));
  }

  static Position end(SourceLine line) {
    return position(line, Integer.MAX_VALUE);
  }

  static int column(String line, Position position) {
    return line.codePointCount(0, before(line, position).length());
  }

  /** Returns the part of a line that comes before a position. */
  static String before(String line, Position position) {
    return line.substring(0, Math.max(0, Math.min(position.getCharacter(), line.length())));
  }
}
