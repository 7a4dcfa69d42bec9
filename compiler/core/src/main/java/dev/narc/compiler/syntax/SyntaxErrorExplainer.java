package dev.narc.compiler.syntax;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.grammar.NarcLexer;
import dev.narc.runtime.core.text.Caseless;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Works out, from a line's tokens and the one that the parser stopped at, what a writer did. */
final class SyntaxErrorExplainer {

  private static final Hint.Advice ANY_DECLARATION =
      Hint.DECLARATIONS.with(Spelling.list(SyntaxExamples.DECLARATIONS));

  private static final Set<Integer> WITH_OWN_OPTIONS =
      Set.of(
          NarcLexer.AT_VAR,
          NarcLexer.AT_POINT,
          NarcLexer.AT_SLOT,
          NarcLexer.AT_ACTION,
          NarcLexer.AT_ACTOR,
          NarcLexer.AT_NETWORK,
          NarcLexer.AT_RELATION,
          NarcLexer.AT_EMOTION,
          NarcLexer.AT_EXCHANGE,
          NarcLexer.AT_TALK,
          NarcLexer.AT_NODE);
  private static final Set<Integer> SPOKEN_STARTS =
      Set.of(NarcLexer.NAME, NarcLexer.COLON, NarcLexer.UNKNOWN);
  private static final Set<Integer> RESERVED =
      Set.of(
          NarcLexer.IF,
          NarcLexer.AND,
          NarcLexer.OR,
          NarcLexer.NOT,
          NarcLexer.TRUE,
          NarcLexer.FALSE,
          NarcLexer.TO,
          NarcLexer.FOR);

  private final SourceLine line;
  private final List<Token> tokens;
  private final Token first;
  private final Token unexpected;
  private final boolean inCommand;

  SyntaxErrorExplainer(SourceLine line, List<Token> tokens, Token unexpected, boolean inCommand) {
    this.line = line;
    this.tokens = tokens;
    this.first = tokens.get(inCommand && tokens.get(0).getType() == NarcLexer.GREATER ? 1 : 0);
    this.unexpected = unexpected;
    this.inCommand = inCommand;
  }

  Diagnostic explain() {
    String text = unexpected.getText();
    return switch (unexpected.getType()) {
      case NarcLexer.AT_UNKNOWN -> {
        Hint.Advice advice =
            Spelling.nearestOr(Caseless.fold(text), SyntaxExamples.DECLARATIONS, ANY_DECLARATION);
        yield at(unexpected, Fault.UNKNOWN_DECLARATION, advice, text);
      }
      case NarcLexer.MARK_IN_ARM -> at(unexpected, Fault.MISPLACED_MARK, Hint.MARK_AT_END.with());
      case NarcLexer.STRAY_BRACE -> at(unexpected, Fault.UNEXPECTED, Hint.ESCAPE.with("}"), "`}`");
      case NarcLexer.OPEN_STRING -> at(unexpected, Fault.UNCLOSED, Hint.CLOSE_IT.with("\""), "\"");
      default -> explainByPosition();
    };
  }

  private Diagnostic explainByPosition() {
    String word = Caseless.fold(first.getText());
    if (inCommand && !CommandKind.WORDS.contains(word) && !startsCall(first)) {
      return at(
          first,
          Fault.UNKNOWN_NAME,
          first.getType() == NarcLexer.NUMBER
              ? Hint.CHOOSE_BY_NUMBER.with(word)
              : Spelling.amongWords(word, CommandKind.WORDS),
          "command",
          first.getText());
    }
    if (!inCommand && SPOKEN_STARTS.contains(first.getType()) && unexpected.getTokenIndex() <= 1) {
      return noSpeaker();
    }
    if (first.getType() == NarcLexer.TILDE && isUnknownAction(tokens.get(1))) {
      return at(tokens.get(1), Fault.UNEXPECTED, actionAdvice(), quoted(tokens.get(1).getText()));
    }
    Token unclosed = openAt(tokens.size()).peek();
    if (unclosed != null && isBrace(unclosed) && !hasOpenString()) {
      return at(unclosed, Fault.UNCLOSED, Hint.CLOSE_OR_ESCAPE.with(), "{");
    }
    if (unexpected.getType() != Token.EOF) {
      return at(unexpected, Fault.UNEXPECTED, advice(), quoted(unexpected.getText().strip()));
    }
    if (unclosed == null) {
      return at(unexpected, Fault.ENDS_EARLY, form());
    }
    String closer = unclosed.getType() == NarcLexer.OPEN_PAREN ? ")" : "]";
    return at(unclosed, Fault.UNCLOSED, Hint.CLOSE_IT.with(closer), unclosed.getText());
  }

