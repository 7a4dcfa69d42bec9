package dev.narc.compiler.syntax;

import dev.narc.compiler.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The line that starts a branch. */
public record Header(Terms terms, @Nullable Condition condition, List<Option> options, Span span) {
  /** The terms of a header or of a {@code @for} line, and their text as typed. */
  public record Terms(List<Term> list, String text) {
    public static final Terms NONE = new Terms(List.of(), "");
  }

  /** What comes before a term. */
  public enum Sign {
    PLAIN,
    NOT,
    OPTIONAL
  }

  /** Alternatives under one sign. */
  public record Term(Sign sign, List<Atom> alternatives, Span span) {
    /** Returns the one tag that must be carried, or none if the term leaves a choice. */
    public List<Atom> required() {
      return sign == Sign.PLAIN && alternatives.size() == 1 ? alternatives : List.of();
    }

    public List<Atom> forbidden() {
      return sign == Sign.NOT ? alternatives : List.of();
    }
  }

  /** A tag, and who must carry it. */
  public record Atom(@Nullable Name holder, Name tag, Span span) {
    /** Returns the key of its holder, or the empty string for a bare tag. */
    public String holderKey() {
      return holder == null ? "" : holder.key();
    }

    public String key() {
      return holder == null ? tag.key() : holder.key() + "." + tag.key();
    }
  }

  /**
   * What follows {@code if}.
   *
   * @param canonical its words in a form that does not depend on case or spacing
   */
  public record Condition(Expression expression, String text, String canonical) {}
}
