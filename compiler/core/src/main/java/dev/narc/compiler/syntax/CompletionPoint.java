package dev.narc.compiler.syntax;

import dev.narc.grammar.NarcLexer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;

/**
 * What may be typed at a place in a line. A half-typed line rarely parses, so this goes by the
 * lexer's tokens and mode.
 *
 * @param owner the word before the dot, for a {@link Wanted#MEMBER}
 * @param start the column at which the word being typed starts
 */
public record CompletionPoint(Wanted wanted, String owner, int start) {
  /** The words that follow {@code @}. */
  public static final List<String> KEYWORDS =
      IntStream.rangeClosed(NarcLexer.AT_FOR, NarcLexer.AT_UNKNOWN - 1)
          .mapToObj(type -> NarcLexer.VOCABULARY.getLiteralName(type).replaceAll("['@]", ""))
          .toList();

  /** A sort of word. */
  public enum Wanted {
    NOTHING,
    KEYWORD,
    MODULE,
    SETTING,
    TERM,
    TAG,
    PLACE,
    VALUE,
    MEMBER,
    EVENT,
    SPEAKER,
    ACTION,
    MARK,
    EMOTION,
    BRANCH_OPTION,
    BLOCK_OPTION,
    CONCEPT,
    SIGNAL,
    POINT,
    EXCHANGE,
    NETWORK,
    NODE,
    STYLE
  }

  /** Looks at the end of {@code typed}, which is a line up to the cursor, in a kind of block. */
  public static CompletionPoint after(String typed, Document.Kind block) {
    // With a letter added there is always a word at the cursor, and the lexer says what it is.
    NarcLexer lexer = new NarcLexer(CharStreams.fromString(typed + "x"));
    lexer.removeErrorListeners();
    lexer.inScript = block.isScript();
    lexer.inWeights = block.isWeights() || block == Document.Kind.EXCHANGE;
    List<Token> before = new ArrayList<>(lexer.getAllTokens());
    int column = typed.codePointCount(0, typed.length());
    Token word = before.isEmpty() ? null : before.remove(before.size() - 1);
    if (word == null || word.getStopIndex() != column) {
      return new CompletionPoint(Wanted.NOTHING, "", column);
    }
    int start = word.getStartIndex();
    if (word.getType() == NarcLexer.AT_UNKNOWN) {
      return new CompletionPoint(Wanted.KEYWORD, "", start + 1);
    } else if (word.getType() == NarcLexer.OPEN_MARK) {
      return new CompletionPoint(Wanted.MARK, "", start + 2);
    } else if (word.getType() != NarcLexer.NAME) {
      return new CompletionPoint(Wanted.NOTHING, "", column);
    } else if (lexer._mode == NarcLexer.DIRECTIVE) {
      return new CompletionPoint(
          typeFromEnd(before, 1) == NarcLexer.OPEN_DIRECTIVE ? Wanted.STYLE : Wanted.NOTHING,
          "",
          start);
    } else if (before.isEmpty()) {
      return new CompletionPoint(Wanted.SPEAKER, "", start);
    } else if (typeFromEnd(before, 1) == NarcLexer.DOT && before.size() > 1) {
      return new CompletionPoint(
          Wanted.MEMBER, ExpressionConverter.canonical(before.get(before.size() - 2)), start);
    }
    return new CompletionPoint(
        lexer._mode == NarcLexer.TERMS ? Wanted.TERM : inCode(before), "", start);
  }

  private static Wanted inCode(List<Token> before) {
    int first = before.get(0).getType();
    int last = typeFromEnd(before, 1);
    if (last(before, NarcLexer.OPEN_BRACKET) > last(before, NarcLexer.CLOSE_BRACKET)) {
      return last == NarcLexer.OPEN_BRACKET || last == NarcLexer.COMMA
          ? option(first)
          : Wanted.NOTHING;
    } else if (last == NarcLexer.OPEN_CALL) {
      return Wanted.CONCEPT;
    } else if (last(before, NarcLexer.OPEN_FEEL) > last(before, NarcLexer.CLOSE_BRACE)) {
      return Wanted.EMOTION;
    } else if (last == NarcLexer.OPEN_PAREN
        && before.size() > 1
        && Set.of("times", "since")
            .contains(ExpressionConverter.canonical(before.get(before.size() - 2)))) {
      return Wanted.EVENT;
    } else if (typeFromEnd(before, 2) == NarcLexer.OPEN_THEN) {
      return Wanted.SIGNAL;
    }
    return switch (first) {
      case NarcLexer.TILDE -> inAction(before);
      case NarcLexer.AT_CONCEPT -> Wanted.CONCEPT;
      case NarcLexer.AT_ON, NarcLexer.AT_SIGNAL -> Wanted.SIGNAL;
      case NarcLexer.AT_SCENES -> Wanted.POINT;
      case NarcLexer.AT_WANT, NarcLexer.AT_ACCEPT -> Wanted.EXCHANGE;
      case NarcLexer.AT_GOAL -> Wanted.NETWORK;
      case NarcLexer.AT_USE -> Wanted.MODULE;
      case NarcLexer.AT_SET -> before.size() == 1 ? Wanted.SETTING : Wanted.NOTHING;
      case NarcLexer.AT_NODE -> ifAfter(before, NarcLexer.ARROW, Wanted.NODE);
      case NarcLexer.AT_DEFINE -> ifAfter(before, NarcLexer.ASSIGN, Wanted.VALUE);
      case NarcLexer.AT_EXCHANGE -> ifAfter(before, NarcLexer.IF, Wanted.VALUE);
      case NarcLexer.AT_ACTOR, NarcLexer.AT_PLACE, NarcLexer.AT_SLOT ->
          last == NarcLexer.IN ? Wanted.PLACE : ifAfter(before, NarcLexer.COLON, Wanted.TAG);
      default -> before.get(0).getText().startsWith("@") ? Wanted.NOTHING : Wanted.VALUE;
    };
  }

  private static Wanted option(int first) {
    return switch (first) {
      case NarcLexer.HASHES -> Wanted.BRANCH_OPTION;
      case NarcLexer.AT_TALK, NarcLexer.AT_NODE -> Wanted.EMOTION;
      case NarcLexer.AT_CONCEPT,
          NarcLexer.AT_ON,
          NarcLexer.AT_SCENES,
          NarcLexer.AT_EXCHANGE,
          NarcLexer.AT_TRIGGER,
          NarcLexer.AT_PICK ->
          Wanted.BLOCK_OPTION;
      default -> Wanted.NOTHING;
    };
  }

  private static Wanted inAction(List<Token> before) {
    if (before.size() == 1) {
      return Wanted.ACTION;
    }
    Usage.Argument argument =
        Action.Kind.startingWith(before.get(1).getType())
            .map(kind -> kind.usage().argument(before.size() - 1))
            .orElse(Usage.Argument.NOTHING);
    return switch (argument) {
      case TAGS_OR_RELATIONS -> Wanted.TAG;
      case SIGNAL, CANCELLABLE -> Wanted.SIGNAL;
      default -> Wanted.VALUE;
    };
  }

  private static Wanted ifAfter(List<Token> tokens, int type, Wanted wanted) {
    return last(tokens, type) < 0 ? Wanted.NOTHING : wanted;
  }

  /** Returns the type of the token so many from the end. */
  private static int typeFromEnd(List<Token> tokens, int count) {
    return count > tokens.size() ? Token.INVALID_TYPE : tokens.get(tokens.size() - count).getType();
  }

  private static int last(List<Token> tokens, int type) {
    return tokens.stream().map(Token::getType).toList().lastIndexOf(type);
  }
}