  private boolean startsCall(Token token) {
    return token != unexpected
        && tokens.get(token.getTokenIndex() + 1).getType() == NarcLexer.OPEN_PAREN;
  }

  private boolean isUnknownAction(Token word) {
    return word.getType() != Token.EOF && !isActionWord(word) && !startsCall(word);
  }

  private static boolean isActionWord(Token token) {
    return Action.WORDS.contains(Caseless.fold(token.getText()));
  }

  /** Guesses at what an unknown word after the tilde was meant as. */
  private Hint.Advice actionAdvice() {
    Token word = tokens.get(1);
    String typed = Caseless.fold(word.getText());
    Optional<String> meant =
        Set.of("goto", "jump").contains(typed)
            ? Optional.of("go")
            : Spelling.nearest(typed, Action.WORDS);
    if (word.getType() != NarcLexer.NAME || meant.isPresent()) {
      return meant.map(Hint.DID_YOU_MEAN::with).orElse(SyntaxExamples.anyAction());
    }
    return switch (tokens.get(2).getType()) {
      case NarcLexer.DOT, NarcLexer.ASSIGN, NarcLexer.PLUS_ASSIGN, NarcLexer.MINUS_ASSIGN ->
          Hint.ADD_SET.with();
      case NarcLexer.STRING, Token.EOF -> Hint.ADD_PARENTHESES.with(word.getText());
      default -> SyntaxExamples.anyAction();
    };
  }

  private Diagnostic noSpeaker() {
    String text = line.text().strip();
    Span whole = new ExpressionConverter(line).span(first, tokens.get(tokens.size() - 2));
    if (text.startsWith("*") || text.startsWith("->") || text.startsWith("[timeout")) {
      String rest = text.substring(text.startsWith("->") ? 2 : 1).strip();
      Hint.Advice advice =
          text.startsWith("[")
              ? Hint.AFTER_FOR_TIMEOUT.with()
              : text.startsWith("->") && Name.isValid(rest)
                  ? Hint.GO_ON.with(rest)
                  : Hint.REPLY_FORM.with();
      return new Diagnostic(Fault.NO_SPEAKER, whole, List.of(), advice);
    }
    Hint hint = unexpected.getText().equals("(") ? Hint.DIRECTION_AS_NOTE : Hint.SPEAKER_OR_BAR;
    if (Set.of("+", "-").contains(first.getText())) {
      hint = Hint.SPEAKER_OR_WANT;
    }
    boolean isAction = Action.WORDS.contains(first.getText());

    return new Diagnostic(
        Fault.NO_SPEAKER, whole, List.of(), (isAction ? Hint.SPEAKER_OR_TILDE : hint).with());
  }

  private Hint.Advice advice() {
    String text = unexpected.getText();
    int type = unexpected.getType();
    String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
    if (type == NarcLexer.UNKNOWN && !plain.equals(text) && plain.matches("\\p{Punct}")) {
      return Hint.TYPE_INSTEAD.with(plain);
    }
    Token before = tokens.get(Math.max(0, unexpected.getTokenIndex() - 1));
    if (type == NarcLexer.IF && before.getType() == NarcLexer.OPEN_VALUE) {
      return SyntaxExamples.of(NarcLexer.OPEN_IF, inCommand);
    }
    if (type == NarcLexer.COLON
        && unexpected.getTokenIndex() >= 2
        && tokens.get(unexpected.getTokenIndex() - 2).getType() == NarcLexer.OPEN_VALUE) {
      return Hint.STAR_FOR_STYLE.with();
    }
    if (type == NarcLexer.NAME && before.getText().equals("seen")) {
      return Hint.SEEN_FORM.with(text);
    }
    if (type == NarcLexer.NAME
        && inCommand
        && first.getType() == NarcLexer.WAIT
        && !text.matches("(milli)?sec.*|min.*|hours?|ms|[shd]")) {
      return Hint.WAIT_FOR_CLOCK.with();
    }
    if (first.getType() == NarcLexer.HASHES
        && line.text().contains(before.getText() + "_" + text)
        && Character.isDigit(text.charAt(0))) {
      return Hint.HYPHEN_IN_NAME.with();
    }
    if (RESERVED.contains(type) && followsNameOpener()) {
      return Hint.KEPT_WORD.with(text);
    }
    if (!isInExpression()) {
      boolean inTerms =
          first.getType() == NarcLexer.HASHES && openAt(unexpected.getTokenIndex()).isEmpty();
      return inTerms && Set.of(",", "!", "?", "&", "+").contains(text)
          ? Hint.JOIN_TERMS.with()
          : form();
    }
    return switch (text) {
      case "<", "<=", ">", ">=", "==", "!=" -> Hint.ONE_COMPARISON.with();
      case "=" -> Hint.TYPE_INSTEAD.with("==");
      case "&" -> Hint.TYPE_INSTEAD.with("and");
      case "|" ->
          openAt(unexpected.getTokenIndex()).isEmpty() ? Hint.TYPE_INSTEAD.with("or") : form();
      case "!" -> Hint.TYPE_INSTEAD.with("not");
      case "'", "‘", "’" -> Hint.DOUBLE_QUOTES.with();
      default -> type == NarcLexer.DASH ? Hint.SPACED_MINUS.with() : form();
    };
  }

