package dev.narc.compiler.syntax;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.SourceLine;
import dev.narc.grammar.NarcLexer;
import dev.narc.grammar.NarcParser;
import dev.narc.runtime.core.table.Limits;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Runs the grammar over one line after another, stopping at the first mistake in each. */
final class LineParser {
  private final Diagnostics diagnostics;
  private final NarcLexer lexer = new NarcLexer(CharStreams.fromString(""));
  private final BufferedTokenStream stream = new BufferedTokenStream(lexer);
  private final NarcParser parser = new ShallowParser(stream);

  LineParser(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    lexer.removeErrorListeners();
    parser.removeErrorListeners();
    parser.setErrorHandler(new BailErrorStrategy());
    parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
  }

  /** Returns the tree of a line of source, or null after reporting why there is none. */
  NarcParser.@Nullable LineContext line(SourceLine line, boolean inScript, boolean inWeights) {
    lexer.inScript = inScript;
    lexer.inWeights = inWeights;
    return parse(line, NarcLexer.DEFAULT_MODE, NarcParser::line);
  }

  /** Returns the tree of a command, or null after reporting why there is none. */
  NarcParser.@Nullable CommandLineContext command(SourceLine line) {
    return parse(line, NarcLexer.CODE, NarcParser::commandLine);
  }

  NarcParser.@Nullable TranslationContext translation(SourceLine line) {
    return parse(line, NarcLexer.TEXT, NarcParser::translation);
  }

  /** Returns all the tokens of the last line, even one that could not be parsed. */
  List<Token> tokens() {
    stream.fill();
    return stream.getTokens();
  }

  boolean isName(String text) {
    start(text, NarcLexer.CODE);
    try {
      return parser.name().getText().equals(text);
    } catch (ParseCancellationException e) {
      return false;
    }
  }

  private <T> @Nullable T parse(SourceLine line, int mode, Function<NarcParser, T> rule) {
    start(line.text(), mode);
    try {
      return rule.apply(parser);
    } catch (TooDeep e) {
      diagnostics.report(
          ExpressionConverter.span(line, e.token), Fault.TOO_DEEP, Hint.FLATTEN.with(), e.what);
    } catch (ParseCancellationException e) {
      Token unexpected =
          e.getCause() instanceof RecognitionException cause
              ? cause.getOffendingToken()
              : parser.getCurrentToken();
      diagnostics.add(
          new SyntaxErrorExplainer(line, tokens(), unexpected, mode == NarcLexer.CODE).explain());
    }
    return null;
  }

  private void start(String text, int mode) {
    lexer.setInputStream(CharStreams.fromString(text));
    lexer.mode(mode);
    stream.setTokenSource(lexer);
    parser.setTokenStream(stream);
  }

  private static final class TooDeep extends RuntimeException {
    final Token token;
    final String what;

    TooDeep(Token token, String what) {
      super(what, null, false, false);
      this.token = token;
      this.what = what;
    }
  }

  /** Refuses deep nesting on the way down, before it can overflow the stack. */
  private static final class ShallowParser extends NarcParser {
    ShallowParser(BufferedTokenStream stream) {
      super(stream);
    }

    @Override
    public void enterRule(ParserRuleContext node, int state, int rule) {
      super.enterRule(node, state, rule);
      String what = nesting(rule);
      if (what == null) {
        return;
      }
      int depth = 0;
      for (RuleContext outer = node; outer != null; outer = outer.parent) {
        depth += what.equals(nesting(outer.getRuleIndex())) ? 1 : 0;
      }
      if (depth > Limits.NESTING) {
        throw new TooDeep(node.start, what);
      }
    }

    private static @Nullable String nesting(int rule) {
      return switch (rule) {
        case RULE_markup -> "braces";
        case RULE_group, RULE_call, RULE_inversion, RULE_negation -> "expressions";
        default -> null;
      };
    }
  }
}
