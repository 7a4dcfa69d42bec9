package dev.narc.compiler.syntax;

import dev.narc.grammar.NarcLexer;
import dev.narc.grammar.NarcParser.PlainActionContext;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** What follows {@code ~}. */
public sealed interface Action {
  /** Where an action may stand. */
  enum Allowed {
    /** Also in a concept or a pick, since it takes no time and bears on no script. */
    ANYWHERE,
    IN_SCRIPT_OR_COMMAND,
    /** Only in a script, whose course it steers. It has no effect on the world. */
    IN_SCRIPT
  }

  /** Describes each action. One that has no record of its own is {@link Plain}. */
  enum Kind {
    ASSIGN(
        Allowed.ANYWHERE,
        Usage.of(NarcLexer.SET, "set %s.gold += 5", Usage.Argument.VARIABLES)
            .withHelp(
                13, "set finn.gold += 5", "change a variable; `unset finn.gold` takes it back")),
    UNSET(
        PlainActionContext::UNSET,
        Allowed.ANYWHERE,
        Usage.of(NarcLexer.UNSET, "unset %s.gold", Usage.Argument.VARIABLES)),
    TAG(
        Allowed.ANYWHERE,
        Usage.of(
                NarcLexer.TAG,
                "tag %s drunk`, `tag world storm for 1h` or `tag %s dating mara",
                Usage.Argument.HOLDER,
                Usage.Argument.TAGS_OR_RELATIONS)
            .withHelp(
                12, "tag world storm for 10min", "add a tag; `untag world storm` takes it away")),
    UNTAG(
        Allowed.ANYWHERE,
        Usage.of(
            NarcLexer.UNTAG,
            "untag %s drunk",
            Usage.Argument.HOLDER,
            Usage.Argument.TAGS_OR_RELATIONS)),
    SIGNAL(
        Allowed.ANYWHERE,
        Usage.of(
                NarcLexer.SIGNAL,
                "signal %s insulted to player` or `signal anyone hurt amount=5",
                Usage.Argument.RECEIVER,
                Usage.Argument.SIGNAL,
                Usage.Argument.SIGNAL_ARGUMENTS)
            .withHelp(
                6, "signal finn hurt amount=5", "report an event; add `to mara` for a target")),
    CANCEL(
        Allowed.IN_SCRIPT_OR_COMMAND,
        Usage.of(
                NarcLexer.CANCEL,
                "cancel bored` or `cancel bored for %s",
                Usage.Argument.CANCELLABLE,
                Usage.Argument.FOR,
                Usage.Argument.ACTOR)
            .withHelp(15, "cancel bored", "stop the scripts that answer a signal")),
    AS(Allowed.IN_SCRIPT, Usage.of(NarcLexer.AS, "as mara")),
    WAIT(Allowed.IN_SCRIPT, Usage.of(NarcLexer.WAIT, "wait 30s")),
    GO(
        Allowed.IN_SCRIPT,
        Usage.of(NarcLexer.GO, "go shop` or `go shop price=5", Usage.Argument.SIGNAL)),
    PERFORM(Allowed.IN_SCRIPT_OR_COMMAND, Usage.NONE);

    private final Allowed allowed;

    @SuppressWarnings("ImmutableEnumChecker") // A usage holds only unmodifiable lists.
    private final Usage usage;

    @SuppressWarnings("ImmutableEnumChecker") // It is a reference to a getter.
    private final Function<PlainActionContext, @Nullable TerminalNode> plainWord;

    Kind(Allowed allowed, Usage usage) {
      this(tree -> null, allowed, usage);
    }

    /**
     * Describes a {@code plainAction} of the grammar. The getter of its word exists only if the
     * grammar has it.
     */
    Kind(
        Function<PlainActionContext, @Nullable TerminalNode> plainWord,
        Allowed allowed,
        Usage usage) {
      this.plainWord = plainWord;
      this.allowed = allowed;
      this.usage = usage;
    }

    public Allowed allowed() {
      return allowed;
    }

    public Usage usage() {
      return usage;
    }

    static Optional<Kind> of(PlainActionContext tree) {
      return Stream.of(values()).filter(kind -> kind.plainWord.apply(tree) != null).findFirst();
    }

    /** Returns the action that starts with a token of this type, if one does. */
    static Optional<Kind> startingWith(int token) {
      return Stream.of(values()).filter(kind -> kind.usage.tokens().contains(token)).findFirst();
    }

    /** Returns the first words of the actions that may stand in certain places. */
    public static List<String> words(Allowed... places) {
      return Stream.of(values())
          .filter(kind -> List.of(places).contains(kind.allowed))
          .flatMap(kind -> kind.usage.words().stream())
          .toList();
    }
  }

  /** The first words of all actions. */
  List<String> WORDS = Kind.words(Allowed.values());

  Kind kind();

  /** Returns the tags that it gives to a holder. */
  default List<Name> givenTags() {
    return this instanceof Tag tag && tag.gives && tag.other == null ? tag.tags : List.of();
  }

  /**
   * The operator is {@code +} for {@code +=}, {@code -} for {@code -=}, and otherwise {@code =}.
   */
  record Assign(Expression target, char operator, Expression value, List<Expression> duration)
      implements Action {
    @Override
    public Kind kind() {
      return Kind.ASSIGN;
    }
  }

  /** Gives or takes tags, or starts or ends relations if there is an {@code other} actor. */
  record Tag(
      boolean gives,
      Expression holder,
      List<Name> tags,
      @Nullable Expression other,
      List<Expression> duration)
      implements Action {
    @Override
    public Kind kind() {
      return gives ? Kind.TAG : Kind.UNTAG;
    }
  }

  record Signal(
      Expression actor, Name signal, @Nullable Expression target, List<Argument> arguments)
      implements Action {
    @Override
    public Kind kind() {
      return Kind.SIGNAL;
    }
  }

  /** A value for one of a signal's parameters. */
  record Argument(Name name, Expression value) {}

  record Cancel(Name signal, @Nullable Expression actor) implements Action {
    @Override
    public Kind kind() {
      return Kind.CANCEL;
    }
  }

  record Go(Name signal, List<Argument> arguments) implements Action {
    @Override
    public Kind kind() {
      return Kind.GO;
    }
  }

  /** A call of an action that the game carries out. */
  record Perform(Expression.Call call) implements Action {
    @Override
    public Kind kind() {
      return Kind.PERFORM;
    }
  }

  /** An action that is only a word and its operands, such as {@code unset me.gold}. */
  record Plain(Kind kind, List<Expression> operands) implements Action {}
}
