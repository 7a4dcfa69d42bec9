package dev.narc.runtime.words;

/** What a change does to its text: it puts other words in place of the units from start to end. */
record Replacement(int start, int end, String words) {
  static final Replacement NOTHING = new Replacement(0, 0, "");

  /**
   * Returns where the edge of a span goes. Words that are added at either end of the text are in no
   * span within it.
   */
  int move(int position) {
    boolean isAppended = start > 0 && start == end;
    return position < end || isAppended
        ? Math.min(position, start)
        : position + start + words.length() - end;
  }
}
