package dev.narc.compiler.ir;

import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.Marks;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.Roles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A branch that has something to say or do, or is silent on purpose.
 *
 * @param events the concepts or signals of its block
 * @param header as typed, with the terms of its {@code @for} and without its options
 * @param key a hash that seeds its luck, and does not depend on where it was written
 * @param terms those of the header, and then each outermost part of its condition
 */
public record Branch(
    List<String> events,
    String header,
    Span span,
    int key,
    SaveKeys keys,
    List<Term> terms,
    Options options,
    List<Line> lines,
    List<Effect> effects) {

  /** Returns a branch that is in no block and has no terms or effects, such as a line's takes. */
  public static Branch unconditional(
      String header, Span span, int key, SaveKeys keys, Options options, List<Line> lines) {
    return new Branch(List.of(), header, span, key, keys, List.of(), options, lines, List.of());
  }

  /**
   * Returns the {@link Roles} that the header reads, that an action needs, or that every line
   * names.
   */
  public int roles() {
    int roles = lines.isEmpty() ? Roles.NONE : ~0;
    for (Line line : lines) {
      roles &= line.marks().roles();
    }
    for (Term term : terms) {
      roles |= term.optional() ? Roles.NONE : term.test().roles();
    }
    return roles | Effect.rolesOf(effects);
  }

  /** Returns the tests of the terms that must hold. */
  public List<Expr> requiredTests() {
    return terms.stream().filter(term -> !term.optional()).map(Term::test).toList();
  }

  /** A test that adds 1 to specificity when it holds. Unless optional, it must hold. */
  public record Term(Expr test, boolean optional, Span span) {}

  /**
   * A line of the pool, with its text as typed, that without its styles, and its note or nothing.
   * Its {@code marks} lack the {@code @then} marks and the {@code @if}, which need code, and a
   * reply's label, which is a pool of one line.
   */
  public record Line(
      LineId id,
      TextPiece text,
      String typed,
      String unstyled,
      String note,
      boolean voiced,
      Marks marks,
      List<ThenMark> thenMarks,
      @Nullable Expr condition,
      @Nullable Branch label,
      Span span) {
    /**
     * Returns what the tables hold as its text. Saves and packs know it by that, so no style is in
     * it.
     */
    public String heldText() {
      return text.fixedWords().orElse(unstyled);
    }
  }

  /** A signal that is raised so many milliseconds after a line ends, or else after it starts. */
  public record ThenMark(Effect signal, boolean fromStart, long delay) {}
}
