package dev.narc.runtime.recording;

import java.util.List;

/**
 * Writes the contents of one chunk, or reads them. Each method takes the value to write, which a
 * reader ignores, and returns the value that the chunk holds. So one description of the format
 * serves both ways.
 *
 * <p>Decisions go through a binary arithmetic coder, in which one that nearly always goes the same
 * way takes a small part of a bit. Whatever cannot be guessed is kept apart, as plain bytes.
 */
abstract class ChunkCoder {
  private static final int HALF = 1 << 15;

  /** The chance of a decision moves a sixteenth of the way to each outcome. */
  private static final int LEARNING_SHIFT = 4;

  /** The ends of the interval that the decisions so far have left. Both are unsigned. */
  int low;

  private int high = -1;

  /**
   * Codes a decision, and learns from it.
   *
   * @param odds at {@code slot}, how far above a half the chance of true is, in 65,536ths
   */
  final boolean decision(int[] odds, int slot, boolean value) {
    int chance = odds[slot] + HALF;
    int middle = low + ((high - low) >>> 12) * (chance >>> 4 | 1);
    boolean decided = decide(middle, value);
    if (decided) {
      high = middle;
      odds[slot] += (2 * HALF - 1 - chance) >> LEARNING_SHIFT;
    } else {
      low = middle + 1;
      odds[slot] -= chance >> LEARNING_SHIFT;
    }
    while ((low ^ high) >>> 24 == 0) {
      shift();
      low <<= 8;
      high = high << 8 | 0xFF;
    }
    return decided;
  }

  /** Codes a difference that is not 0. It uses the odds at {@code slot}, and the next. */
  final long difference(int[] odds, int slot, long value) {
    boolean negative = decision(odds, slot, value < 0);
    long beyondOne = negative ? ~value : value - 1;
    beyondOne = decision(odds, slot + 1, beyondOne == 0) ? 0 : natural(beyondOne);
    return negative ? ~beyondOne : beyondOne + 1;
  }

  /** Returns the outcome of a decision, for which the interval up to the middle stands for true. */
  abstract boolean decide(int middle, boolean value);

  /** Passes the top byte of the interval, which no later decision can change. */
  abstract void shift();

  abstract long natural(long value);

  abstract List<String> texts(List<String> value);
}
