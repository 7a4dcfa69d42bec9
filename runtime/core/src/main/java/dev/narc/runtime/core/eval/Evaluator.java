package dev.narc.runtime.core.eval;

import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SceneGroup;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.VariableValues;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.RangeTests;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.core.text.Numbers;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives the value of a node of code, by one method for each type.
 *
 * <p>An actor may be missing: a role that is not filled, or one that was removed. Evaluation then
 * goes on with a harmless value and raises a flag, and whoever asked throws the result away.
 */
public final class Evaluator {
  private static final int HOLDS = 1;
  private static final int MISSED = 2;

  private final Code code;
  private final State state;
  private final Entity world;
  private final RoleBindings bindings;
  private final Queries queries;
  private final RangeTests ranges;
  private final List<TextKind> kinds;

  /** The evaluator of the tables, whose definitions a fragment of code may use. */
  private final Evaluator tables;

  /**
   * For each test, the binding of roles's stamp when it was last evaluated, above two bits of
   * result.
   */
  private final long[] results;

  private final @Nullable String[] strings;

  /** For each string that has been used as a tag, its number plus one. */
  private final int[] tags;

  private final @Nullable AskedQuery[] askedQueries;
  private boolean missed;
  private boolean drifted;

  public Evaluator(Layout layout, State state, Queries queries) {
    this(
        layout.code(),
        layout.ranges(),
        layout.names().story().kinds(),
        state,
        new RoleBindings(),
        queries,
        null);
  }

  private Evaluator(
      Code code,
      RangeTests ranges,
      List<TextKind> kinds,
      State state,
      RoleBindings bindings,
      Queries queries,
      @Nullable Evaluator tables) {
    this.code = code;
    this.ranges = ranges;
    this.kinds = kinds;

    this.state = state;
    this.world = state.cast().world();
    this.bindings = bindings;
    this.queries = queries;
    this.tables = tables == null ? this : tables;
    this.results = new long[code.size()];
    this.strings = new String[code.strings().size()];
    this.tags = new int[strings.length];
    this.askedQueries = new AskedQuery[code.size()];
  }

  /** Returns an evaluator for code that was compiled against these tables, and has no headers. */
  public Evaluator forFragment(Code fragment) {
    return new Evaluator(fragment, ranges, kinds, state, bindings, queries, this);
  }

  public RoleBindings bindings() {
    return bindings;
  }

  public Code code() {
    return code;
  }

  /**
   * Whether a test holds with no actor missing. Any code is evaluated once for each binding of
   * roles.
   */
  public boolean holds(int node) {
    RangeTests.Range range = ranges.of(node);
    if (range == null || range.slot() < 0) {
      return test(node) == HOLDS;
    }
    Entity holder = holderOf(range);
    return holder != null && VariableValues.passes(holder, range);
  }

  private @Nullable Entity holderOf(RangeTests.Range range) {
    return range.personal() ? bindings.speaker() : world;
  }

  /**
   * Returns a value as {@link RangeTests} compare it, or NaN if it reads an actor who is missing.
   */
  public double measure(int node) {
    RangeTests.Range range = ranges.of(node);
    if (range != null && range.subject() == node && range.slot() >= 0) {
      Entity holder = holderOf(range);
      return holder == null ? Double.NaN : VariableValues.number(holder, range);
    }
    boolean outer = takeMissed();
    double value =
        code.op(node) == Op.VARIABLE
            ? stored(node)
            : code.type(node) == Type.TEXT ? ranges.lexicon().find(text(node)) : number(node);
    value = missed ? Double.NaN : value;
    missed = outer;
    return value;
  }

  /** Whether a test holds, counting a missing actor as one that carries no tag. */
  public boolean holdsAnyway(int node) {
    return (test(node) & HOLDS) != 0;
  }

  /** Whether a test reads an actor who is missing. */
  public boolean misses(int node) {
    return (test(node) & MISSED) != 0;
  }

