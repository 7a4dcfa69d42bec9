package dev.narc.compiler.syntax;

import dev.narc.grammar.NarcLexer;
import dev.narc.grammar.NarcParser;
import dev.narc.grammar.NarcParser.TermContext;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Turns the parse trees of headers, declarations, actions and commands into records. */
record StatementTrees(Trees trees) {
  Header header(NarcParser.HeaderContext tree, List<Token> tokens) {
    NarcParser.ExpressionContext test = tree.expression();
    Header.Condition condition = null;
    if (test != null) {
      List<Token> words = tokens.subList(test.start.getTokenIndex(), test.stop.getTokenIndex() + 1);
      condition =
          new Header.Condition(
              trees.expression(test),
              Trees.text(test.start, test.stop),
              String.join(" ", Trees.map(words, Trees::canonical)));
    }
    return new Header(
        terms(tree.term()), condition, trees.options(tree.optionList()), trees.span(tree));
  }

  Header.Terms terms(List<TermContext> terms) {
    return terms.isEmpty()
        ? Header.Terms.NONE
        : new Header.Terms(
            Trees.map(terms, this::term),
            Trees.text(terms.get(0).start, terms.get(terms.size() - 1).stop));
  }

  private Header.Term term(TermContext tree) {
    Header.Sign sign = Header.Sign.PLAIN;
    if (tree.sign != null) {
      sign = tree.sign.getType() == NarcLexer.BANG ? Header.Sign.NOT : Header.Sign.OPTIONAL;
    }
    return new Header.Term(sign, Trees.map(tree.atom(), this::atom), trees.span(tree));
  }

  private Header.Atom atom(NarcParser.AtomContext tree) {
    Name tag = trees.name(tree.tag);
    return tree.holder == null
        ? new Header.Atom(null, tag, tag.span())
        : new Header.Atom(trees.name(tree.holder), tag, trees.span(tree));
  }

  Declaration declaration(NarcParser.DeclarationContext tree) {
    if (tree instanceof NarcParser.TraitDeclarationContext trait) {
      return new Declaration.Tags(
          trees.name(trait.name()), trees.names(trait.names()), trees.options(trait.optionList()));
    } else if (tree instanceof NarcParser.TagDeclarationContext tags) {
      return new Declaration.Tags(
          null, trees.names(tags.names()), trees.options(tags.optionList()));
    } else if (tree instanceof NarcParser.ActorDeclarationContext actor) {
      return actor(actor.actor());
    } else if (tree instanceof NarcParser.PlaceDeclarationContext place) {
      return place(place.place());
    } else if (tree instanceof NarcParser.DefinitionContext definition) {
      return new Declaration.Definition(
          trees.name(definition.name()), trees.expression(definition.expression()));
    } else if (tree instanceof NarcParser.SettingContext setting) {
      List<Expression> value = List.of(trees.value(setting.value()));
      return new Declaration.Setting(
          new Option(trees.name(setting.name()), value, trees.span(tree)));
    } else if (tree instanceof NarcParser.VariableDeclarationContext variable) {
      return variable(variable);
    } else if (tree instanceof NarcParser.QueryDeclarationContext query) {
      List<NarcParser.ParameterContext> parameters =
          query.parameters() == null ? List.of() : query.parameters().parameter();
      return new Declaration.Query(
          trees.name(query.query),
          Trees.map(parameters, parameter -> trees.name(parameter.type)),
          trees.name(query.result));
    }
    return new Declaration.Signals(
        trees.names(((NarcParser.SignalDeclarationContext) tree).names()));
  }

  private Declaration.Actor actor(NarcParser.ActorContext tree) {
    String displayName = tree.STRING() == null ? null : Trees.unquote(tree.STRING().getSymbol());
    return new Declaration.Actor(trees.name(tree.name()), displayName, trees.names(tree.names()));
  }

  private Declaration.Place place(NarcParser.PlaceContext tree) {
    return new Declaration.Place(
        trees.name(tree.inner), trees.optionalName(tree.outer), trees.names(tree.names()));
  }

  private Declaration variable(NarcParser.VariableDeclarationContext tree) {
    NarcParser.RangeContext range = tree.range();
    return new Declaration.Variable(
        trees.optionalName(tree.owner),
        trees.name(tree.member),
        trees.value(tree.value()),
        range == null
            ? null
            : new Declaration.Range(
                trees.number(range.min), trees.number(range.max), trees.span(range)));
  }

  Action action(NarcParser.ActionContext tree) {
    if (tree instanceof NarcParser.SetActionContext set) {
      return new Action.Assign(
          trees.path(set.path()),
          set.MINUS_ASSIGN() == null ? set.operator.getText().charAt(0) : '-',
          trees.expression(set.expression()),
          trees.optionalNumber(set.number()));
    } else if (tree instanceof NarcParser.TagActionContext tag) {
      return new Action.Tag(
          trees.path(tag.path()), trees.names(tag.names()), trees.optionalNumber(tag.number()));
    } else if (tree instanceof NarcParser.UntagActionContext untag) {
      return new Action.Untag(trees.path(untag.path()), trees.names(untag.names()));
    }
    NarcParser.SignalActionContext signal = (NarcParser.SignalActionContext) tree;
    return new Action.Signal(
        trees.path(signal.on), trees.name(signal.name()), trees.optionalPath(signal.target));
  }

  Request request(NarcParser.CommandContext tree) {
    if (tree instanceof NarcParser.ActionCommandContext act) {
      return new Request.Act(action(act.action()));
    } else if (tree instanceof NarcParser.ActorCommandContext actor) {
      return new Request.Actor(actor(actor.actor()));
    } else if (tree instanceof NarcParser.PlaceCommandContext place) {
      return new Request.Place(place(place.place()));
    } else if (tree instanceof NarcParser.PutCommandContext put) {
      return new Request.Put(trees.name(put.inner), trees.name(put.outer));
    } else if (tree instanceof NarcParser.MoveCommandContext move) {
      return new Request.Move(trees.name(move.name()), trees.number(move.x), trees.number(move.y));
    } else if (tree instanceof NarcParser.SayCommandContext say) {
      return new Request.Say(
          trees.name(say.speaker), trees.name(say.concept), trees.optionalName(say.listener));
    } else if (tree instanceof NarcParser.PrintCommandContext print) {
      return new Request.Print(trees.expression(print.expression()));
    } else if (tree instanceof NarcParser.ShowCommandContext show) {
      return new Request.Show(trees.name(show.name()));
    } else if (tree instanceof NarcParser.WaitCommandContext wait) {
      return new Request.Wait(trees.optionalNumber(wait.number()));
    } else if (tree instanceof NarcParser.AnswerCommandContext answer) {
      return new Request.Answer(trees.name(answer.name()), trees.expression(answer.expression()));
    } else if (tree instanceof NarcParser.SeedCommandContext seed) {
      String digits = (seed.DASH() == null ? "" : "-") + seed.NUMBER().getText();
      return new Request.Seed(digits, Trees.span(trees.line(), tree.stop));
    }
    return new Request.Why();
  }
}
