package dev.narc.compiler.syntax;

import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Line.Piece;
import dev.narc.grammar.NarcLexer;
import dev.narc.grammar.NarcParser;
import dev.narc.grammar.NarcParser.MarkContext;
import dev.narc.grammar.NarcParser.PieceContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Turns the parse tree of spoken text into a {@link Line}. */
record TextConverter(ExpressionConverter converter) {
  Line line(NarcParser.TextContext tree) {
    List<PieceContext> kept = new ArrayList<>();
    List<Option> marks = new ArrayList<>();
    List<Line.ThenMark> thenMarks = new ArrayList<>();
    List<Line.IfMark> conditions = new ArrayList<>();
    List<Line> labels = new ArrayList<>();
    for (ParseTree child : tree.children) {
      if (child instanceof MarkContext mark) {
        if (!kept.isEmpty() && isSpace(kept.get(kept.size() - 1))) {
          kept.remove(kept.size() - 1);
        }
        if (mark instanceof NarcParser.ThenMarkContext then) {
          thenMarks.add(thenMark(then));
        } else if (mark instanceof NarcParser.IfMarkContext test) {
          conditions.add(
              new Line.IfMark(converter.expression(test.expression()), converter.span(test)));
        } else if (mark instanceof NarcParser.LabelMarkContext label) {
          labels.add(bare(label.arm().piece(), converter.span(label)));
        } else {
          marks.add(mark(mark));
        }
      } else {
        kept.add((PieceContext) child);
      }
    }
    Line bare = bare(kept, converter.span(tree));
    return new Line(
        bare.pieces(),
        List.copyOf(marks),
        List.copyOf(thenMarks),
        List.copyOf(conditions),
        List.copyOf(labels),
        bare.text(),
        bare.span());
  }

  private Line bare(List<PieceContext> parts, Span span) {
    List<PieceContext> trimmed = trim(parts);
    List<Piece> pieces = pieces(trimmed);
    // Most lines are one run of words, whose string need not be kept twice.
    String text =
        trimmed.size() == 1 && trimmed.get(0).start.getType() == NarcLexer.WORDS
            ? ((Line.Words) pieces.get(0)).text()
            : String.join(
                "",
                ExpressionConverter.map(
                    trimmed, piece -> ExpressionConverter.text(piece.start, piece.stop)));
    return Line.bare(pieces, text, span);
  }

  private List<Piece> pieces(List<PieceContext> parts) {
    List<Piece> pieces = new ArrayList<>();
    StringBuilder words = new StringBuilder();
    for (PieceContext part : parts) {
      if (part.markup() == null && part.start.getType() != NarcLexer.HASH) {
        words.append(plain(part.start));
        continue;
      }
      flush(words, pieces);
      pieces.add(part.markup() == null ? new Line.Hash() : markup(part.markup()));
    }
    flush(words, pieces);
    return List.copyOf(pieces);
  }

  private static void flush(StringBuilder words, List<Piece> pieces) {
    if (!words.isEmpty()) {
      pieces.add(new Line.Words(words.toString()));
      words.setLength(0);
    }
  }

  private Piece markup(NarcParser.MarkupContext tree) {
    if (tree instanceof NarcParser.ValueMarkupContext value) {
      return new Line.Value(converter.expression(value.expression()));
    }
    if (tree instanceof NarcParser.CallMarkupContext call) {
      return new Line.Call(converter.name(call.name()), converter.optionalPath(call.path()));
    }
    if (tree instanceof NarcParser.AlternativesMarkupContext alternatives) {
      return new Line.Alternatives(
          ExpressionConverter.map(alternatives.arm(), arm -> pieces(arm.piece())),
          converter.span(tree));
    }
    if (tree instanceof NarcParser.SelectionMarkupContext selection) {
      return new Line.Selection(
          converter.expression(selection.expression()),
          ExpressionConverter.map(selection.keyedArm(), this::arm),
          converter.span(tree));
    }
    if (tree instanceof NarcParser.DirectiveMarkupContext directive) {
      return directive(directive);
    }
    throw ExpressionConverter.unconverted(tree);
  }

  private Piece directive(NarcParser.DirectiveMarkupContext tree) {
    List<PieceContext> text = tree.arm() == null ? null : tree.arm().piece();
    return new Line.Directive(
        converter.name(tree.NAME().getSymbol()),
        ExpressionConverter.map(tree.directiveArgument(), this::argument),
        text == null ? null : pieces(text.stream().dropWhile(TextConverter::isSpace).toList()),
        converter.span(tree));
  }

  private Expression argument(NarcParser.DirectiveArgumentContext tree) {
    return tree.NAME() == null && tree.ARGUMENT() == null
        ? converter.literal(tree.start)
        : new Expression.Quoted(tree.getText(), converter.span(tree));
  }

  private Line.Arm arm(NarcParser.KeyedArmContext tree) {
    List<NarcParser.ValueContext> words = tree.value();
    Token last = words.get(words.size() - 1).stop;
    Expression key =
        words.size() == 1
            ? converter.value(words.get(0))
            : new Expression.Quoted(
                ExpressionConverter.text(tree.start, last), converter.span(tree.start, last));
    return new Line.Arm(key, pieces(trim(tree.arm().piece())));
  }

  /** A mark that takes free text has it as one quoted value, or has no value if it is blank. */
  private Option mark(MarkContext tree) {
    Span span = converter.span(tree);
    Span opener = ExpressionConverter.span(converter.line(), tree.start);
    Name name = Name.of(tree.start.getText().substring("{@".length()), opener);
    if (tree instanceof NarcParser.ValueMarkContext mark) {
      return new Option(name, ExpressionConverter.map(mark.value(), converter::value), span);
    }
    if (tree instanceof NarcParser.FeelMarkContext feel) {
      return new Option(name, feel.feeling().stream().flatMap(this::feeling).toList(), span);
    }
    StringBuilder text = new StringBuilder();
    for (ParseTree child : tree.children.subList(1, tree.children.size() - 1)) {
      Token token = ((TerminalNode) child).getSymbol();
      text.append(token.getType() == NarcLexer.SPACES ? " " : plain(token));
    }
    String value = text.toString().strip();
    return new Option(
        name, value.isEmpty() ? List.of() : List.of(new Expression.Quoted(value, span)), span);
  }

  private Line.ThenMark thenMark(NarcParser.ThenMarkContext tree) {
    Option timing =
        tree.name() == null
            ? null
            : new Option(
                converter.name(tree.name()),
                List.of(converter.number(tree.number())),
                converter.span(tree.name().start, tree.number().stop));
    return new Line.ThenMark(new ActionConverter(converter).signal(tree.raising()), timing);
  }

  /** Returns an emotion and its amount. */
  private Stream<Expression> feeling(NarcParser.FeelingContext tree) {
    Expression.Quantity amount = converter.number(tree.number());
    double value = tree.MINUS() == null ? amount.value() : -amount.value();
    return Stream.of(
        new Expression.Word(converter.name(tree.name())),
        new Expression.Quantity(value, amount.unit(), amount.span()));
  }

  private static String plain(Token token) {
    return token.getType() == NarcLexer.ESCAPE ? token.getText().substring(1) : token.getText();
  }

  private static List<PieceContext> trim(List<PieceContext> pieces) {
    int start = 0;
    int end = pieces.size();
    while (start < end && isSpace(pieces.get(start))) {
      start++;
    }
    while (start < end && isSpace(pieces.get(end - 1))) {
      end--;
    }
    return pieces.subList(start, end);
  }

  private static boolean isSpace(PieceContext piece) {
    return piece.start.getType() == NarcLexer.SPACES;
  }
}
