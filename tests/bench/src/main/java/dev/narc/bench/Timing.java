package dev.narc.bench;

import static dev.narc.bench.ReportFormat.time;

/** How long a benchmark's calls took, in nanoseconds. */
record Timing(double mean, double percentile99, double worst) {
  static final String HEADINGS = "Mean | 99th percentile | Worst";

  /** Returns the three cells that stand under {@link #HEADINGS}. */
  String cells() {
    return String.join(" | ", time(mean), time(percentile99), time(worst));
  }

  /** Prints a baseline's row, which ends with how narc's mean compares. */
  void printBeside(Timing narc, String name) {
    ReportFormat.row(name, cells(), ReportFormat.compareTime(narc.mean, mean));
  }
}
