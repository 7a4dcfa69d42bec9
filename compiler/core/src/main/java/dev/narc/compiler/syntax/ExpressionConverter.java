package dev.narc.compiler.syntax;

import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Expression.Quantity;
import dev.narc.grammar.NarcLexer;
import dev.narc.grammar.NarcParser;
import dev.narc.grammar.NarcParser.ComparisonContext;
import dev.narc.grammar.NarcParser.ConditionContext;
import dev.narc.grammar.NarcParser.ConjunctionContext;
import dev.narc.grammar.NarcParser.ExpressionContext;
import dev.narc.grammar.NarcParser.FactorContext;
import dev.narc.grammar.NarcParser.NameContext;
import dev.narc.grammar.NarcParser.NumberContext;
import dev.narc.grammar.NarcParser.PathContext;
import dev.narc.grammar.NarcParser.ProductContext;
import dev.narc.runtime.core.text.Caseless;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of one line's names, values and expressions into records. */
record ExpressionConverter(SourceLine line) {
  static Span span(SourceLine line, Token token) {
    int start = token.getStartIndex();
    return new Span(line, start, Math.max(start, token.getStopIndex()) + 1);
  }

  Span span(ParserRuleContext tree) {
    return span(tree.start, tree.stop);
  }

  Span span(Token first, Token last) {
    return new Span(line, first.getStartIndex(), last.getStopIndex() + 1);
  }

  static String text(Token first, Token last) {
    return first.getInputStream().getText(Interval.of(first.getStartIndex(), last.getStopIndex()));
  }

  static <T, R> List<R> map(List<T> converter, Function<T, R> convert) {
    List<R> records = new ArrayList<>(converter.size());
    for (T tree : converter) {
      records.add(convert.apply(tree));
    }
    return List.copyOf(records);
  }

  /** Returns the error for an alternative that the grammar has, and no record stands for. */
  static AssertionError unconverted(ParserRuleContext tree) {
    return new AssertionError("no record for " + tree.getClass().getSimpleName());
  }

  Name name(Token token) {
    return Name.of(token.getText(), span(line, token));
  }

  Name name(NameContext tree) {
    return name(tree.start);
  }

  @Nullable Name optionalName(@Nullable NameContext tree) {
    return tree == null ? null : name(tree);
  }

  List<Name> names(NarcParser.@Nullable NamesContext tree) {
    return tree == null ? List.of() : map(tree.name(), this::name);
  }

  List<Option> options(List<NarcParser.OptionListContext> lists) {
    List<Option> options = new ArrayList<>();
    lists.forEach(list -> options.addAll(map(list.option(), this::option)));
    return List.copyOf(options);
  }

  /** The two ends of a range are two values. The last value may be a name with a dot. */
  Option option(NarcParser.OptionContext tree) {
    List<Expression> values = new ArrayList<>(map(tree.value(), this::value));
    if (tree.number() != null) {
      values.add(number(tree.number()));
    }
    if (tree.member != null) {
      Expression owner = values.remove(values.size() - 1);
      values.add(
          new Expression.Member(owner, name(tree.member), owner.span().through(span(tree.member))));
    }
    return new Option(name(tree.label), List.copyOf(values), span(tree));
  }

  Expression value(NarcParser.ValueContext tree) {
    if (tree.number() != null) {
      return number(tree.number());
    }
    return tree.name() != null ? new Expression.Word(name(tree.name())) : literal(tree.start);
  }

  Quantity number(NumberContext tree) {
    Quantity size = quantity(tree.digits);
    return new Quantity(
        tree.sign == null ? size.value() : -size.value(),
        tree.PERCENT() == null ? size.unit() : "%",
        span(tree));
  }

  Expression.@Nullable Quantity optionalNumber(@Nullable NumberContext tree) {
    return tree == null ? null : number(tree);
  }

  Expression expression(ExpressionContext tree) {
    List<Expression> operands = map(tree.conjunction(), this::conjunction);
    return operands.size() == 1 ? operands.get(0) : new Expression.Or(operands, span(tree));
  }

