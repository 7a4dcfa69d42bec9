package dev.narc.runtime.social;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A test or a number that is evaluated for up to 32 actors at once, and only for those who are
 * asked about. Its lanes run over {@code them} if it reads that role, or else over {@code you}. One
 * that reads neither has a single lane.
 *
 * <p>A value is kept until a role that it reads changes. So {@code you.noble} is worked out once in
 * a round, and {@code me.attraction(you)} once for each pair, however many weights read it.
 *
 * <p>It has a {@link Formula}, and no subclasses, since JavaScript reads fields fast only where it
 * meets few classes.
 */
final class BatchNode {
  // The cells of a word.
  private static final int KNOWN = 0;
  private static final int TRUTHS = 1;
  private static final int MISSES = 2;
  private static final int CELLS = 3;

  private static final int[] NO_CELLS = {};
  private static final double[] NO_NUMBERS = {};

  final Batch batch;

  /** The {@link RolesRead roles that it reads}. */
  final int reads;

  /** The role that its lanes run over. */
  final int axis;

  /** The lanes in which it read a missing actor, when it was last evaluated. */
  int missed;

  /** Its number in each lane that has been evaluated. */
  double[] numbers = NO_NUMBERS;

  /** Whether it is a test of {@code you} and {@code them} alone, which every {@code me} shares. */
  private final boolean keptForEachYou;

  /** Whether its number is written out, and so is never worked out again. */
  final boolean isConstant;

  private final Formula formula;
  private final @Nullable NumberRange range;
  private final int lifetime;
  private int[] cells = NO_CELLS;
  private double epoch;

  BatchNode(Batch batch, Formula formula) {
    this.batch = batch;
    this.formula = formula;
    this.reads = formula.reads();
    this.range = formula.range();
    this.isConstant = formula instanceof NumberFormulas.Constant;
    this.axis = (reads & RolesRead.THEM) != 0 ? RolesRead.THEM : reads & RolesRead.YOU;
    this.keptForEachYou = range == null && reads == (RolesRead.YOU | RolesRead.THEM);
    if ((reads & RolesRead.TOTAL) != 0) {
      lifetime = Batch.WHILE_TOTALS_STAY;
    } else if (axis == RolesRead.THEM && (reads & RolesRead.YOU) != 0 && !keptForEachYou) {
      lifetime = Batch.WHILE_YOU_STAY;
    } else {
      lifetime = (reads & RolesRead.ME) != 0 ? Batch.WHILE_ME_STAYS : Batch.WHILE_FACTS_STAY;
    }
    if (isConstant) {
      numbers = new double[1];
      formula.compute(this, 0, 1);
    }
  }

  /** Returns those of some lanes in which a test holds with no actor missing. */
  int holds(int along, int word, int lanes) {
    int truths = evaluate(along, word, lanes);
    return truths & ~missed & lanes;
  }

  /**
   * Returns the lanes in which it is true, and sets {@link #missed}. Only the bits of the lanes
   * that were asked about mean anything.
   *
   * @param along the role that the caller's lanes run over
   */
  int evaluate(int along, int word, int lanes) {
    if (isConstant) {
      return 0;
    } else if (along == axis) {
      return evaluate(word, lanes);
    }
    int lane = sharedLane(along);
    int truths = evaluate(lane / Batch.WORD, 1 << lane);
    missed = -((missed >>> lane) & 1);
    return -((truths >>> lane) & 1);
  }

  private int evaluate(int word, int lanes) {
    if (epoch != batch.epochs[lifetime]) {
      forget();
    }
    batch.work++;
    int at = CELLS * (keptForEachYou ? batch.you * batch.words + word : word);
    int unknown = lanes & ~cells[at + KNOWN];
    if (unknown != 0) {
      missed = 0;
      int truths = formula.compute(this, word, unknown);
      cells[at + KNOWN] |= unknown;
      cells[at + TRUTHS] |= truths & unknown;
      cells[at + MISSES] |= missed & unknown;
    }
    missed = cells[at + MISSES];
    return cells[at + TRUTHS];
  }

  /** Returns the lane that stands for all of a caller's, or -1 if each of those has its own. */
  int sharedLane(int along) {
    return along == axis ? -1 : axis == RolesRead.NONE ? 0 : batch.you;
  }

  /** Returns the value of a number that reads neither {@code you} nor {@code them}. */
  double number() {
    evaluate(0, 1);
    return numbers[0];
  }

  private void forget() {
    int lanes = axis == RolesRead.NONE ? 1 : batch.size;
    int used = CELLS * (axis == RolesRead.NONE ? 1 : batch.words) * (keptForEachYou ? lanes : 1);
    if (cells.length < used) {
      cells = new int[used];
    }
    if (range != null && numbers.length < lanes) {
      numbers = new double[lanes];
    }
    for (int i = 0; i < used; i++) {
      cells[i] = 0;
    }
    batch.work += keptForEachYou ? used : 0;
    epoch = batch.epochs[lifetime];
  }

  /** Returns the roles that any of some nodes reads. */
  static int readBy(BatchNode... nodes) {
    int reads = RolesRead.NONE;
    for (BatchNode node : nodes) {
      reads |= node.reads;
    }
    return reads;
  }

  /** Returns the values that a number can have. */
  NumberRange range() {
    return Objects.requireNonNull(range);
  }
}
