package dev.narc.compiler.translation;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Line;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;

/**
 * Reports markup that was typed with a Chinese or Japanese keyboard, and so would pass for words.
 * Such a sign is taken as meant if the source has it too.
 */
record FullWidthChecker(SourceLine line, String source, Diagnostics diagnostics) {
  private static final String BRACES = "｛﹛｝﹜";
  private static final String BAR = "｜";
  private static final String HASH = "＃";

  void check(List<Line.Piece> pieces) {
    check(pieces, BRACES);
  }

  private void check(List<Line.Piece> pieces, String signs) {
    for (Line.Piece piece : pieces) {
      Runnable visit =
          switch (piece.kind()) {
            case WORDS -> () -> check(((Line.Words) piece).text(), signs);
            case ALTERNATIVES ->
                () -> ((Line.Alternatives) piece).arms().forEach(arm -> check(arm, signs + BAR));
            case SELECTION ->
                () ->
                    ((Line.Selection) piece)
                        .arms()
                        .forEach(arm -> check(arm.pieces(), signs + BAR + HASH));
            case DIRECTIVE ->
                () ->
                    check(
                        Objects.requireNonNullElse(((Line.Directive) piece).text(), List.of()),
                        signs);
            case HASH, VALUE, CALL -> () -> {};
          };
      visit.run();
    }
  }

  private void check(String words, String signs) {
    signs
        .chars()
        .filter(sign -> words.indexOf(sign) >= 0 && source.indexOf(sign) < 0)
        .findFirst()
        .ifPresent(this::report);
  }

  private void report(int sign) {
    int column = line.text().codePointCount(0, line.text().indexOf(sign));
    String typed = Character.toString(sign);
    diagnostics.report(
        new Span(line, column, column + 1),
        Fault.FULL_WIDTH,
        Hint.HALF_WIDTH.with(Normalizer.normalize(typed, Normalizer.Form.NFKC)),
        typed);
  }
}
