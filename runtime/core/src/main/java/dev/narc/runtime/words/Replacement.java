package dev.narc.runtime.words;

/** What a change does to its text: it puts other words in place of the units from start to end. */
record Replacement(int start, int end, String words) {
  static final Replacement NOTHING = new Replacement(0, 0, "");

  /**
   * Returns where the start of a span goes. Words that are added just there come before the span.
   */
  int moveStart(int position) {
    return position >= end ? position + start + words.length() - end : Math.min(position, start);
  }

  /** Returns where the end of a span goes. Words that are added just there come after the span. */
  int moveEnd(int position) {
    return position <= start ? position : Math.max(position, end) + start + words.length() - end;
  }
}
