package dev.narc.compiler.syntax;

import dev.narc.grammar.NarcLexer;
import dev.narc.runtime.words.TextChange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;

/**
 * Spells a line as it would have been typed without its styles. Ids are derived from that, so the
 * spelling must never change. Changes to the text, such as <code>{*cap: …}</code>, stay.
 */
public final class StyleRemover {

  /** A token that stays, with the spaces that the lexer skipped before it. */
  private static final class Kept {
    final int type;
    final String text;

    /** The braces that it stands in, opens or closes. */
    final Braces braces;

    boolean followsStyle;
    boolean precedesStyle;

    Kept(int type, String text, Braces braces) {
      this.type = type;
      this.text = text;
      this.braces = braces;
    }
  }

  /** A pair of braces that stays, by the positions of its tokens among those kept. */
  private static final class Braces {
    int first = -1;
    int last = Integer.MAX_VALUE - 1;
  }

  private final List<Kept> kept = new ArrayList<>();

  /** For each brace that is open, innermost first, whether it is a style's. */
  private final Deque<Boolean> isStyle = new ArrayDeque<>();

  /** The open braces that stay, innermost first, and last a pair that stands for the line. */
  private final Deque<Braces> open = new ArrayDeque<>(List.of(new Braces()));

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
    return IntStream.range(0, remover.kept.size())
        .filter(at -> !remover.onlyPartsStyle(at))
        .mapToObj(at -> remover.kept.get(at).text)
        .collect(Collectors.joining())
        .strip();
  }

  /**
   * Takes a token, its text with the spaces that the lexer skipped before it, and the next one's.
   */
  private void take(Token token, String text, String next) {
    int type = token.getType();
    boolean opens = token.getText().startsWith("{");
    boolean isSpare = type == NarcLexer.SPACES && (afterColon || (afterStyle && endsInSpace()));
    boolean opensStyle =
        type == NarcLexer.OPEN_DIRECTIVE && TextChange.named(Name.keyOf(next)) == null;
    boolean closesStyle = type == NarcLexer.CLOSE_BRACE && Objects.equals(isStyle.poll(), true);
    if (opens) {
      isStyle.push(opensStyle);
    }
    boolean followsStyle = afterStyle;
    afterColon = inOpening && type == NarcLexer.COLON;
    afterStyle = inOpening || opensStyle || closesStyle || isSpare;
    inOpening = (inOpening || opensStyle) && !afterColon && !closesStyle;
    if (!afterStyle) {
      keep(type, text, opens).followsStyle = followsStyle;
    } else if (!kept.isEmpty()) {
      // Of two spaces around a style, the one that stays was there without it.
      kept.get(kept.size() - 1).precedesStyle = !isSpare;
    }
  }

  private Kept keep(int type, String text, boolean opens) {
    if (opens) {
      open.push(new Braces());
      open.element().first = kept.size();
    }
    Kept token = new Kept(type, text, open.element());
    if (type == NarcLexer.CLOSE_BRACE && open.size() > 1) {
      open.pop().last = kept.size();
    }
    kept.add(token);
    return token;
  }

  private boolean endsInSpace() {
    return kept.isEmpty() || kept.get(kept.size() - 1).text.endsWith(" ");
  }

  /**
   * Whether a token is a space that only parts a style from the words of an arm, as in <code>
   * Oh, {~{*face glad} hi|ho}</code>. It is not shown, since there is another beyond the braces.
   */
  private boolean onlyPartsStyle(int at) {
    Kept token = kept.get(at);
    return token.type == NarcLexer.SPACES
        && ((token.followsStyle && isSpaceBeyondEdge(at, -1))
            || (token.precedesStyle && isSpaceBeyondEdge(at, 1)));
  }

  /**
   * Whether the next token one way is an edge, past whose braces comes a space or an end of the
   * line.
   */
  private boolean isSpaceBeyondEdge(int from, int step) {
    int edge = step < 0 ? NarcLexer.OPEN_ALTERNATIVES : NarcLexer.CLOSE_BRACE;
    int at = from + step;
    while (has(at)
        && kept.get(at).braces.first >= 0
        && (kept.get(at).type == edge || kept.get(at).type == NarcLexer.BAR)) {
      Braces braces = kept.get(at).braces;
      at = (step < 0 ? braces.first : braces.last) + step;
    }
    return at != from + step && (!has(at) || kept.get(at).type == NarcLexer.SPACES);
  }

  private boolean has(int at) {
    return at >= 0 && at < kept.size();
  }
}
