package dev.narc.runtime.social;

import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Cast;
import dev.narc.runtime.core.state.Entity;
import org.jspecify.annotations.Nullable;

/** The formulas that read the world. */
final class FactFormulas {
  private FactFormulas() {}

  /**
   * Any node of code, which is left to the {@link Evaluator} a lane at a time.
   *
   * @param cost the units of work for one lane
   * @param arguments where the evaluator is given {@code them}
   */
  record Evaluated(
      int reads,
      @Nullable NumberRange range,
      Evaluator evaluator,
      int code,
      int cost,
      ArgumentValues arguments)
      implements Formula {
    @Override
    public int compute(BatchNode node, int word, int lanes) {
      int truths = 0;
      for (int rest = lanes; rest != 0; rest &= rest - 1) {
        int lane = Batch.first(word, rest);
        cast(node.batch, node.axis, lane);
        evaluator.takeMissed();
        if (range != null) {
          node.numbers[lane] = evaluator.number(code);
        } else if (evaluator.bool(code)) {
          truths |= 1 << lane;
        }
        node.missed |= evaluator.takeMissed() ? 1 << lane : 0;
        node.batch.work += cost;
      }
      return truths;
    }

    private void cast(Batch batch, int axis, int lane) {
      Entity you = (reads & RolesRead.YOU) == 0 ? null : batch.actor(RolesRead.YOU, axis, lane);
      Volition.setThem(arguments, axis == RolesRead.THEM ? batch.actors[lane] : null);
      evaluator.bindings().tryOut(arguments, null, batch.actors[batch.me], you);
      if ((reads & RolesRead.TOTAL) != 0) {
        evaluator.bindings().setTotal(batch.totals[lane]);
      }
    }
  }

  /** The sum of the weights that do not read it. */
  record Total(int reads) implements Formula {
    @Override
    public NumberRange range() {
      return NumberRange.ANY;
    }

    @Override
    public int compute(BatchNode node, int word, int lanes) {
      for (int rest = lanes; rest != 0; rest &= rest - 1) {
        int lane = Batch.first(word, rest);
        node.numbers[lane] = node.batch.totals[lane];
      }
      node.batch.countLanes(lanes);
      return 0;
    }
  }

  /** A header's term that asks whether a tag is around {@code me}. */
  record TagAround(Cast cast, int tag) implements Formula {
    @Override
    public int reads() {
      return RolesRead.ME;
    }

    @Override
    public int compute(BatchNode node, int word, int lanes) {
      return cast.isAround(node.batch.actors[node.batch.me], tag) ? 1 : 0;
    }
  }

  /** What one role holds about another. With no range, it is whether that is not 0. */
  record OfPair(int holder, int other, @Nullable NumberRange range, PairFact fact)
      implements Formula {
    @Override
    public int reads() {
      return holder | other;
    }

    @Override
    public int compute(BatchNode node, int word, int lanes) {
      Batch batch = node.batch;
      Entity sharedHolder = holder == node.axis ? null : batch.actor(holder, node.axis, 0);
      if (sharedHolder != null && !fact.holdsAny(sharedHolder)) {
        batch.fill(node.numbers, word, range == null ? 0 : lanes, fact.none());
        return 0;
      }
      int truths = 0;
      for (int rest = lanes; rest != 0; rest &= rest - 1) {
        int lane = Batch.first(word, rest);
        Entity actor = sharedHolder != null ? sharedHolder : batch.actors[lane];
        double value = fact.read(actor, batch.actor(other, node.axis, lane));
        if (range != null) {
          node.numbers[lane] = value;
        } else if (value != 0) {
          truths |= 1 << lane;
        }
      }
      batch.work += Integer.bitCount(lanes);
      return truths;
    }
  }
}