  /** Whether an actor has been missing since this was last asked. */
  public boolean takeMissed() {
    boolean was = missed;
    missed = false;
    return was;
  }

  /**
   * Whether, since this was last asked, anything was read that can change while no fact does: the
   * time, a distance or a query.
   */
  public boolean takeDrifted() {
    boolean was = drifted;
    drifted = false;
    return was;
  }

  private int test(int node) {
    if (results[node] >> 2 != bindings.stamp()) {
      boolean outer = takeMissed();
      int result = (bool(node) ? HOLDS : 0) | (missed ? MISSED : 0);
      missed = outer;
      if (queries.isExplaining()) {
        // Remembering it would spare the choice itself a question that it must ask.
        return result;
      }
      results[node] = bindings.stamp() << 2 | result;
    }
    return (int) results[node] & 3;
  }

  public boolean bool(int node) {
    return switch (code.op(node)) {
      case TRUE -> true;
      case FALSE -> false;
      case AROUND -> {
        SceneGroup group = bindings.group();
        yield group == null
            ? state.cast().isAround(bindings.speaker(), tagAt(node, 0))
            : state.cast().isAround(group, tagAt(node, 0));
      }
      case CARRIES -> {
        Entity holder = entityAt(node, 0);
        yield holder != null && holder.carries(tagAt(node, 1));
      }
      case RELATED -> tie(node) != 0;
      case HAS -> {
        int variable = code.operand(node, 0);
        Entity holder = entityAt(variable, 1);
        yield holder != null && state.values().isWritten(holder, code.operand(variable, 0));
      }
      case PLURAL -> code.pluralRules().get(code.operand(node, 0)).holds(numberAt(node, 1));
      case SEEN -> state.history().hasHappened(code.operand(node, 0));
      case NOT -> !bool(code.operand(node, 0));
      case AND -> !anyIs(false, node);
      case OR -> anyIs(true, node);
      case EQUAL -> equal(code.operand(node, 0), code.operand(node, 1));
      case LESS -> numberAt(node, 0) < numberAt(node, 1);
      case AT_MOST -> numberAt(node, 0) <= numberAt(node, 1);
      case GREATER -> numberAt(node, 0) > numberAt(node, 1);
      case AT_LEAST -> numberAt(node, 0) >= numberAt(node, 1);
      case DEFINITION -> {
        int result = tables.test(tables.code.definitions().get(code.operand(node, 0)).node());
        missed |= (result & MISSED) != 0;
        yield result == HOLDS;
      }
      default -> stored(node) != 0;
    };
  }

  private boolean anyIs(boolean wanted, int node) {
    for (int i = 0; i < code.operandCount(node); i++) {
      if (bool(code.operand(node, i)) == wanted) {
        return true;
      }
    }
    return false;
  }

  private boolean equal(int left, int right) {
    return switch (code.type(left)) {
      case NUMBER -> number(left) == number(right);
      case BOOL -> bool(left) == bool(right);
      case TEXT -> Caseless.same(text(left), text(right));
      default -> entity(left) == entity(right);
    };
  }

  /** Returns a number, which is never NaN, or a bool as 0 or 1. */
  public double number(int node) {
    return switch (code.op(node)) {
      case NUMBER -> code.number(code.operand(node, 0));
      case NEGATE -> -numberAt(node, 0);
      case ARITHMETIC -> arithmetic(node);
      case MIN, MAX -> extreme(node);
      case ABS -> Math.abs(numberAt(node, 0));
      case ROUND -> Arithmetic.round(numberAt(node, 0));
      case NOW -> secondsSince(0);
      case DISTANCE -> {
        drifted = true;
        Entity from = entityAt(node, 0);
        Entity to = entityAt(node, 1);
        yield from == null || to == null ? 0 : from.distanceTo(to);
      }
      case TIMES, SINCE -> past(node);
      case TICKS_SINCE ->
          state
              .history()
              .ticksSince(
                  code.operand(node, 0),
                  code.operand(node, 1),
                  optionalEntityAt(node, 2),
                  optionalEntityAt(node, 3),
                  bindings.raised());
      case NETWORK -> tie(node);
      case LIKES, DISLIKES -> {
        Entity actor = entityAt(node, 0);
        Entity other = entityAt(node, 1);
        yield actor == null || other == null
            ? 0
            : state.tieValues().count(code.op(node) == Op.LIKES, actor, other);
      }
      case TOTAL -> bindings.total();
      case ROLL -> state.dice().percent();
      case PLURAL_OPERAND -> Numbers.pluralOperand(code.operand(node, 0), numberAt(node, 1));
      case VARIABLE, QUERY, PARAMETER -> stored(node);
      default -> bool(node) ? 1 : 0;
    };
  }

