package dev.narc.runtime.core.table;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The operations of {@link Code}. An operation's position here is its number in files.
 *
 * <p>A signature has a letter for each operand. Those after a {@code *} repeat any number of times,
 * and those after a {@code ?} may be left out from the end.
 *
 * <ul>
 *   <li>An earlier node: {@code n} number, {@code b} bool, {@code a} actor, {@code h} an actor, a
 *       place or the world, {@code v} any value, {@code s} speech, {@code x} action.
 *   <li>A position in a list: {@code S} string, {@code N} number, {@code V} variable, {@code Q}
 *       query, {@code A} action, {@code E} event, {@code C} concept, {@code G} signal, {@code D}
 *       definition, {@code K} strand of a network, {@code R} relation, {@code P} plural form,
 *       {@code Z} clock, {@code Y} kind.
 *   <li>{@code #}, an ASCII character that picks an operator; {@code T}, the type of a value.
 * </ul>
 */
public enum Op {
  NUMBER(Type.NUMBER, "N"),
  NEGATE(Type.NUMBER, "n"),
  /** Applies {@code + - * / %} from left to right. */
  ARITHMETIC(Type.NUMBER, "n*#n"),
  MIN(Type.NUMBER, "n*n"),
  MAX(Type.NUMBER, "n*n"),
  ABS(Type.NUMBER, "n"),
  ROUND(Type.NUMBER, "n"),
  NOW(Type.NUMBER, ""),
  DISTANCE(Type.NUMBER, "aa"),
  TIMES(Type.NUMBER, "E?aa"),
  SINCE(Type.NUMBER, "E?aa"),
  /** One of CLDR's plural operands, by its letter. Only the first release's tables have it. */
  PLURAL_OPERAND(Type.NUMBER, "#n"),

  TRUE(Type.BOOL, ""),
  FALSE(Type.BOOL, ""),
  /** Whether the speaker, a place around the speaker, or the world carries the tag. */
  AROUND(Type.BOOL, "S"),
  CARRIES(Type.BOOL, "hS"),
  NOT(Type.BOOL, "b"),
  AND(Type.BOOL, "*b"),
  OR(Type.BOOL, "*b"),
  /** Compares two values of one type. */
  EQUAL(Type.BOOL, "vv"),
  LESS(Type.BOOL, "nn"),
  AT_MOST(Type.BOOL, "nn"),
  GREATER(Type.BOOL, "nn"),
  AT_LEAST(Type.BOOL, "nn"),
  DEFINITION(Type.BOOL, "D"),

  TEXT(Type.TEXT, "S"),

  ME(Type.ACTOR, ""),
  YOU(Type.ACTOR, ""),
  THEM(Type.ACTOR, ""),
  ACTOR(Type.ACTOR, "S"),
  /** Stands for a target or an argument that was not given. */
  NOBODY(Type.ACTOR, ""),
  WORLD(Type.PLACE, ""),
  HERE(Type.PLACE, ""),
  PLACE(Type.PLACE, "S"),

  /** Has the variable's type. Its holder is an actor, or {@code WORLD} if it is not personal. */
  VARIABLE("Vh"),
  /** Has the type of the query's result. */
  QUERY("Q*v"),
  /** An argument of the signal being answered, by its type and name. */
  PARAMETER("TS"),

  WORDS(Type.SPEECH, "S"),
  SHOW(Type.SPEECH, "v"),
  /** Says a concept, to the given listener or else the present one. */
  CALL(Type.SPEECH, "C?a"),
  SEQUENCE(Type.SPEECH, "*s"),
  ALTERNATIVES(Type.SPEECH, "s*s"),
  /** Says the arm after the first test that holds, or else its first operand. */
  SELECT(Type.SPEECH, "s*bs"),

  /** Writes a variable, for good or for that many milliseconds. */
  SET(Action.SET, "Vhv?N"),
  TAG(Action.TAG, "hS?N"),
  UNTAG(Action.UNTAG, "hS"),
  /** Raises a signal on an actor, with a target and all its arguments. */
  SIGNAL(Action.SIGNAL, "Gaa*v"),
  /** Raises a signal on one of those in earshot of an actor. */
  SIGNAL_ANYONE(Action.SIGNAL, "Gaa*v"),
  /** Raises a signal on all those in earshot of an actor. */
  SIGNAL_EVERYONE(Action.SIGNAL, "Gaa*v"),
  CANCEL(Action.CANCEL, "G?a"),
  /** Asks the engine for an action. */
  PERFORM(Action.PERFORM, "A*v"),
  ACTIONS(Action.SEQUENCE, "*x"),

  /** What the first actor holds about the second. */
  NETWORK(Type.NUMBER, "Kaa"),
  /** Without a second actor, whether the first has the relation to anyone. */
  RELATED(Type.BOOL, "Ra?a"),
  /** How many of the second actor's tags the first likes. */
  LIKES(Type.NUMBER, "aa"),
  DISLIKES(Type.NUMBER, "aa"),
  /** The sum of the weights that do not read it. */
  TOTAL(Type.NUMBER, ""),
  SET_NETWORK(Action.SET_NETWORK, "Kaan?N"),
  RELATE(Action.RELATE, "Raa?N"),
  UNRELATE(Action.UNRELATE, "Ra?a"),

  /** The whole number from 1 to 100 that was drawn for the last request. */
  ROLL(Type.NUMBER, ""),
  /** Whether the {@code VARIABLE} that is its operand has been written. */
  HAS(Type.BOOL, "v"),
  /** Makes the {@code VARIABLE} that is its operand unwritten again. */
  UNSET(Action.UNSET, "v"),
  /** Whether a number takes a plural form. */
  PLURAL(Type.BOOL, "Pn"),
  /** Whether the event that counts a branch has happened. */
  SEEN(Type.BOOL, "E"),
  /** How often a clock has advanced since an event. */
  TICKS_SINCE(Type.NUMBER, "ZE?aa"),
  /** The name that lines show for text of a kind. */
  DISPLAY_NAME(Type.TEXT, "Yv"),
  /** Draws one of a kind's values. */
  ANY(Type.TEXT, "Y");

  /**
   * What an operation of the type {@link Type#ACTION} does. It lets a switch cover the actions
   * alone.
   */
  public enum Action {
    SET,
    UNSET,
    TAG,
    UNTAG,
    SET_NETWORK,
    RELATE,
    UNRELATE,
    SIGNAL,
    CANCEL,
    PERFORM,
    SEQUENCE
  }

  private final @Nullable Type type;
  private final @Nullable Action action;
  private final String signature;

  /** Makes an operation whose type depends on its operands. */
  Op(String signature) {
    this.type = null;
    this.action = null;
    this.signature = signature;
  }

  Op(Type type, String signature) {
    this.type = type;
    this.action = null;
    this.signature = signature;
  }

  Op(Action action, String signature) {
    this.type = Type.ACTION;
    this.action = action;
    this.signature = signature;
  }

  /** Returns what it does. It must be an action. */
  public Action action() {
    return Objects.requireNonNull(action);
  }

  /** Returns null if the type depends on the operands. */
  @Nullable Type type() {
    return type;
  }

  boolean accepts(int operands) {
    int repeat = signature.indexOf('*');
    if (repeat >= 0) {
      return operands >= repeat && (operands - repeat) % (signature.length() - repeat - 1) == 0;
    }
    int optional = signature.indexOf('?');
    return optional >= 0
        ? operands >= optional && operands < signature.length()
        : operands == signature.length();
  }

  /** Returns the signature's letter for an operand of a node that this operation accepts. */
  char kind(int operand) {
    int mark = Math.max(signature.indexOf('*'), signature.indexOf('?'));
    if (mark < 0 || operand < mark) {
      return signature.charAt(operand);
    }
    return signature.charAt(mark + 1 + (operand - mark) % (signature.length() - mark - 1));
  }
}
