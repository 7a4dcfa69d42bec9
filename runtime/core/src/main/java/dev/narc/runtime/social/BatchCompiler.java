package dev.narc.runtime.social;

import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.SocialTieValues;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.HeaderTerm;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns code into the {@link BatchNode}s of one batch, each of which is made once and then shared.
 *
 * <p>Each method is told whether there is a third role. Without one, {@code them} is a missing
 * actor, and no lanes run over it.
 */
final class BatchCompiler {
  /** What the {@link Evaluator} is charged for one lane at most. */
  private static final int MOST_COST = 1_000_000;

  private final Batch batch;
  private final State state;
  private final Evaluator evaluator;
  private final Branches branches;
  private final Code code;
  private final RolesRead reads;
  private final ArgumentValues arguments = Volition.arguments(null, -1);

  /** The nodes by their numbers, or by the complements of those where they read {@code them}. */
  private final Map<Integer, BatchNode> nodes = new HashMap<>();

  private final Map<BatchNode, BatchNode> amounts = new HashMap<>();
  private final Map<Integer, Integer> costs = new HashMap<>();

  BatchCompiler(Batch batch, State state, Evaluator evaluator, Branches branches, RolesRead reads) {
    this.batch = batch;
    this.state = state;
    this.evaluator = evaluator;
    this.branches = branches;
    this.code = evaluator.code();
    this.reads = reads;
  }

  Batch batch() {
    return batch;
  }

  BatchCondition condition(List<Integer> tests, boolean about) {
    List<BatchNode> all = new ArrayList<>();
    tests.forEach(test -> addTests(test, about, all));
    return new BatchCondition(batch, all);
  }

  /**
   * Returns the terms that a branch needs.
   *
   * @param unknown roles that have no value yet. The terms that read them are left out.
   */
  BatchCondition header(int branch, boolean about, int unknown) {
    List<BatchNode> all = new ArrayList<>();
    for (int i = 0; i < branches.termCount(branch); i++) {
      int term = branches.term(branches.firstTerm(branch) + i);
      int kind = HeaderTerm.kind(term);
      int operand = HeaderTerm.operand(term);
      if (kind < HeaderTerm.TEST) {
        BatchNode around = new BatchNode(batch, new FactFormulas.TagAround(state.cast(), operand));
        all.add(
            kind == HeaderTerm.TAG ? around : new BatchNode(batch, new LogicFormulas.Not(around)));
      } else if (kind == HeaderTerm.TEST && (reads.of(operand) & unknown) == 0) {
        addTests(operand, about, all);
      }
    }
    return new BatchCondition(batch, all);
  }

  /** Returns a weight's amount, in thousandths. */
  BatchNode amount(int node, boolean about) {
    return amounts.computeIfAbsent(
        node(node, about),
        amount -> new BatchNode(batch, apply(NumberFormulas.THOUSANDTHS, amount)));
  }

  /** An {@code and} is taken apart, so that each part is judged as soon as its roles are filled. */
  private void addTests(int node, boolean about, List<BatchNode> all) {
    if (code.op(node) != Op.AND) {
      all.add(node(node, about));
      return;
    }
    for (int i = 0; i < code.operandCount(node); i++) {
      all.add(operand(node, i, about));
    }
  }

  private BatchNode node(int node, boolean about) {
    int key = (readBy(node, about) & RolesRead.THEM) == 0 ? node : ~node;
    BatchNode made = nodes.get(key);
    if (made == null) {
      made = new BatchNode(batch, formula(node, about));
      nodes.put(key, made);
    }
    return made;
  }

  private Formula formula(int node, boolean about) {
    Op op = code.op(node);
    return switch (op) {
      case NUMBER -> new NumberFormulas.Constant(code.number(code.operand(node, 0)));
      case TOTAL -> new FactFormulas.Total(readBy(node, about));
      case NEGATE -> apply(NumberFormulas.NEGATE, operand(node, 0, about));
      case ABS -> apply(NumberFormulas.ABS, operand(node, 0, about));
      case ROUND -> apply(NumberFormulas.ROUND, operand(node, 0, about));
      case ARITHMETIC, MIN, MAX -> chain(node, about);
      case NOT -> new LogicFormulas.Not(operand(node, 0, about));
      case AND, OR -> new LogicFormulas.Junction(op, operands(node, 1, about));
      case DEFINITION -> new LogicFormulas.Definition(node(definedBy(node), about));
      case EQUAL, LESS, AT_MOST, GREATER, AT_LEAST ->
          code.type(code.operand(node, 0)) == Type.NUMBER
              ? new LogicFormulas.Comparison(op, operand(node, 0, about), operand(node, 1, about))
              : evaluated(node, about);
      case NETWORK, RELATED, LIKES, DISLIKES, TIMES, SINCE -> ofPair(node, about);
      default -> evaluated(node, about);
    };
  }

