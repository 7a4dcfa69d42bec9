package dev.narc.compiler.syntax;

import dev.narc.grammar.NarcLexer;
import dev.narc.grammar.NarcParser;
import dev.narc.grammar.NarcParser.TermContext;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of headers, declarations and commands into records. */
record StatementTrees(Trees trees) {
  Header header(NarcParser.HeaderContext tree, List<Token> tokens) {
    NarcParser.ExpressionContext test = tree.expression();
    Header.Condition condition = null;
    if (test != null) {

      condition =
          new Header.Condition(
              trees.expression(test),
              Trees.text(test.start, test.stop),
              Trees.canonical(test, tokens));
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
      Expression first = trees.value(setting.value());
      List<Expression> value =
          setting.number() == null
              ? List.of(first)
              : List.of(first, trees.number(setting.number()));
      return new Declaration.Setting(
          new Option(trees.name(setting.name()), value, trees.span(tree)));
    } else if (tree instanceof NarcParser.VariableDeclarationContext variable) {
      return variable(variable);
    } else if (tree instanceof NarcParser.QueryDeclarationContext query) {
      return new Declaration.Query(
          signature(query.query, query.parameters()), trees.name(query.result));
    } else if (tree instanceof NarcParser.ActionDeclarationContext action) {
      return new Declaration.Action(
          signature(action.signature()), trees.options(action.optionList()));
    }
    return new Declaration.Signals(
        Trees.map(((NarcParser.SignalDeclarationContext) tree).signature(), this::signature));
  }

  private Declaration.Signature signature(NarcParser.SignatureContext tree) {
    return signature(tree.name(), tree.parameters());
  }

  private Declaration.Signature signature(
      NarcParser.NameContext name, NarcParser.@Nullable ParametersContext tree) {
    List<NarcParser.ParameterContext> parameters = tree == null ? List.of() : tree.parameter();
    return new Declaration.Signature(
        trees.name(name),
        Trees.map(
            parameters,
            each -> new Declaration.Parameter(trees.name(each.label), trees.name(each.type))));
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

  Request request(NarcParser.CommandContext tree) {
    if (tree instanceof NarcParser.ActionCommandContext act) {
      return new Request.Act(new ActionTrees(trees).action(act.action()));
    } else if (tree instanceof NarcParser.ActorCommandContext actor) {
      return new Request.Actor(actor(actor.actor()));
    } else if (tree instanceof NarcParser.PlaceCommandContext place) {
      return new Request.Place(place(place.place()));
    } else if (tree instanceof NarcParser.PutCommandContext put) {
      return new Request.Put(trees.name(put.inner), trees.name(put.outer));
    } else if (tree instanceof NarcParser.MoveCommandContext move) {
      return new Request.Move(trees.name(move.name()), position(move.position()));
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
    } else if (tree instanceof NarcParser.MuteCommandContext mute) {
      return new Request.Mute(trees.name(mute.name()), mute.UNMUTE() == null);
    } else if (tree instanceof NarcParser.FileCommandContext file) {
      String name = fileName(file.fileName());
      return file.SAVE() != null ? new Request.Save(name) : new Request.Load(name);
    }
    return tree instanceof NarcParser.ReloadCommandContext ? new Request.Reload() : layout(tree);
  }

  private Request layout(NarcParser.CommandContext tree) {
    if (tree instanceof NarcParser.PointCommandContext point) {
      return new Request.Point(
          trees.name(point.own),
          trees.name(point.kind),
          position(point.position()),
          trees.optionalName(point.outer));
    } else if (tree instanceof NarcParser.RouteCommandContext route) {
      return new Request.Route(
          trees.name(route.name()), Trees.map(route.position(), this::position));
    } else if (tree instanceof NarcParser.AssignCommandContext assign) {
      return new Request.Assign(
          trees.name(assign.keeper), trees.name(assign.spot), trees.name(assign.seat));
    } else if (tree instanceof NarcParser.BusyCommandContext busy) {
      return new Request.Busy(trees.name(busy.name()), busy.IDLE() == null);
    } else if (tree instanceof NarcParser.RemoveCommandContext remove) {
      return new Request.Remove(trees.name(remove.name()));
    } else if (tree instanceof NarcParser.WhyCommandContext why) {
      return new Request.Why(trees.optionalName(why.name()));
    }
    return new Request.Chart();
  }

  private Request.Position position(NarcParser.PositionContext tree) {
    return new Request.Position(trees.number(tree.x), trees.number(tree.y));
  }

  Declaration.Slot slot(NarcParser.SlotContext tree) {
    return new Declaration.Slot(
        trees.name(tree.name()), trees.names(tree.names()), trees.options(tree.optionList()));
  }

  /** A file's name is the rest of the line as typed. Quotes around it are dropped. */
  private static String fileName(NarcParser.FileNameContext tree) {
    String text = Trees.text(tree.start, tree.stop).strip();
    return tree.start == tree.stop && tree.start.getType() == NarcLexer.STRING
        ? text.substring(1, text.length() - 1)
        : text;
  }
}