  private double arithmetic(int node) {
    double result = numberAt(node, 0);
    for (int i = 1; i < code.operandCount(node); i += 2) {
      result = Arithmetic.apply(result, code.operand(node, i), numberAt(node, i + 1));
    }
    return result;
  }

  private double extreme(int node) {
    double result = numberAt(node, 0);
    for (int i = 1; i < code.operandCount(node); i++) {
      double next = numberAt(node, i);
      result = code.op(node) == Op.MIN ? Math.min(result, next) : Math.max(result, next);
    }
    return result;
  }

  private double tie(int node) {
    int strand = strandOf(node);
    Entity actor = entityAt(node, 1);
    if (code.operandCount(node) == 2) {
      return actor != null && state.tieValues().hasAny(strand, actor) ? 1 : 0;
    }
    Entity other = entityAt(node, 2);
    return actor == null || other == null ? 0 : state.tieValues().get(strand, actor, other);
  }

  /** Returns the strand that an operation on a network or a relation is about. */
  int strandOf(int node) {
    boolean ofNetwork = code.op(node) == Op.NETWORK || code.op(node) == Op.SET_NETWORK;
    int first = code.operand(node, 0);
    return ofNetwork ? first : state.tieValues().ties().relationStrand(first);
  }

  private double past(int node) {
    int event = code.operand(node, 0);
    Entity by = optionalEntityAt(node, 1);
    Entity to = optionalEntityAt(node, 2);
    if (code.op(node) == Op.TIMES) {
      return (double) state.history().times(event, by, to, bindings.raised());
    }
    long last = state.history().last(event, by, to, bindings.raised());
    return last == Clock.NEVER ? Double.POSITIVE_INFINITY : secondsSince(last);
  }

  private double secondsSince(long time) {
    drifted = true;
    return (state.clock().now() - time) / 1000.0;
  }

  private int argumentSlot(int node) {
    return bindings.arguments().find(stringAt(node, 1), code.type(node));
  }

  /** Returns the number or bool in a variable, an argument, or a query's answer. */
  private double stored(int node) {
    if (code.op(node) == Op.PARAMETER) {
      return bindings.arguments().number(argumentSlot(node));
    }
    if (code.op(node) == Op.QUERY) {
      AskedQuery asked = ask(node);
      return asked.number(asked.answerSlot());
    }
    Entity holder = entityAt(node, 1);
    return holder == null ? 0 : state.values().number(holder, code.operand(node, 0));
  }

  public String text(int node) {
    if (code.op(node) == Op.TEXT) {
      return stringAt(node, 0);
    }
    if (code.op(node) == Op.DISPLAY_NAME) {
      String value = text(code.operand(node, 1));
      TextKind.Value listed = kindOf(node).find(value);
      return listed == null ? value : listed.displayName();
    }
    if (code.op(node) == Op.ANY) {
      List<TextKind.Value> values = kindOf(node).values();
      return values.get(state.dice().draw(values.size())).name();
    }
    if (code.op(node) == Op.PARAMETER) {
      return bindings.arguments().text(argumentSlot(node));
    }
    if (code.op(node) == Op.QUERY) {
      AskedQuery asked = ask(node);
      return asked.text(asked.answerSlot());
    }
    Entity holder = entityAt(node, 1);
    return holder == null ? "" : state.values().text(holder, code.operand(node, 0));
  }

