package dev.narc.bench;

import static dev.narc.bench.ReportFormat.time;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The nanoseconds of each frame, in several plays of one scenario. Each figure is worked out for
 * every play, and the median is taken, so that one interruption by the machine does not decide it.
 */
record FrameTimes(List<double[]> plays) {
  static final String HEADINGS = "Mean | 99.9th percentile | Worst";

  /** Returns the times of the first frame alone. */
  FrameTimes first() {
    return new FrameTimes(plays.stream().map(play -> Arrays.copyOf(play, 1)).toList());
  }

  /** Returns the times of all frames but the first. */
  FrameTimes later() {
    return new FrameTimes(
        plays.stream().map(play -> Arrays.copyOfRange(play, 1, play.length)).toList());
  }

  double mean() {
    return median(play -> Arrays.stream(play).sum() / play.length);
  }

  double worst() {
    return median(play -> percentile(play, 1));
  }

  /** Returns the three cells that stand under {@link #HEADINGS}. */
  String cells() {
    double percentile = median(play -> percentile(play, 0.999));
    return String.join(" | ", time(mean()), time(percentile), time(worst()));
  }

  /** Of an even number of plays, this takes the slower of the middle two. */
  private double median(ToDoubleFunction<double[]> figure) {
    return plays.stream().mapToDouble(figure).sorted().toArray()[plays.size() / 2];
  }

  private static double percentile(double[] play, double share) {
    return Arrays.stream(play).sorted().toArray()[(int) Math.ceil(share * play.length) - 1];
  }
}
