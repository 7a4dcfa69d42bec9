package dev.narc.runtime.core.text;

/** Looks code points up in a compact table of case. */
public final class CodePointRuns {
  private CodePointRuns() {}

  /**
   * Returns what a code point becomes, which is itself if it is in no run.
   *
   * @param runs sorted runs of four: first code point, last code point, step, and distance to the
   *     result
   */
  public static int map(int[] runs, int codePoint) {
    int low = 0;
    int high = runs.length / 4 - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int run = 4 * middle;
      if (codePoint < runs[run]) {
        high = middle - 1;
      } else if (codePoint > runs[run + 1]) {
        low = middle + 1;
      } else {
        return (codePoint - runs[run]) % runs[run + 2] == 0 ? codePoint + runs[run + 3] : codePoint;
      }
    }
    return codePoint;
  }
}