  /** Returns the kind that a node shows or draws a value of. */
  public TextKind kindOf(int node) {
    return kinds.get(code.operand(node, 0));
  }

  /** Returns an actor, a place or the world. A place that is not there is no cause for alarm. */
  public @Nullable Entity entity(int node) {
    Entity entity =
        switch (code.op(node)) {
          case ME -> bindings.speaker();
          case YOU -> bindings.listener();
          case ACTOR -> state.cast().actor(stringAt(node, 0));
          case THEM -> bindings.third();
          case PARAMETER -> bindings.arguments().actor(argumentSlot(node));
          case WORLD -> world;
          case PLACE -> state.cast().place(stringAt(node, 0));
          case HERE -> here();
          case VARIABLE -> {
            Entity holder = entityAt(node, 1);
            yield holder == null ? null : state.values().actor(holder, code.operand(node, 0));
          }
          case QUERY -> {
            AskedQuery asked = ask(node);
            yield asked.actor(asked.answerSlot());
          }
          default -> null;
        };
    missed |= entity == null && code.type(node) == Type.ACTOR;
    return entity;
  }

  private @Nullable Entity here() {
    SceneGroup group = bindings.group();
    Entity speaker = bindings.speaker();
    if (group != null) {
      return group.place();
    }
    return speaker == null ? null : speaker.place();
  }

  /** Returns any value as a line shows it. */
  public String show(int node) {
    return switch (code.type(node)) {
      case NUMBER -> Numbers.print(number(node));
      case BOOL -> bool(node) ? "true" : "false";
      case TEXT -> text(node);
      default -> {
        Entity actor = entity(node);
        yield actor == null ? "" : actor.displayName();
      }
    };
  }

  /** Returns text or an actor, as it is stored. */
  public @Nullable Object reference(int node) {
    return code.type(node) == Type.TEXT ? text(node) : entity(node);
  }

  /** A node is never among its own arguments, so one call for each is enough. */
  private AskedQuery ask(int node) {
    int query = code.operand(node, 0);
    if (askedQueries[node] == null) {
      askedQueries[node] = queries.prepare(query);
    }
    AskedQuery asked = Objects.requireNonNull(askedQueries[node]);
    boolean outer = takeMissed();
    drifted = true;
    fill(asked, node, 1);
    if (missed) {
      asked.put(asked.answerSlot(), 0, null);
    } else {
      queries.ask(query, asked);
    }
    missed |= outer;
    return asked;
  }

  /** Evaluates a node's operands, from the first given on, as arguments. */
  public void fill(ArgumentValues arguments, int node, int first) {
    for (int slot = 0; slot < arguments.parameters().size(); slot++) {
      put(arguments, slot, code.operand(node, first + slot));
    }
  }

  /** Evaluates a node into a slot. */
  public void put(ArgumentValues tuple, int slot, int node) {
    if (code.type(node).isNumeric()) {
      tuple.put(slot, number(node), null);
    } else {
      tuple.put(slot, 0, reference(node));
    }
  }

  private double numberAt(int node, int position) {
    return number(code.operand(node, position));
  }

  @Nullable Entity entityAt(int node, int position) {
    return entity(code.operand(node, position));
  }

  public @Nullable Entity optionalEntityAt(int node, int position) {
    return position < code.operandCount(node) ? entityAt(node, position) : null;
  }

  public String stringAt(int node, int position) {
    int index = code.operand(node, position);
    String string = strings[index];
    if (string == null) {
      string = code.strings().get(index);
      strings[index] = string;
    }
    return string;
  }

  int tagAt(int node, int position) {
    int index = code.operand(node, position);
    if (tags[index] == 0) {
      tags[index] = state.cast().tag(stringAt(node, position)) + 1;
    }
    return tags[index] - 1;
  }
}
