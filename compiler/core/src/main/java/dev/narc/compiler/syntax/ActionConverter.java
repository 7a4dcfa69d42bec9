package dev.narc.compiler.syntax;

import dev.narc.grammar.NarcParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of actions into records. */
record ActionConverter(ExpressionConverter converter) {
  Document.ActionStep step(NarcParser.StepContext tree, List<Token> tokens) {
    Action action =
        tree.action() != null
            ? action(tree.action())
            : tree.GO() != null
                ? new Action.Go(converter.name(tree.name()), arguments(tree.arguments()))
                : plain(Action.Kind.startingWith(tree.start.getType()), tree);
    return new Document.ActionStep(
        action,
        converter.options(tree.optionList()),
        ExpressionConverter.canonical(tree, tokens),
        converter.span(tokens.get(0), tree.stop));
  }

  Action action(NarcParser.ActionContext tree) {
    if (tree instanceof NarcParser.PlainActionContext plain) {
      return plain(Action.Kind.of(plain), tree);
    } else if (tree instanceof NarcParser.SetActionContext set) {
      return new Action.Assign(
          converter.path(set.path()),
          set.MINUS_ASSIGN() == null ? set.operator.getText().charAt(0) : '-',
          converter.expression(set.expression()),
          lasting(set.lasting()));
    } else if (tree instanceof NarcParser.TagActionContext tag) {
      return new Action.Tag(
          true,
          converter.path(tag.holder),
          converter.names(tag.names()),
          converter.optionalPath(tag.other),
          lasting(tag.lasting()));
    } else if (tree instanceof NarcParser.UntagActionContext untag) {
      return new Action.Tag(
          false,
          converter.path(untag.holder),
          converter.names(untag.names()),
          converter.optionalPath(untag.other),
          List.of());
    } else if (tree instanceof NarcParser.SignalActionContext signal) {
      return signal(signal.raising());
    } else if (tree instanceof NarcParser.CancelActionContext cancel) {
      return new Action.Cancel(
          converter.name(cancel.name()), converter.optionalPath(cancel.path()));
    } else if (tree instanceof NarcParser.EngineActionContext engine) {
      return new Action.Perform(converter.call(engine.call()));
    }
    throw ExpressionConverter.unconverted(tree);
  }

  /** Converts a word and its operands, of which any paths come before any numbers. */
  private Action plain(Optional<Action.Kind> kind, ParserRuleContext tree) {
    List<Expression> operands =
        new ArrayList<>(
            ExpressionConverter.map(
                tree.getRuleContexts(NarcParser.PathContext.class), converter::path));
    operands.addAll(
        ExpressionConverter.map(
            tree.getRuleContexts(NarcParser.NumberContext.class), converter::number));
    return new Action.Plain(
        kind.orElseThrow(() -> ExpressionConverter.unconverted(tree)), List.copyOf(operands));
  }

  /** Returns nothing, a duration, or a number and the name of a clock. */
  private List<Expression> lasting(NarcParser.@Nullable LastingContext tree) {
    if (tree == null) {
      return List.of();
    }
    Expression amount = converter.number(tree.number());
    return tree.clock == null
        ? List.of(amount)
        : List.of(amount, new Expression.Word(converter.name(tree.clock)));
  }

  Action.Signal signal(NarcParser.RaisingContext tree) {
    return new Action.Signal(
        converter.path(tree.on),
        converter.name(tree.name()),
        converter.optionalPath(tree.target),
        arguments(tree.arguments()));
  }

  private List<Action.Argument> arguments(NarcParser.@Nullable ArgumentsContext tree) {
    return tree == null
        ? List.of()
        : ExpressionConverter.map(
            tree.argument(),
            each ->
                new Action.Argument(
                    converter.name(each.name()), converter.expression(each.expression())));
  }
}
