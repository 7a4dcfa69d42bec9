package dev.narc.compiler.syntax;

import dev.narc.compiler.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of a pool.
 *
 * @param text as typed, without its marks and the spaces around it
 */
public record Line(
    List<Piece> pieces,
    List<Option> marks,
    List<ThenMark> thenMarks,
    List<IfMark> conditions,
    List<Line> labels,
    String text,
    Span span) {
  /** Returns a line with no marks. */
  static Line bare(List<Piece> pieces, String text, Span span) {
    return new Line(pieces, List.of(), List.of(), List.of(), List.of(), text, span);
  }

  /** Returns its text without styles, by which it is known. */
  public String unstyled() {
    return StyleRemover.remove(text);
  }

  /** Returns its unstyled text with any label, which ids are derived from. */
  public String textWithLabel() {
    return labels.isEmpty()
        ? unstyled()
        : unstyled() + " {@label " + labels.get(0).unstyled() + "}";
  }

  /** An {@code @if} mark. */
  public record IfMark(Expression condition, Span span) {}

  /** A {@code @then} mark: a signal, and perhaps a word and a duration that say when. */
  public record ThenMark(Action.Signal signal, @Nullable Option timing) {}

  /** Part of a line. */
  public sealed interface Piece {
    /** Which record it is, so that a {@code switch} can cover them all. */
    enum Kind {
      WORDS,
      HASH,
      VALUE,
      CALL,
      ALTERNATIVES,
      SELECTION,
      DIRECTIVE
    }

    Kind kind();
  }

  /** Plain text, with its escapes undone. */
  public record Words(String text) implements Piece {
    @Override
    public Kind kind() {
      return Kind.WORDS;
    }
  }

  /** A {@code #} inside braces. */
  public record Hash() implements Piece {
    @Override
    public Kind kind() {
      return Kind.HASH;
    }
  }

  public record Value(Expression expression) implements Piece {
    @Override
    public Kind kind() {
      return Kind.VALUE;
    }
  }

  public record Call(Name concept, @Nullable Expression listener) implements Piece {
    @Override
    public Kind kind() {
      return Kind.CALL;
    }

    public String typed() {
      return "#" + concept.text() + (listener == null ? "" : " to " + listener.span().text());
    }
  }

  public record Alternatives(List<List<Piece>> arms, Span span) implements Piece {
    @Override
    public Kind kind() {
      return Kind.ALTERNATIVES;
    }
  }

  public record Selection(Expression subject, List<Arm> arms, Span span) implements Piece {
    /**
     * The function by which a selection goes by first, second and third, unless the project has a
     * query of that name.
     */
    public static final String ORDINAL = "ordinal";

    /** Returns the number in a subject such as {@code ordinal(me.visits)}, or else null. */
    public @Nullable Expression ranked() {
      return subject instanceof Expression.Call call
              && call.function().key().equals(ORDINAL)
              && call.arguments().size() == 1
          ? call.arguments().get(0)
          : null;
    }

    @Override
    public Kind kind() {
      return Kind.SELECTION;
    }
  }

  /**
   * A style or a change to the text. An argument is a quantity, or else quoted.
   *
   * @param text null if there is no colon
   */
  public record Directive(
      Name name, List<Expression> arguments, @Nullable List<Piece> text, Span span)
      implements Piece {
    @Override
    public Kind kind() {
      return Kind.DIRECTIVE;
    }
  }

  /** An arm of a selection. A key of several words is one {@link Expression.Quoted}. */
  public record Arm(Expression key, List<Piece> pieces) {}
}
