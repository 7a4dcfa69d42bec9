package dev.narc.runtime.social;

import dev.narc.runtime.core.state.Entity;
import java.util.List;

/**
 * The actors for whom {@link BatchNode}s are being evaluated, and who among them fills each role.
 *
 * <p>Each actor has a lane, which is its position in the list. A set of lanes is an int for each
 * word of 32, since a long is slow in JavaScript. For the same reason the counts here are doubles.
 */
final class Batch {
  static final int WORD = Integer.SIZE;

  // How long a value stands. Whatever ends one of these lifetimes ends those below it too.
  static final int WHILE_FACTS_STAY = 0;
  static final int WHILE_ME_STAYS = 1;
  static final int WHILE_YOU_STAY = 2;
  static final int WHILE_TOTALS_STAY = 3;

  /** So many lanes of plain arithmetic are one unit of work. */
  static final int LANES_IN_A_UNIT = 8;

  final Entity[] actors;

  /** For each lifetime, a number that changes when it ends. */
  final double[] epochs = new double[WHILE_TOTALS_STAY + 1];

  /** For each lane, what {@code total} is. */
  final double[] totals;

  int size;
  int words;
  int me;
  int you;

  /** The units of work since {@link #begin}. No value outlives that, so no cache changes this. */
  double work;

  /** Makes room for a crowd, the player, and two who are in an exchange without being in either. */
  Batch(int crowd) {
    actors = new Entity[crowd + 3];
    totals = new double[actors.length];
  }

  /** Starts again, with other actors or after any fact has changed. */
  void begin(List<Entity> present) {
    size = present.size();
    words = wordsFor(size);
    for (int lane = 0; lane < size; lane++) {
      actors[lane] = present.get(lane);
    }
    work = size;
    end(WHILE_FACTS_STAY);
  }

  void setMe(int lane) {
    me = lane;
    end(WHILE_ME_STAYS);
  }

  void setYou(int lane) {
    you = lane;
    end(WHILE_YOU_STAY);
  }

  /** Gives {@code total} its value in some lanes, from sums in thousandths. */
  void setTotals(double[] sums, int word, int lanes) {
    for (int left = lanes; left != 0; left &= left - 1) {
      int lane = first(word, left);
      totals[lane] = sums[lane] / 1000;
    }
    countLanes(lanes);
    end(WHILE_TOTALS_STAY);
  }

  private void end(int lifetime) {
    for (int i = lifetime; i < epochs.length; i++) {
      epochs[i]++;
    }
  }

  /** Returns who fills a role in a lane, where the lanes run over the role {@code axis}. */
  Entity actor(int role, int axis, int lane) {
    return actors[role == axis ? lane : role == RolesRead.ME ? me : you];
  }

  /** Returns the lanes of a word that hold anyone but {@code me}. */
  int others(int word) {
    int all = size >= (word + 1) * WORD ? -1 : (1 << size) - 1;
    return all & ~only(me, word);
  }

  void fill(double[] numbers, int word, int lanes, double value) {
    for (int rest = lanes; rest != 0; rest &= rest - 1) {
      numbers[first(word, rest)] = value;
    }
    countLanes(lanes);
  }

  /** Returns the highest number in some lanes, which with none is less than any. */
  double highest(double[] numbers, int word, int lanes) {
    double highest = Double.NEGATIVE_INFINITY;
    for (int rest = lanes; rest != 0; rest &= rest - 1) {
      double number = numbers[first(word, rest)];
      highest = number > highest ? number : highest;
    }
    countLanes(lanes);
    return highest;
  }

  /** Returns those of some lanes whose number is at least so high. */
  int atLeast(double least, double[] numbers, int word, int lanes) {
    int found = 0;
    for (int rest = lanes; rest != 0; rest &= rest - 1) {
      found |= numbers[first(word, rest)] >= least ? rest & -rest : 0;
    }
    countLanes(lanes);
    return found;
  }

  /** Counts a loop that does a little arithmetic in each of some lanes. */
  void countLanes(int lanes) {
    work += (1 + Integer.bitCount(lanes)) / (double) LANES_IN_A_UNIT;
  }

  /** Returns how many words the lanes can come to. */
  int mostWords() {
    return wordsFor(actors.length);
  }

  /** Returns the set of one lane, which is empty in every word but its own. */
  static int only(int lane, int word) {
    return lane / WORD == word ? 1 << lane : 0;
  }

  /** Returns the first of some lanes, of which there must be one. */
  static int first(int word, int lanes) {
    return word * WORD + Integer.numberOfTrailingZeros(lanes);
  }

  private static int wordsFor(int lanes) {
    return (lanes + WORD - 1) / WORD;
  }
}
