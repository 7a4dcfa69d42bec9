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
  // The cells of a word that has been put away.
  private static final int KNOWN = 0;
  private static final int TRUTHS = 1;
  private static final int MISSES = 2;
  private static final int CELLS = 3;

  private static final int[] NO_CELLS = {};
  private static final double[] NO_NUMBERS = {};

  final Batch batch;
  final Formula formula;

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

  private final @Nullable NumberRange range;
  private final int lifetime;
  private double epoch;

  // Most crowds fit in one word, so the word that was last asked about is kept in fields.
  private int known;
  private int truths;
  private int misses;
  private int position;

  /** The other words, by their positions. They mean nothing unless {@link #hasOtherWords}. */
  private int[] cells = NO_CELLS;

  private boolean hasOtherWords;

  BatchNode(Batch batch, Formula formula) {
    this.batch = batch;
    this.formula = formula;
    this.reads = formula.reads();
    this.range = formula.range();
    this.axis = (reads & RolesRead.THEM) != 0 ? RolesRead.THEM : reads & RolesRead.YOU;
    this.keptForEachYou = range == null && reads == (RolesRead.YOU | RolesRead.THEM);
    if ((reads & RolesRead.TOTAL) != 0) {
      lifetime = Batch.WHILE_TOTALS_STAY;
    } else if (axis == RolesRead.THEM && (reads & RolesRead.YOU) != 0 && !keptForEachYou) {
      lifetime = Batch.WHILE_YOU_STAY;
    } else {
      lifetime = (reads & RolesRead.ME) != 0 ? Batch.WHILE_ME_STAYS : Batch.WHILE_FACTS_STAY;
    }
  }

  /** Returns those of some lanes in which a test holds with no actor missing. */
  int holds(int along, int word, int lanes) {
    int found = evaluate(along, word, lanes);
    return found & ~missed & lanes;
  }

  /**
   * Returns the lanes in which it is true, and sets {@link #missed}. Only the bits of the lanes
   * that were asked about mean anything.
   *
   * @param along the role that the caller's lanes run over
   */
  int evaluate(int along, int word, int lanes) {
    if (axis == RolesRead.NONE) {
      return epoch == batch.epochs[lifetime] ? truths : evaluateForAll();
    } else if (along == axis) {
      return evaluate(word, lanes);
    }
    int found = evaluate(batch.you / Batch.WORD, 1 << batch.you);
    missed = spread(missed, batch.you);
    return spread(found, batch.you);
  }

  /** Works out a node with a single lane, and gives its result to every lane of a caller's. */
  private int evaluateForAll() {
    forget();
    truths = spread(compute(0, 1), 0);
    missed = spread(missed, 0);
    return truths;
  }

  private static int spread(int bits, int lane) {
    return -((bits >>> lane) & 1);
  }

  private int evaluate(int word, int lanes) {
    int wanted = keptForEachYou ? batch.you * batch.words + word : word;
    if (epoch != batch.epochs[lifetime]) {
      forget();
      position = wanted;
    } else if (position != wanted) {
      turnTo(wanted);
    }
    int unknown = lanes & ~known;
    if (unknown != 0) {
      int found = compute(word, unknown);
      known |= unknown;
      truths |= found & unknown;
      misses |= missed & unknown;
    }
    missed = misses;
    return truths;
  }

  private int compute(int word, int lanes) {
    batch.work++;
    missed = 0;
    return formula.compute(this, word, lanes);
  }

  private void turnTo(int wanted) {
    if (!hasOtherWords) {
      int used = CELLS * batch.words * (keptForEachYou ? batch.size : 1);
      cells = cells.length < used ? new int[used] : cells;
      for (int i = 0; i < used; i++) {
        cells[i] = 0;
      }
      // A table for every pair is counted in full, so that the limit of work bounds their memory.
      batch.work += keptForEachYou ? used : 1;
      hasOtherWords = true;
    }
    cells[CELLS * position + KNOWN] = known;
    cells[CELLS * position + TRUTHS] = truths;
    cells[CELLS * position + MISSES] = misses;
    position = wanted;
    known = cells[CELLS * position + KNOWN];
    truths = cells[CELLS * position + TRUTHS];
    misses = cells[CELLS * position + MISSES];
  }

  /** Returns the lane that stands for all of a caller's, or -1 if each of those has its own. */
  int sharedLane(int along) {
    return along == axis ? -1 : axis == RolesRead.NONE ? 0 : batch.you;
  }

  /** Returns the value of a number that reads neither {@code you} nor {@code them}. */
  double number() {
    evaluate(RolesRead.NONE, 0, 1);
    return numbers[0];
  }

  private void forget() {
    int lanes = axis == RolesRead.NONE ? 1 : batch.size;
    if (range != null && numbers.length < lanes) {
      numbers = new double[lanes];
    }
    known = 0;
    truths = 0;
    misses = 0;
    hasOtherWords = false;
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