  /** Returns the form of the innermost brace or bracket around the offender, or of the line. */
  private Hint.Advice form() {
    for (Token opener : openAt(unexpected.getTokenIndex())) {
      if (opener.getType() != NarcLexer.OPEN_PAREN && !WITH_OWN_OPTIONS.contains(first.getType())) {
        return SyntaxExamples.of(opener.getType(), inCommand);
      }
    }
    boolean isAction = first.getType() == NarcLexer.TILDE && isActionWord(tokens.get(1));
    return SyntaxExamples.of(isAction ? tokens.get(1).getType() : first.getType(), inCommand);
  }

  private boolean isInExpression() {
    boolean inside = false;
    for (Token token : tokens.subList(0, unexpected.getTokenIndex())) {
      switch (token.getType()) {
        case NarcLexer.IF,
            NarcLexer.PRINT,
            NarcLexer.WEIGHT_SIGN,
            NarcLexer.OPEN_VALUE,
            NarcLexer.OPEN_IF,
            NarcLexer.OPEN_SELECTION ->
            inside = true;
        case NarcLexer.ASSIGN, NarcLexer.PLUS_ASSIGN, NarcLexer.MINUS_ASSIGN -> inside = true;
        case NarcLexer.OPEN_BRACKET, NarcLexer.OPEN_DIRECTIVE, NarcLexer.CLOSE_BRACE ->
            inside = false;
        default -> {}
      }
    }
    return inside;
  }

  private boolean followsNameOpener() {
    Token before = tokens.get(unexpected.getTokenIndex() - 1);
    return (before == first && first.getType() != NarcLexer.TILDE)
        || Set.of(NarcLexer.COMMA, NarcLexer.COLON, NarcLexer.DOT).contains(before.getType());
  }

  private boolean hasOpenString() {
    return unexpected.getType() != Token.EOF
        && tokens.stream().anyMatch(token -> token.getType() == NarcLexer.OPEN_STRING);
  }

  /** Returns the braces, brackets and parentheses that are open at a token, innermost first. */
  private Deque<Token> openAt(int index) {
    Deque<Token> open = new ArrayDeque<>();
    for (Token token : tokens.subList(0, index)) {
      int type = token.getType();
      if (isBrace(token) || type == NarcLexer.OPEN_PAREN || type == NarcLexer.OPEN_BRACKET) {
        open.push(token);
      } else if (type == NarcLexer.CLOSE_BRACE) {
        Token closed;
        do {
          closed = open.poll();
        } while (closed != null && !isBrace(closed));
      } else if ((type == NarcLexer.CLOSE_PAREN || type == NarcLexer.CLOSE_BRACKET)
          && !open.isEmpty()
          && !isBrace(open.element())) {
        open.pop();
      }
    }
    return open;
  }

  private static boolean isBrace(Token token) {
    return switch (token.getType()) {
      case NarcLexer.OPEN_VALUE,
          NarcLexer.OPEN_CALL,
          NarcLexer.OPEN_ALTERNATIVES,
          NarcLexer.OPEN_SELECTION,
          NarcLexer.OPEN_DIRECTIVE,
          NarcLexer.OPEN_MARK,
          NarcLexer.OPEN_FEEL,
          NarcLexer.OPEN_THEN,
          NarcLexer.OPEN_IF,
          NarcLexer.OPEN_LABEL,
          NarcLexer.OPEN_TEXT_MARK ->
          true;
      default -> false;
    };
  }

  private static String quoted(String text) {
    int kind = text.isEmpty() ? Character.OTHER_SYMBOL : Character.getType(text.codePointAt(0));
    return kind == Character.CONTROL || kind == Character.FORMAT
        ? String.format(Locale.ROOT, "the invisible character U+%04X", text.codePointAt(0))
        : "`" + text + "`";
  }

  private Diagnostic at(Token token, Fault fault, Hint.Advice advice, String... arguments) {
    return new Diagnostic(fault, ExpressionConverter.span(line, token), List.of(arguments), advice);
  }
}
