package dev.narc.runtime.social;

import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Cast;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SocialTieValues;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Op;
import org.jspecify.annotations.Nullable;

/** The nodes that read the world. */
final class BatchFacts {
  private BatchFacts() {}

  /** Any node of code, which is left to the {@link Evaluator} a lane at a time. */
  static final class Evaluated extends BatchNode {
    private final Evaluator evaluator;
    private final int node;
    private final int cost;
    private final ArgumentValues arguments = Volition.arguments(null, -1);

    /**
     * Makes a node.
     *
     * @param cost the units of work for one lane
     */
    Evaluated(
        Batch batch,
        int reads,
        @Nullable NumberRange bounds,
        Evaluator evaluator,
        int node,
        int cost) {
      super(batch, reads, bounds);
      this.evaluator = evaluator;
      this.node = node;
      this.cost = cost;
    }

    @Override
    int compute(int word, int lanes) {
      int truths = 0;
      for (int rest = lanes; rest != 0; rest &= rest - 1) {
        int lane = Batch.first(word, rest);
        cast(lane);
        evaluator.takeMissed();
        if (bounds != null) {
          numbers[lane] = evaluator.number(node);
        } else if (evaluator.bool(node)) {
          truths |= 1 << lane;
        }
        missed |= evaluator.takeMissed() ? 1 << lane : 0;
        batch.work += cost;
      }
      return truths;
    }

    private void cast(int lane) {
      Entity you = (reads & RolesRead.YOU) == 0 ? null : batch.actor(RolesRead.YOU, axis, lane);
      Volition.setThem(arguments, axis == RolesRead.THEM ? batch.actors[lane] : null);
      evaluator.bindings().tryOut(arguments, null, batch.actors[batch.me], you);
      if ((reads & RolesRead.TOTAL) != 0) {
        evaluator.bindings().setTotal(batch.totals[lane]);
      }
    }
  }

  /** A number that is written out. */
  static final class Constant extends BatchNode {
    Constant(Batch batch, double value) {
      super(batch, value);
    }

    @Override
    int compute(int word, int lanes) {
      return 0;
    }
  }

  /** The sum of the weights that do not read it. */
  static final class Total extends BatchNode {
    Total(Batch batch, int reads) {
      super(batch, reads, NumberRange.ANY);
    }

    @Override
    int compute(int word, int lanes) {
      for (int rest = lanes; rest != 0; rest &= rest - 1) {
        int lane = Batch.first(word, rest);
        numbers[lane] = batch.totals[lane];
      }
      batch.countLanes(lanes);
      return 0;
    }
  }

  /** A header's term that asks whether a tag is around {@code me}. */
  static final class TagAround extends BatchNode {
    private final Cast cast;
    private final int tag;

    TagAround(Batch batch, Cast cast, int tag) {
      super(batch, RolesRead.ME, null);
      this.cast = cast;
      this.tag = tag;
    }

    @Override
    int compute(int word, int lanes) {
      return cast.isAround(batch.actors[batch.me], tag) ? 1 : 0;
    }
  }

  /**
   * What one role holds about another. Most actors hold nothing of a kind about anyone, and then
   * all lanes are settled at once.
   */
  abstract static class OfPair extends BatchNode {
    private final int holder;
    private final int other;
    private final double nothing;

    /**
     * Makes a node.
     *
     * @param nothing its value for a pair of whom nothing is held
     */
    OfPair(Batch batch, int holder, int other, @Nullable NumberRange bounds, double nothing) {
      super(batch, holder | other, bounds);
      this.holder = holder;
      this.other = other;
      this.nothing = nothing;
    }

    abstract boolean holdsAny(Entity actor);

    abstract double read(Entity actor, Entity about);

    @Override
    final int compute(int word, int lanes) {
      if (holder != axis && !holdsAny(batch.actor(holder, axis, 0))) {
        batch.fill(numbers, word, bounds == null ? 0 : lanes, nothing);
        return 0;
      }
      int truths = 0;
      for (int rest = lanes; rest != 0; rest &= rest - 1) {
        int lane = Batch.first(word, rest);
        double value = read(batch.actor(holder, axis, lane), batch.actor(other, axis, lane));
        if (bounds != null) {
          numbers[lane] = value;
        } else if (value != 0) {
          truths |= 1 << lane;
        }
      }
      batch.work += Integer.bitCount(lanes);
      return truths;
    }
  }

  /** A network or, with no bounds, a relation. */
  static final class Tie extends OfPair {
    private final SocialTieValues values;
    private final int strand;

    Tie(
        Batch batch,
        int holder,
        int other,
        @Nullable NumberRange bounds,
        SocialTieValues values,
        int strand) {
      super(batch, holder, other, bounds, 0);
      this.values = values;
      this.strand = strand;
    }

    @Override
    boolean holdsAny(Entity actor) {
      return values.hasAny(strand, actor);
    }

    @Override
    double read(Entity actor, Entity about) {
      return values.get(strand, actor, about);
    }
  }

  /** How many of one role's tags another likes, or else dislikes. */
  static final class Taste extends OfPair {
    private final SocialTieValues values;
    private final boolean liked;

    Taste(Batch batch, int holder, int other, SocialTieValues values, boolean liked) {
      super(batch, holder, other, NumberRange.NOT_NEGATIVE, 0);
      this.values = values;
      this.liked = liked;
    }

    @Override
    boolean holdsAny(Entity actor) {
      return !values.tastes(actor).isEmpty();
    }

    @Override
    double read(Entity actor, Entity about) {
      batch.work += values.tastes(actor).size();
      return values.count(liked, actor, about);
    }
  }

  /** A {@code times} or a {@code since} of an event by one role to another. */
  static final class Past extends OfPair {
    private final State state;
    private final Op op;
    private final int event;

    Past(Batch batch, int by, int to, State state, Op op, int event) {
      super(batch, by, to, NumberRange.NOT_NEGATIVE, op == Op.TIMES ? 0 : Double.POSITIVE_INFINITY);
      this.state = state;
      this.op = op;
      this.event = event;
    }

    @Override
    boolean holdsAny(Entity actor) {
      return state.history().times(event, actor, null, null) > 0;
    }

    @Override
    double read(Entity by, Entity to) {
      if (op == Op.TIMES) {
        return (double) state.history().times(event, by, to, null);
      }
      long last = state.history().last(event, by, to, null);
      return last == Clock.NEVER ? Double.POSITIVE_INFINITY : (state.clock().now() - last) / 1000.0;
    }
  }
}
