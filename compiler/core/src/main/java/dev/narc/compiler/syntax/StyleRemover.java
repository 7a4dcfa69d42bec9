package dev.narc.compiler.syntax;

import dev.narc.grammar.NarcLexer;
import dev.narc.runtime.words.TextChange;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;

/**
 * Spells a line as it would have been typed without its styles. Ids are derived from that, so the
 * spelling must never change. Changes to the text, such as <code>{*cap: …}</code>, stay.
 */
public final class StyleRemover {
  private final StringBuilder kept = new StringBuilder();

  /** For each brace that is open, innermost first, whether it is a style's. */
  private final Deque<Boolean> braces = new ArrayDeque<>();

  private boolean inOpening;
  private boolean afterColon;

  /** Whether a style has been removed since the last token that was kept. */
  private boolean afterStyle;

  private StyleRemover() {}

  /** Takes the text of a line without its marks. It need not be valid. */
  public static String remove(String typed) {
    if (!typed.contains("{*")) {
      return typed;
    }
    CharStream input = CharStreams.fromString(typed);
    NarcLexer lexer = new NarcLexer(input);
    lexer.removeErrorListeners();
    // In this mode two slashes start no comment, and a line that has lost its marks can hold them.
    lexer.mode(NarcLexer.ARM);
    List<? extends Token> tokens = lexer.getAllTokens();
    StyleRemover remover = new StyleRemover();
    for (int i = 0; i < tokens.size(); i++) {
      int start = i == 0 ? 0 : tokens.get(i - 1).getStopIndex() + 1;
      String next = i + 1 < tokens.size() ? tokens.get(i + 1).getText() : "";
      remover.take(
          tokens.get(i), input.getText(Interval.of(start, tokens.get(i).getStopIndex())), next);
    }
    return remover.kept.toString().strip();
  }

  /**
   * Takes a token, its text with the spaces that the lexer skipped before it, and the next one's.
   */
  private void take(Token token, String text, String next) {
    int type = token.getType();
    boolean isSpare = type == NarcLexer.SPACES && (afterColon || (afterStyle && endsInSpace()));
    boolean opensStyle =
        type == NarcLexer.OPEN_DIRECTIVE && TextChange.named(Name.keyOf(next)) == null;
    boolean closesStyle = type == NarcLexer.CLOSE_BRACE && Objects.equals(braces.poll(), true);
    if (token.getText().startsWith("{")) {
      braces.push(opensStyle);
    }
    afterColon = inOpening && type == NarcLexer.COLON;
    afterStyle = inOpening || opensStyle || closesStyle || isSpare;
    inOpening = (inOpening || opensStyle) && !afterColon && !closesStyle;
    if (!afterStyle) {
      kept.append(text);
    }
  }

  private boolean endsInSpace() {
    return kept.isEmpty() || kept.charAt(kept.length() - 1) == ' ';
  }
}
