package dev.narc.compiler.syntax;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.source.Span;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One parsed file.
 *
 * @param unparsedNames the names in declarations that could not be parsed. Using one is not a
 *     second mistake.
 */
public record Document(
    List<Declaration> declarations,
    List<Block> blocks,
    Set<String> unparsedNames,
    List<Diagnostic> diagnostics) {
  /** What a block answers. A talk's nodes and picks follow it, as blocks of their own. */
  public enum Kind {
    CONCEPT,
    RESPONSE,
    SCENES,
    EXCHANGE,
    WANT,
    ACCEPT,
    GOAL,
    TRIGGER,
    TALK,
    NODE,
    PICK;

    /** Returns the word that opens such a block. Saves know branches by it. */
    public String keyword() {
      return switch (this) {
        case CONCEPT -> "@concept";
        case RESPONSE -> "@on";
        case SCENES -> "@scenes";
        case EXCHANGE -> "@exchange";
        case WANT -> "@want";
        case ACCEPT -> "@accept";
        case GOAL -> "@goal";
        case TRIGGER -> "@trigger";
        case TALK -> "@talk";
        case NODE -> "@node";
        case PICK -> "@pick";
      };
    }

    /** Whether its lines name their speakers. */
    public boolean isScript() {
      return this != CONCEPT && this != PICK;
    }

    /** Whether it is a talk, or one of the blocks that belong to the talk above them. */
    public boolean isOfTalk() {
      return this == TALK || this == NODE || this == PICK;
    }

    public boolean isWeights() {
      return this == WANT || this == ACCEPT || this == GOAL;
    }
  }

  /**
   * The line that opens a block. It has no names if they could not be read.
   *
   * @param condition an exchange's
   * @param next a node's
   */
  public record Opener(
      Kind kind,
      List<Name> names,
      List<Option> options,
      @Nullable Expression condition,
      List<Name> next,
      Span span) {
    static Opener bare(Kind kind, List<Name> names, Span span) {
      return new Opener(kind, names, List.of(), null, List.of(), span);
    }

    /** Whether no line opens the block, which is then named by its file. */
    public boolean isImplied() {
      // A name that is written comes after a keyword.
      return !names.isEmpty() && names.get(0).span().start() == 0;
    }

    public Opener with(List<Name> otherNames, List<Option> otherOptions) {
      return new Opener(kind, otherNames, otherOptions, condition, next, span);
    }
  }

  /** A line that starts with a sign, which is part of its amount. */
  public record Weight(Kind kind, Expression amount, @Nullable Expression test, Span span) {}

  /** Branches or weights that some concepts, signals, points or exchanges share. */
  public record Block(Opener opener, List<Branch> branches, List<Weight> weights) {
    public Kind kind() {
      return opener.kind;
    }

    public List<Name> names() {
      return opener.names;
    }

    /** Returns the key of its first name, or nothing if that could not be read. */
    public String firstKey() {
      return names().isEmpty() ? "" : names().get(0).key();
    }

    public List<Option> options() {
      return opener.options;
    }

    /** Visits its branches, each before its follow-ups. */
    public void forEachBranch(Consumer<Branch> visitor) {
      visit(branches, visitor);
    }

    private static void visit(List<Branch> branches, Consumer<Branch> visitor) {
      for (Branch branch : branches) {
        visitor.accept(branch);
        visit(branch.followUps(), visitor);
      }
    }
  }

  /**
   * A header and what is below it.
   *
   * @param filter the terms of the {@code @for} above it
   * @param lines a concept's pool. A script's lines are among its steps.
   * @param broken whether some line of it could not be parsed
   */
  public record Branch(
      Header.Terms filter,
      Header header,
      List<Line> lines,
      List<Step> steps,
      List<Branch> followUps,
      boolean broken) {
    /** Returns its steps of one kind. */
    public <T extends Step> List<T> steps(Class<T> kind) {
      // Most branches have no steps, and a large project has tens of thousands of branches.
      return steps.isEmpty()
          ? List.of()
          : steps.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Returns the terms of its {@code @for}, and then its own. */
    public List<Header.Term> terms() {
      return filter.list().isEmpty()
          ? header.terms().list()
          : Stream.concat(filter.list().stream(), header.terms().list().stream()).toList();
    }
  }

  /** Something in a branch whose position matters. */
  public sealed interface Step {
    /** Which record it is, so that a {@code switch} can cover them all. */
    enum StepKind {
      SPOKEN,
      ACTION
    }

    StepKind kind();

    Span span();
  }

  /**
   * A script's line, with its other takes. One that starts with {@code >} is a reply, which the
   * player speaks.
   */
  public record SpokenStep(Name speaker, List<Line> takes, boolean isReply, Span span)
      implements Step {
    @Override
    public StepKind kind() {
      return StepKind.SPOKEN;
    }
  }

  /**
   * A line that starts with {@code ~}.
   *
   * @param canonical its words in a form that does not depend on case or spacing
   */
  public record ActionStep(Action action, List<Option> options, String canonical, Span span)
      implements Step {
    @Override
    public StepKind kind() {
      return StepKind.ACTION;
    }
  }
}