  private Expression conjunction(ConjunctionContext tree) {
    List<Expression> operands = map(tree.condition(), this::condition);
    return operands.size() == 1 ? operands.get(0) : new Expression.And(operands, span(tree));
  }

  private Expression condition(ConditionContext tree) {
    if (tree.inversion() != null) {
      return new Expression.Not(condition(tree.inversion().condition()), span(tree));
    }
    ComparisonContext comparison = tree.comparison();
    List<Expression> sides =
        map(comparison.sum(), sum -> chain(sum, map(sum.product(), this::product), sum.operators));
    return sides.size() == 1
        ? sides.get(0)
        : new Expression.Comparison(
            sides.get(0), comparison.operator.getText(), sides.get(1), span(tree));
  }

  private Expression product(ProductContext tree) {
    return chain(tree, map(tree.factor(), this::factor), tree.operators);
  }

  private Expression chain(ParserRuleContext tree, List<Expression> operands, List<Token> signs) {
    return operands.size() == 1
        ? operands.get(0)
        : new Expression.Arithmetic(
            operands, String.join("", map(signs, ExpressionConverter::canonical)), span(tree));
  }

  private Expression factor(FactorContext tree) {
    if (tree.negation() != null) {
      return new Expression.Negation(factor(tree.negation().factor()), span(tree));
    }
    return tree.path() != null ? path(tree.path()) : literal(tree.start);
  }

  Expression path(PathContext tree) {
    Expression path;
    if (tree.group() != null) {
      path = new Expression.Group(expression(tree.group().expression()), span(tree.group()));
    } else if (tree.call() != null) {
      path = call(tree.call());
    } else {
      path = new Expression.Word(name(tree.head));
    }
    for (NarcParser.SuffixContext member : tree.suffix()) {
      Span span = span(tree.start, member.stop);
      path =
          member.call() == null
              ? new Expression.Member(path, name(member.name()), span)
              : new Expression.Tie(path, call(member.call()), span);
    }
    return path;
  }

  Expression.Call call(NarcParser.CallContext tree) {
    return new Expression.Call(
        name(tree.name()), map(tree.expression(), this::expression), span(tree));
  }

  @Nullable Expression optionalPath(@Nullable PathContext tree) {
    return tree == null ? null : path(tree);
  }

  Expression literal(Token token) {
    return switch (token.getType()) {
      case NarcLexer.STRING -> new Expression.Quoted(unquote(token), span(line, token));
      case NarcLexer.TRUE, NarcLexer.FALSE ->
          new Expression.Truth(token.getType() == NarcLexer.TRUE, span(line, token));
      default -> quantity(token);
    };
  }

  private Quantity quantity(Token token) {
    String text = token.getText();
    int digits = 0;
    while (digits < text.length() && text.charAt(digits) <= '9') {
      digits++;
    }
    double value = Double.parseDouble(text.substring(0, digits));
    return new Quantity(value, Caseless.fold(text.substring(digits)), span(line, token));
  }

  /** Takes the quotes off a string. A backslash before a quote or a backslash makes it plain. */
  static String unquote(Token token) {
    String quoted = token.getText();
    StringBuilder text = new StringBuilder();
    for (int i = 1; i < quoted.length() - 1; i++) {
      boolean escape = quoted.charAt(i) == '\\' && "\\\"“”„".indexOf(quoted.charAt(i + 1)) >= 0;
      text.append(quoted.charAt(escape ? ++i : i));
    }
    return text.toString();
  }

  /** Returns the tokens of a tree, each in its one spelling, with a space between them. */
  static String canonical(ParserRuleContext tree, List<Token> tokens) {
    List<Token> words = tokens.subList(tree.start.getTokenIndex(), tree.stop.getTokenIndex() + 1);
    return String.join(" ", map(words, ExpressionConverter::canonical));
  }

  /** Returns the one spelling of a token of code, whatever its case, quotes or kind of dash. */
  static String canonical(Token token) {
    return switch (token.getType()) {
      case NarcLexer.MINUS, NarcLexer.DASH -> "-";
      case NarcLexer.STRING -> '"' + Name.keyOf(unquote(token)) + '"';
      default -> Name.keyOf(token.getText());
    };
  }
}
