package dev.narc.runtime.social;

import dev.narc.runtime.core.eval.Arithmetic;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.eval.RoleBindings;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.Type;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates code for up to 64 actors in the role of {@code you} at once. A test gives a bit for
 * each of them, and a number gives a row.
 *
 * <p>A node's value is kept until a role that it reads changes. So {@code you.noble} is worked out
 * once for the whole round, {@code me.shy} once for each actor, and {@code me.attraction(you)} once
 * for each pair, however many weights compare it with something. What is neither logic nor
 * arithmetic is left to the {@link Evaluator}, a partner at a time.
 */
final class BatchEvaluator {
  static final int SIZE = Long.SIZE;

  private final Code code;
  private final RoleBindings bindings;
  private final Evaluator evaluator;
  private final RolesRead reads;
  private final ArgumentValues roles = Volition.arguments(null, -1);

  /** For each set of roles, a number that changes whenever one of them does. */
  private final long[] epochs = new long[RolesRead.SETS];

  /** For each node, the epoch of its value. */
  private final long[] stamps;

  private final long[] truths;

  /** For each node, the partners for whom it read a missing actor. */
  private final long[] misses;

  private final double[] @Nullable [] rows;
  private final double[] totals = new double[SIZE];
  private List<Entity> partners = List.of();
  private @Nullable Entity me;

  BatchEvaluator(Evaluator evaluator, RolesRead reads) {
    this.code = evaluator.code();
    this.bindings = evaluator.bindings();
    this.evaluator = evaluator;
    this.reads = reads;
    this.stamps = new long[code.size()];
    this.truths = new long[code.size()];
    this.misses = new long[code.size()];
    this.rows = new double[code.size()][];
  }

  /** Starts again with other partners, of whom there is at least one, or after any fact changed. */
  void setPartners(List<Entity> newPartners) {
    partners = newPartners;
    change(0);
  }

  void setMe(Entity actor) {
    me = actor;
    change(RolesRead.ME);
  }

  void setThem(@Nullable Entity actor) {
    Volition.setThem(roles, actor);
    change(RolesRead.THEM);
  }

  void setTotals(double[] thousandths) {
    for (int i = 0; i < partners.size(); i++) {
      totals[i] = thousandths[i] / 1000;
    }
    change(RolesRead.TOTAL);
  }

  private void change(int role) {
    for (int set = 0; set < epochs.length; set++) {
      epochs[set] += (set & role) == role ? 1 : 0;
    }
  }

  /** Returns a number that stays the same for as long as those roles do. */
  long epoch(int set) {
    return epochs[set];
  }

  /** Returns the partners for whom a test holds with no actor missing. */
  long holds(int node) {
    refresh(node);
    return truths[node] & ~misses[node];
  }

  /** Adds the weights of a {@link SortedWeights} to the sums of some partners, in thousandths. */
  void add(int[] weights, long wanted, double[] sums) {
    for (int at = 0, next; at < weights.length; at = next) {
      long fitting = wanted;
      next = at + 2 + weights[at + 1];
      for (int test = at + 2; test < next && fitting != 0; test++) {
        fitting &= holds(weights[test]);
      }
      if (fitting != 0) {
        add(weights[at], fitting, sums);
      }
    }
  }

  private void add(int amount, long fitting, double[] sums) {
    double[] row = row(amount);
    boolean same = (reads.of(amount) & RolesRead.YOU) == 0;
    double shared = SortedWeights.thousandths(row[0]);
    for (long left = fitting & ~misses[amount]; left != 0; left &= left - 1) {
      int i = Long.numberOfTrailingZeros(left);
      sums[i] += same ? shared : SortedWeights.thousandths(row[i]);
    }
  }

  private double[] row(int node) {
    refresh(node);
    return storage(node);
  }

  private double[] storage(int node) {
    double[] row = rows[node];
    if (row == null) {
      row = new double[SIZE];
      rows[node] = row;
    }
    return row;
  }

  private void refresh(int node) {
    long epoch = epochs[reads.of(node)];
    if (stamps[node] != epoch) {
      compute(node);
      stamps[node] = epoch;
    }
  }

  private void compute(int node) {
    truths[node] = 0;
    misses[node] = 0;
    if ((reads.of(node) & RolesRead.YOU) == 0) {
      evaluate(node, 1);
      return;
    }
    switch (code.op(node)) {
      case NOT -> truths[node] = ~truthAt(node, code.operand(node, 0), -1);
      case AND -> truths[node] = ~anyIs(0, node);
      case OR -> truths[node] = anyIs(-1, node);
      case LESS, AT_MOST, GREATER, AT_LEAST -> compare(node);
      case ARITHMETIC -> calculate(node);
      case DEFINITION -> {
        int condition = code.definitions().get(code.operand(node, 0)).node();
        truths[node] = truthAt(node, condition, -1) & ~misses[condition];
      }
      default -> evaluate(node, partners.size());
    }
  }

  /** Returns a child's bits. Its misses are its parent's too, for the partners who get as far. */
  private long truthAt(int parent, int child, long reached) {
    refresh(child);
    misses[parent] |= misses[child] & reached;
    return truths[child];
  }

  private double[] rowAt(int parent, int position) {
    int child = code.operand(parent, position);
    double[] row = row(child);
    misses[parent] |= misses[child];
    return row;
  }

  /** Returns the partners for whom some operand has the wanted bit. */
  private long anyIs(long wanted, int node) {
    long found = 0;
    for (int i = 0; i < code.operandCount(node); i++) {
      found |= ~(truthAt(node, code.operand(node, i), ~found) ^ wanted);
    }
    return found;
  }

  /** Numbers are never NaN, so each comparison is a {@code <} or the opposite of one. */
  private void compare(int node) {
    Op op = code.op(node);
    boolean swapped = op == Op.GREATER || op == Op.AT_MOST;
    double[] left = rowAt(node, swapped ? 1 : 0);
    double[] right = rowAt(node, swapped ? 0 : 1);
    long less = 0;
    for (int i = partners.size() - 1; i >= 0; i--) {
      less = 2 * less + (left[i] < right[i] ? 1 : 0);
    }
    truths[node] = op == Op.LESS || op == Op.GREATER ? less : ~less;
  }

  private void calculate(int node) {
    double[] result = storage(node);
    System.arraycopy(rowAt(node, 0), 0, result, 0, partners.size());
    for (int at = 1; at < code.operandCount(node); at += 2) {
      double[] right = rowAt(node, at + 1);
      for (int i = 0; i < partners.size(); i++) {
        result[i] = Arithmetic.apply(result[i], code.operand(node, at), right[i]);
      }
    }
  }

  /** Evaluates a node for so many partners. The last of them stands for all the rest. */
  private void evaluate(int node, int count) {
    double[] row = code.type(node) == Type.NUMBER ? storage(node) : null;
    for (int i = 0; i < count; i++) {
      long bits = i == count - 1 ? -1L << i : 1L << i;
      bindings.tryOut(roles, null, me, partners.get(i));
      bindings.setTotal(totals[i]);
      evaluator.takeMissed();
      if (row != null) {
        row[i] = evaluator.number(node);
      } else if (evaluator.bool(node)) {
        truths[node] |= bits;
      }
      misses[node] |= evaluator.takeMissed() ? bits : 0;
    }
    if (row != null) {
      Arrays.fill(row, count, partners.size(), row[count - 1]);
    }
  }
}
