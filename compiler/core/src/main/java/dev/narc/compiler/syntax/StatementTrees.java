package dev.narc.compiler.syntax;

import dev.narc.grammar.NarcLexer;
import dev.narc.grammar.NarcParser;
import dev.narc.grammar.NarcParser.TermContext;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of openers, weights, headers and declarations into records. */
record StatementTrees(Trees trees) {
  Document.Opener opener(NarcParser.OpenerContext tree, Document.Kind kind) {
    List<Name> names =
        tree.name() != null ? List.of(trees.name(tree.name())) : trees.names(tree.names());
    return new Document.Opener(
        kind,
        names,
        trees.options(tree.optionList()),
        tree.expression() == null ? null : trees.expression(tree.expression()),
        trees.names(tree.next),
        trees.span(tree));
  }

  /** The sign belongs to the first part of a sum, so {@code - a + b} reads as it would on paper. */
  Document.Weight weight(NarcParser.WeightContext tree, Document.Kind kind) {
    Expression amount = trees.expression(tree.amount);
    if (!tree.start.getText().equals("+")) {
      amount = negated(amount);
    }
    return new Document.Weight(
        kind, amount, tree.test == null ? null : trees.expression(tree.test), trees.span(tree));
  }

  private static Expression negated(Expression amount) {
    if (amount instanceof Expression.Arithmetic chain) {
      List<Expression> operands = new ArrayList<>(chain.operands());
      operands.set(0, negated(operands.get(0)));
      return new Expression.Arithmetic(operands, chain.operators(), chain.span());
    }
    return new Expression.Negation(amount, amount.span());
  }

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
      return place(place.place(), trees.options(place.optionList()));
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
    } else if (tree instanceof NarcParser.NetworkDeclarationContext network) {
      return new Declaration.Networks(trees.names(network.names()), range(network.range()));
    } else if (tree instanceof NarcParser.RelationDeclarationContext relation) {
      return new Declaration.Relations(
          trees.names(relation.names()), trees.options(relation.optionList()));
    } else if (tree instanceof NarcParser.EmotionDeclarationContext emotion) {
      return emotions(emotion);
    } else if (tree instanceof NarcParser.UseDeclarationContext use) {
      return new Declaration.Use(trees.names(use.names()));
    } else if (tree instanceof NarcParser.SignalDeclarationContext signals) {
      return new Declaration.Signals(
          Trees.map(signals.signature(), this::signature), trees.options(signals.optionList()));
    }
    throw Trees.unconverted(tree);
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

  private Declaration emotions(NarcParser.EmotionDeclarationContext tree) {
    return new Declaration.Emotions(
        trees.names(tree.names()), range(tree.scale()), options(tree.scale(), tree.optionList()));
  }

  /** Returns the options in brackets of their own, and then those that share a range's. */
  private List<Option> options(
      NarcParser.@Nullable ScaleContext scale, List<NarcParser.OptionListContext> lists) {
    List<Option> options = new ArrayList<>(trees.options(lists));
    if (scale != null) {
      options.addAll(Trees.map(scale.option(), trees::option));
    }
    return options;
  }

  private Declaration.@Nullable Range range(NarcParser.@Nullable ScaleContext tree) {
    return tree == null
        ? null
        : new Declaration.Range(trees.number(tree.min), trees.number(tree.max), trees.span(tree));
  }

  private Declaration.@Nullable Range range(NarcParser.@Nullable RangeContext tree) {
    return tree == null
        ? null
        : new Declaration.Range(trees.number(tree.min), trees.number(tree.max), trees.span(tree));
  }

  Declaration.Actor actor(NarcParser.ActorContext tree) {
    String displayName = tree.STRING() == null ? null : Trees.unquote(tree.STRING().getSymbol());
    return new Declaration.Actor(
        trees.name(tree.own),
        displayName,
        trees.optionalName(tree.outer),
        trees.names(tree.names()),
        trees.options(tree.optionList()));
  }

  Declaration.Place place(NarcParser.PlaceContext tree, List<Option> options) {
    return new Declaration.Place(
        trees.name(tree.inner), trees.optionalName(tree.outer), trees.names(tree.names()), options);
  }

  private Declaration variable(NarcParser.VariableDeclarationContext tree) {

    return new Declaration.Variable(
        trees.optionalName(tree.owner),
        trees.name(tree.member),
        trees.value(tree.value()),
        range(tree.scale()),
        options(tree.scale(), tree.optionList()));
  }

  Declaration.Slot slot(NarcParser.SlotContext tree) {
    return new Declaration.Slot(
        trees.name(tree.name()), trees.names(tree.names()), trees.options(tree.optionList()));
  }
}
