package dev.narc.compiler.syntax;

import dev.narc.compiler.syntax.TextRun.Kind;
import dev.narc.grammar.NarcLexer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;

/**
 * Splits one line into {@link TextRun}s. It reads only tokens, so it takes a translation that has
 * mistakes too.
 */
final class TextRunSplitter {
  private final int[] points;
  private final List<? extends Token> tokens;
  private final List<TextRun> runs = new ArrayList<>();

  /** The token types of the open braces that hold text, innermost first. */
  private final Deque<Integer> open = new ArrayDeque<>();

  /** The index of the next token. */
  private int next;

  /** How many code points the runs so far hold. */
  private int done;

  TextRunSplitter(String line) {
    NarcLexer lexer = new NarcLexer(CharStreams.fromString(line));
    lexer.removeErrorListeners();
    lexer.mode(NarcLexer.TEXT);
    this.tokens = lexer.getAllTokens();
    this.points = line.codePoints().toArray();
  }

  /** Returns the runs, or nothing if the braces do not match or the line has a mark. */
  Optional<List<TextRun>> split() {
    while (next < tokens.size()) {
      if (!read(tokens.get(next++))) {
        return Optional.empty();
      }
    }
    addUpTo(Kind.WORDS, points.length);
    return open.isEmpty() ? Optional.of(runs) : Optional.empty();
  }

  /** Reads what starts with a token, and returns whether it is sound. */
  private boolean read(Token token) {
    switch (token.getType()) {
      case NarcLexer.WORDS, NarcLexer.SPACES -> {}
      case NarcLexer.ESCAPE -> add(Kind.ESCAPE, token);
      case NarcLexer.HASH -> {
        if (open.contains(NarcLexer.OPEN_SELECTION)) {
          add(Kind.PLACEHOLDER, token);
        }
      }
      case NarcLexer.OPEN_VALUE, NarcLexer.OPEN_CALL -> {
        skipCode();
        add(Kind.PLACEHOLDER, token);
        return lastType() == NarcLexer.CLOSE_BRACE;
      }
      case NarcLexer.OPEN_ALTERNATIVES -> open(Kind.OPEN_ARMS, token);
      case NarcLexer.OPEN_SELECTION -> {
        return readSelection(token);
      }
      case NarcLexer.OPEN_DIRECTIVE -> {
        return readStyle(token);
      }
      case NarcLexer.BAR -> {
        return readBar(token);
      }
      case NarcLexer.CLOSE_BRACE ->
          add(open.pop() == NarcLexer.OPEN_DIRECTIVE ? Kind.CLOSE_STYLE : Kind.CLOSE_ARMS, token);
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean readStyle(Token start) {
    skipCode();
    if (lastType() == NarcLexer.COLON) {
      skipSpaces();
      open(Kind.OPEN_STYLE, start);
      return true;
    }
    add(Kind.POINT, start);
    return lastType() == NarcLexer.CLOSE_BRACE;
  }

  /**
   * Reads a selection's subject and its first key as two runs, so that the first arm can be dropped
   * like any other.
   */
  private boolean readSelection(Token start) {
    int first = next;
    skipCode();
    if (lastType() != NarcLexer.COLON || next - first < 3) {
      return false;
    }
    addUpTo(Kind.WORDS, start.getStartIndex());
    addUpTo(Kind.OPEN_ARMS, tokens.get(next - 2).getStartIndex());
    open.push(start.getType());
    addKey();
    return true;
  }

  private boolean readBar(Token bar) {
    if (open.element() == NarcLexer.OPEN_ALTERNATIVES) {
      add(Kind.ARM, bar);
    } else if (open.element() == NarcLexer.OPEN_SELECTION) {
      Token before = tokens.get(next - 2);
      int key = next;
      skipCode();
      if (lastType() != NarcLexer.COLON) {
        return false;
      }
      addUpTo(Kind.WORDS, (before.getType() == NarcLexer.SPACES ? before : bar).getStartIndex());
      addUpTo(Kind.ARM, tokens.get(key).getStartIndex());
      addKey();
    }
    return true;
  }

  private void addKey() {
    skipSpaces();
    addUpTo(Kind.ARM, lastEnd());
  }

  /** Passes over code, and over the colon or the closing brace that ends it. */
  private void skipCode() {
    while (next < tokens.size()) {
      next++;
      if (lastType() == NarcLexer.COLON || lastType() == NarcLexer.CLOSE_BRACE) {
        return;
      }
    }
  }

  private void skipSpaces() {
    if (next < tokens.size() && tokens.get(next).getType() == NarcLexer.SPACES) {
      next++;
    }
  }

  private void open(Kind kind, Token start) {
    add(kind, start);
    open.push(start.getType());
  }

  /** Adds any words before {@code start}, and then a run from it through the last token read. */
  private void add(Kind kind, Token start) {
    addUpTo(Kind.WORDS, start.getStartIndex());
    addUpTo(kind, lastEnd());
  }

  private void addUpTo(Kind kind, int end) {
    if (end > done) {
      runs.add(new TextRun(kind, new String(points, done, end - done)));
      done = end;
    }
  }

  private int lastType() {
    return tokens.get(next - 1).getType();
  }

  private int lastEnd() {
    return tokens.get(next - 1).getStopIndex() + 1;
  }
}
