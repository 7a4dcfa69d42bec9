package dev.narc.compiler.syntax;

import dev.narc.grammar.NarcLexer;
import dev.narc.grammar.NarcParser;
import dev.narc.grammar.NarcParser.TermContext;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of openers, weights, headers and declarations into records. */
record StatementConverter(ExpressionConverter converter) {
  Document.Opener opener(NarcParser.OpenerContext tree, Document.Kind kind) {
    List<Name> names =
        tree.name() != null ? List.of(converter.name(tree.name())) : converter.names(tree.names());
    return new Document.Opener(
        kind,
        names,
        converter.options(tree.optionList()),
        tree.expression() == null ? null : converter.expression(tree.expression()),
        converter.names(tree.next),
        converter.span(tree));
  }

  /** The sign belongs to the first part of a sum, so {@code - a + b} reads as it would on paper. */
  Document.Weight weight(NarcParser.WeightContext tree, Document.Kind kind) {
    Expression amount = converter.expression(tree.amount);
    if (!tree.start.getText().equals("+")) {
      amount = negated(amount);
    }
    return new Document.Weight(
        kind,
        amount,
        tree.test == null ? null : converter.expression(tree.test),
        converter.span(tree));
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
              converter.expression(test),
              ExpressionConverter.text(test.start, test.stop),
              ExpressionConverter.canonical(test, tokens));
    }
    return new Header(
        terms(tree.term()), condition, converter.options(tree.optionList()), converter.span(tree));
  }

  Header.Terms terms(List<TermContext> terms) {
    return terms.isEmpty()
        ? Header.Terms.NONE
        : new Header.Terms(
            ExpressionConverter.map(terms, this::term),
            ExpressionConverter.text(terms.get(0).start, terms.get(terms.size() - 1).stop));
  }

  private Header.Term term(TermContext tree) {
    Header.Sign sign = Header.Sign.PLAIN;
    if (tree.sign != null) {
      sign = tree.sign.getType() == NarcLexer.BANG ? Header.Sign.NOT : Header.Sign.OPTIONAL;
    }
    return new Header.Term(
        sign, ExpressionConverter.map(tree.atom(), this::atom), converter.span(tree));
  }

  private Header.Atom atom(NarcParser.AtomContext tree) {
    Name tag = converter.name(tree.tag);
    return tree.holder == null
        ? new Header.Atom(null, tag, tag.span())
        : new Header.Atom(converter.name(tree.holder), tag, converter.span(tree));
  }

  Declaration declaration(NarcParser.DeclarationContext tree) {
    if (tree instanceof NarcParser.TraitDeclarationContext trait) {
      return new Declaration.Tags(
          converter.name(trait.name()),
          converter.names(trait.names()),
          converter.options(trait.optionList()));
    } else if (tree instanceof NarcParser.TagDeclarationContext tags) {
      return new Declaration.Tags(
          null, converter.names(tags.names()), converter.options(tags.optionList()));
    } else if (tree instanceof NarcParser.ActorDeclarationContext actor) {
      return actor(actor.actor());
    } else if (tree instanceof NarcParser.PlaceDeclarationContext place) {
      return place(place.place(), converter.options(place.optionList()));
    } else if (tree instanceof NarcParser.DefinitionContext definition) {
      return new Declaration.Definition(
          converter.name(definition.name()), converter.expression(definition.expression()));
    } else if (tree instanceof NarcParser.SettingContext setting) {
      return setting(setting);
    } else if (tree instanceof NarcParser.VariableDeclarationContext variable) {
      return variable(variable);
    } else if (tree instanceof NarcParser.QueryDeclarationContext query) {
      return new Declaration.Query(
          signature(query.query, query.parameters()), converter.name(query.result));
    } else if (tree instanceof NarcParser.ActionDeclarationContext action) {
      return new Declaration.Action(
          signature(action.signature()), converter.options(action.optionList()));
    } else if (tree instanceof NarcParser.NetworkDeclarationContext network) {
      return new Declaration.Networks(converter.names(network.names()), range(network.range()));
    } else if (tree instanceof NarcParser.RelationDeclarationContext relation) {
      return new Declaration.Relations(
          converter.names(relation.names()), converter.options(relation.optionList()));
    } else if (tree instanceof NarcParser.EmotionDeclarationContext emotion) {
      return emotions(emotion);
    } else if (tree instanceof NarcParser.ClockDeclarationContext clock) {
      return new Declaration.Clock(converter.name(clock.unit), converter.name(clock.signal));
    } else if (tree instanceof NarcParser.KindDeclarationContext kind) {
      return new Declaration.TextKind(
          converter.name(kind.name()), ExpressionConverter.map(kind.kindValue(), this::kindValue));
    } else if (tree instanceof NarcParser.StyleDeclarationContext styles) {
      return new Declaration.Styles(converter.names(styles.names()));
    } else if (tree instanceof NarcParser.UseDeclarationContext use) {
      return new Declaration.Use(converter.names(use.names()));
    } else if (tree instanceof NarcParser.SignalDeclarationContext signals) {
      return new Declaration.Signals(
          ExpressionConverter.map(signals.signature(), this::signature),
          converter.options(signals.optionList()));
    }
    throw ExpressionConverter.unconverted(tree);
  }

  private Declaration.KindValue kindValue(NarcParser.KindValueContext tree) {
    return new Declaration.KindValue(
        converter.name(tree.name()),
        tree.STRING() == null ? null : ExpressionConverter.unquote(tree.STRING().getSymbol()));
  }

  private Declaration.Signature signature(NarcParser.SignatureContext tree) {
    return signature(tree.name(), tree.parameters());
  }

  private Declaration.Signature signature(
      NarcParser.NameContext name, NarcParser.@Nullable ParametersContext tree) {
    List<NarcParser.ParameterContext> parameters = tree == null ? List.of() : tree.parameter();
    return new Declaration.Signature(
        converter.name(name),
        ExpressionConverter.map(
            parameters,
            each ->
                new Declaration.Parameter(converter.name(each.label), converter.name(each.type))));
  }

  private Declaration emotions(NarcParser.EmotionDeclarationContext tree) {
    return new Declaration.Emotions(
        converter.names(tree.names()),
        range(tree.scale()),
        options(tree.scale(), tree.optionList()));
  }

  /** Returns the options in brackets of their own, and then those that share a range's. */
  private List<Option> options(
      NarcParser.@Nullable ScaleContext scale, List<NarcParser.OptionListContext> lists) {
    List<Option> options = new ArrayList<>(converter.options(lists));
    if (scale != null) {
      options.addAll(ExpressionConverter.map(scale.option(), converter::option));
    }
    return options;
  }

  private Declaration.@Nullable Range range(NarcParser.@Nullable ScaleContext tree) {
    return tree == null
        ? null
        : new Declaration.Range(
            converter.number(tree.min), converter.number(tree.max), converter.span(tree));
  }

  private Declaration.@Nullable Range range(NarcParser.@Nullable RangeContext tree) {
    return tree == null
        ? null
        : new Declaration.Range(
            converter.number(tree.min), converter.number(tree.max), converter.span(tree));
  }

  Declaration.Actor actor(NarcParser.ActorContext tree) {
    String displayName =
        tree.STRING() == null ? null : ExpressionConverter.unquote(tree.STRING().getSymbol());
    return new Declaration.Actor(
        converter.name(tree.own),
        displayName,
        converter.optionalName(tree.outer),
        converter.names(tree.names()),
        converter.options(tree.optionList()));
  }

  Declaration.Place place(NarcParser.PlaceContext tree, List<Option> options) {
    return new Declaration.Place(
        converter.name(tree.inner),
        converter.optionalName(tree.outer),
        converter.names(tree.names()),
        options);
  }

  private Declaration variable(NarcParser.VariableDeclarationContext tree) {

    return new Declaration.Variable(
        converter.optionalName(tree.owner),
        converter.name(tree.member),
        converter.value(tree.value()),
        range(tree.scale()),
        options(tree.scale(), tree.optionList()));
  }

  Declaration.Slot slot(NarcParser.SlotContext tree) {
    return new Declaration.Slot(
        converter.name(tree.name()),
        converter.names(tree.names()),
        converter.options(tree.optionList()));
  }

  private Declaration.Setting setting(NarcParser.SettingContext tree) {
    List<Expression> values = new ArrayList<>(List.of(converter.value(tree.value())));
    if (tree.number() != null) {
      values.add(converter.number(tree.number()));
    }
    tree.more.forEach(name -> values.add(new Expression.Word(converter.name(name))));
    return new Declaration.Setting(
        new Option(converter.name(tree.key), List.copyOf(values), converter.span(tree)));
  }
}
