package dev.narc.compiler.syntax;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.grammar.NarcParser;
import java.util.List;
import java.util.Optional;

/** Parses translated lines, which are spoken text and nothing else. */
public final class TranslationParser {
  private final Diagnostics diagnostics;
  private final LineParser parser;

  public TranslationParser(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    this.parser = new LineParser(diagnostics);
  }

  /** Returns the pieces of a trimmed line, or nothing after reporting why it is wrong. */
  public Optional<List<Line.Piece>> parse(SourceLine line) {
    NarcParser.TranslationContext tree = parser.translation(line);
    if (tree == null) {
      return Optional.empty();
    }
    ExpressionConverter converter = new ExpressionConverter(line);
    int end = tree.text().stop.getStopIndex() + 1;
    int length = line.text().codePointCount(0, line.text().length());
    if (!tree.text().mark().isEmpty()) {
      diagnostics.report(
          converter.span(tree.text().mark(0)),
          Fault.NOT_IN_TRANSLATION,
          Hint.MARKS_STAY.with(),
          "a mark");
    } else if (end < length) {
      diagnostics.report(
          new Span(line, end, length),
          Fault.NOT_IN_TRANSLATION,
          Hint.ESCAPE_SLASHES.with(),
          "a comment");
    } else {
      return Optional.of(new TextConverter(converter).line(tree.text()).pieces());
    }
    return Optional.empty();
  }
}