  private static Formula apply(int function, BatchNode operand) {
    NumberFormulas.Application formula = new NumberFormulas.Application(function, operand);
    return operand.formula instanceof NumberFormulas.Constant constant
        ? new NumberFormulas.Constant(formula.apply(constant.value()))
        : formula;
  }

  private Formula chain(int node, boolean about) {
    Op op = code.op(node);
    BatchNode[] operands = operands(node, op == Op.ARITHMETIC ? 2 : 1, about);
    int[] operators = new int[operands.length - 1];
    for (int i = 0; i < operators.length; i++) {
      operators[i] =
          op == Op.ARITHMETIC
              ? code.operand(node, 2 * i + 1)
              : op == Op.MIN ? NumberFormulas.MIN : NumberFormulas.MAX;
    }
    return new NumberFormulas.Chain(operands, operators);
  }

  private Formula ofPair(int node, boolean about) {
    Op op = code.op(node);
    boolean isTaste = op == Op.LIKES || op == Op.DISLIKES;
    int holder = roleAt(node, isTaste ? 0 : 1, about);
    int other = roleAt(node, isTaste ? 1 : 2, about);
    if (holder == RolesRead.NONE || other == RolesRead.NONE) {
      return evaluated(node, about);
    }
    return new FactFormulas.OfPair(
        holder, other, rangeOf(node), pairFact(op, code.operand(node, 0)));
  }

  private PairFact pairFact(Op op, int firstOperand) {
    SocialTieValues values = state.tieValues();
    return switch (op) {
      case LIKES, DISLIKES -> new PairFact.Taste(values, op == Op.LIKES);
      case TIMES -> new PairFact.Times(state.history(), firstOperand);
      case SINCE -> new PairFact.Since(state.history(), state.clock(), firstOperand);
      case NETWORK -> new PairFact.Tie(values, firstOperand);
      default -> new PairFact.Tie(values, values.ties().relationStrand(firstOperand));
    };
  }

  /** Returns the role that an operand is, if it is there and is one that is filled. */
  private int roleAt(int node, int position, boolean about) {
    if (position >= code.operandCount(node)) {
      return RolesRead.NONE;
    }
    int operand = code.operand(node, position);
    Op op = code.op(operand);
    return op == Op.ME || op == Op.YOU || op == Op.THEM ? readBy(operand, about) : RolesRead.NONE;
  }

  private Formula evaluated(int node, boolean about) {
    return new FactFormulas.Evaluated(
        readBy(node, about), rangeOf(node), evaluator, node, costOf(node), arguments);
  }

  private @Nullable NumberRange rangeOf(int leaf) {
    return code.type(leaf) == Type.NUMBER
        ? NumberRange.ofLeaf(code, leaf, state.tieValues().ties())
        : null;
  }

  /** Returns how many nodes the {@link Evaluator} may visit to find the value of one. */
  private int costOf(int node) {
    Integer known = costs.get(node);
    if (known != null) {
      return known;
    }
    int cost = 1 + (code.op(node) == Op.DEFINITION ? costOf(definedBy(node)) : 0);
    for (int i = 0; i < code.operandCount(node); i++) {
      cost = Math.min(MOST_COST, cost + (code.isNode(node, i) ? costOf(code.operand(node, i)) : 0));
    }
    costs.put(node, cost);
    return cost;
  }

  private BatchNode[] operands(int node, int stride, boolean about) {
    BatchNode[] operands = new BatchNode[(code.operandCount(node) + stride - 1) / stride];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = operand(node, stride * i, about);
    }
    return operands;
  }

  private BatchNode operand(int node, int position, boolean about) {
    return node(code.operand(node, position), about);
  }

  private int definedBy(int definition) {
    return code.definitions().get(code.operand(definition, 0)).node();
  }

  private int readBy(int node, boolean about) {
    return reads.of(node) & ~RolesRead.ARGUMENT & (about ? -1 : ~RolesRead.THEM);
  }
}
