package dev.narc.cli;

import dev.narc.runtime.table.Layout;

/** Counts things in English. */
final class Words {
  private Words() {}

  static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : noun.endsWith("ch") ? "es" : "s");
  }

  static String size(long concepts, long branches, long lines) {
    return count(concepts, "concept")
        + ", "
        + count(branches, "branch")
        + ", "
        + count(lines, "line");
  }

  static String size(Layout layout) {
    return size(layout.names().concepts(), layout.branches().size(), layout.lines().size());
  }
}
