package dev.narc.compiler.syntax;

import dev.narc.grammar.NarcParser;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Turns the parse trees of actions into records. */
record ActionTrees(Trees trees) {
  Document.Deed deed(NarcParser.StepContext tree, List<Token> tokens) {
    Action action = tree.action() != null ? action(tree.action()) : plain(tree);
    return new Document.Deed(
        action,
        trees.options(tree.optionList()),
        Trees.canonical(tree, tokens),
        trees.span(tokens.get(0), tree.stop));
  }

  Action action(NarcParser.ActionContext tree) {
    if (tree instanceof NarcParser.PlainActionContext) {
      return plain(tree);
    } else if (tree instanceof NarcParser.SetActionContext set) {
      return new Action.Assign(
          trees.path(set.path()),
          set.MINUS_ASSIGN() == null ? set.operator.getText().charAt(0) : '-',
          trees.expression(set.expression()),
          trees.optionalNumber(set.number()));
    } else if (tree instanceof NarcParser.TagActionContext tag) {
      return new Action.Tag(
          true,
          trees.path(tag.holder),
          trees.names(tag.names()),
          trees.optionalPath(tag.other),
          trees.optionalNumber(tag.number()));
    } else if (tree instanceof NarcParser.UntagActionContext untag) {
      return new Action.Tag(
          false,
          trees.path(untag.holder),
          trees.names(untag.names()),
          trees.optionalPath(untag.other),
          null);
    } else if (tree instanceof NarcParser.SignalActionContext signal) {
      return signal(signal.raising());
    } else if (tree instanceof NarcParser.CancelActionContext cancel) {
      return new Action.Cancel(trees.name(cancel.name()), trees.optionalPath(cancel.path()));
    } else if (tree instanceof NarcParser.EngineActionContext engine) {
      return new Action.Perform(trees.call(engine.call()));
    }
    throw Trees.unconverted(tree);
  }

  /** Converts a word and its operands, of which any paths come before any numbers. */
  private Action plain(ParserRuleContext tree) {
    List<Expression> operands =
        new ArrayList<>(Trees.map(tree.getRuleContexts(NarcParser.PathContext.class), trees::path));
    operands.addAll(Trees.map(tree.getRuleContexts(NarcParser.NumberContext.class), trees::number));
    return new Action.Plain(
        Action.Kind.startingWith(tree.start.getType()).orElseThrow(() -> Trees.unconverted(tree)),
        List.copyOf(operands));
  }

  Action.Signal signal(NarcParser.RaisingContext tree) {
    List<NarcParser.ArgumentContext> arguments =
        tree.arguments() == null ? List.of() : tree.arguments().argument();
    return new Action.Signal(
        trees.path(tree.on),
        trees.name(tree.name()),
        trees.optionalPath(tree.target),
        Trees.map(
            arguments,
            each ->
                new Action.Argument(trees.name(each.name()), trees.expression(each.expression()))));
  }
}
