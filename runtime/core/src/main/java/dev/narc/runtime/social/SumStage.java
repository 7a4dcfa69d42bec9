package dev.narc.runtime.social;

import java.util.ArrayList;
import java.util.List;

/**
 * The subtotals of a sum that read the same roles. Those that can raise it are added first, so that
 * those that can only lower it are worked out just for the few who could still win.
 */
final class SumStage {
  private final Subtotal[] subtotals;

  /** For each subtotal and then for none, the most that it and those after it can add. */
  private final double[] mostFrom;

  /** How many of the subtotals can raise a sum. */
  private final int gains;

  SumStage(List<Subtotal> unsorted) {
    List<Subtotal> sorted = new ArrayList<>(unsorted);
    sorted.sort((one, other) -> Double.compare(other.most(), one.most()));
    subtotals = sorted.toArray(new Subtotal[0]);
    mostFrom = new double[subtotals.length + 1];
    for (int i = subtotals.length - 1; i >= 0; i--) {
      mostFrom[i] = subtotals[i].most() + mostFrom[i + 1];
    }
    sorted.removeIf(subtotal -> subtotal.most() == 0);
    gains = sorted.size();
  }

  boolean isEmpty() {
    return subtotals.length == 0;
  }

  /** Returns the most that it can add for anyone. */
  double most() {
    return mostFrom[0];
  }

  /** Returns the most that it can add for {@code me}. */
  double mostForMe() {
    double most = 0;
    for (int i = 0; i < gains; i++) {
      most += subtotals[i].mostForMe();
    }
    return most;
  }

  /** Returns what a stage that reads neither {@code you} nor {@code them} adds. */
  double value() {
    double sum = 0;
    for (Subtotal subtotal : subtotals) {
      sum += subtotal.node.number();
      subtotal.node.batch.work++;
    }
    return sum;
  }

  /**
   * Adds to the sums of some lanes, and returns those that it has finished. It gives up on a lane
   * that is sure to end below {@code least}.
   */
  int addTo(double[] sums, int word, int lanes, double least) {
    return add(0, subtotals.length, sums, word, lanes, least);
  }

  /** Does the first part of {@link #addTo}, after which no sum can rise. */
  int addGainsTo(double[] sums, int word, int lanes, double least) {
    return add(0, gains, sums, word, lanes, least);
  }

  /** Does the rest of {@link #addTo}. */
  int addLossesTo(double[] sums, int word, int lanes, double least) {
    return add(gains, subtotals.length, sums, word, lanes, least);
  }

  private int add(int from, int to, double[] sums, int word, int lanes, double least) {
    int left = lanes;
    for (int i = from; i < to && left != 0; i++) {
      double[] added = subtotals[i].in(word, left);
      double needed = least - mostFrom[i + 1];
      for (int rest = left; rest != 0; rest &= rest - 1) {
        int lane = Batch.first(word, rest);
        sums[lane] += added[lane];
        left &= sums[lane] < needed ? ~(1 << lane) : -1;
      }
    }
    return left;
  }
}
