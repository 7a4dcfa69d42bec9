package dev.narc.compiler.syntax;

import dev.narc.grammar.NarcLexer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How an action or a REPL command is typed. Hints, completion and the REPL's help all read this.
 *
 * @param tokens the lexer's types for the words that can start it
 * @param example shown after a syntax error, with {@code %s} for an actor
 * @param arguments what completion offers for each word after the first
 * @param help its line in the REPL's help, unless another line covers it
 */
public record Usage(
    List<Integer> tokens, String example, List<Argument> arguments, @Nullable HelpLine help) {
  /** One line of the REPL's help. Lines are shown by rank, lowest first. */
  public record HelpLine(int rank, String typed, String meaning) {}

  /** The sort of word that can stand at one position. */
  public enum Argument {
    NOTHING,
    ACTOR,
    PLACE,
    ACTOR_OR_PLACE,
    /** An actor, a place or the world. */
    HOLDER,
    /** A point or a route. */
    PLACED,
    HOLDER_OR_PLACED,
    REMOVABLE,
    /** An actor, {@code anyone} or {@code everyone}. */
    RECEIVER,
    CONCEPT,
    SIGNAL,
    /** Any event that has scripts. */
    CANCELLABLE,
    EXCHANGE,
    OUTCOME,
    TALK,
    POINT_KIND,
    QUERY,
    VARIABLES,
    VALUES,
    TAGS_OR_RELATIONS,
    TAGS_AFTER_COLON,
    SIGNAL_ARGUMENTS,
    ON_OR_OFF,
    HEARING_OR_REACH,
    TO,
    FOR,
    IN,
    AT,
    ABOUT;

    /** Whether it also stands for every later position. */
    boolean repeats() {
      return this == VARIABLES
          || this == VALUES
          || this == TAGS_OR_RELATIONS
          || this == SIGNAL_ARGUMENTS;
    }
  }

  /** The usage of something that starts with no word of its own. */
  static final Usage NONE = new Usage(List.of(), "", List.of(), null);

  static Usage of(int token, String example, Argument... arguments) {
    return new Usage(List.of(token), example, List.of(arguments), null);
  }

  /** Adds a second word, which undoes the first. */
  Usage or(int token) {
    return new Usage(List.of(tokens.get(0), token), example, arguments, help);
  }

  Usage withHelp(int rank, String typed, String meaning) {
    return new Usage(tokens, example, arguments, new HelpLine(rank, typed, meaning));
  }

  /** Returns the words that can start it. */
  public List<String> words() {
    return tokens.stream()
        .map(token -> NarcLexer.VOCABULARY.getLiteralName(token).replace("'", ""))
        .toList();
  }

  /** Returns what can stand at a position, where 1 is just after the first word. */
  public Argument argument(int position) {
    if (position <= arguments.size()) {
      return arguments.get(position - 1);
    }
    Argument last = arguments.isEmpty() ? Argument.NOTHING : arguments.get(arguments.size() - 1);
    return last.repeats() ? last : Argument.NOTHING;
  }
}
