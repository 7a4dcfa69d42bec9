package dev.narc.cli.simulate;

/**
 * How often a concept or a signal was asked for, heard, repeated or left unanswered, for everyone
 * or for one kind of speaker.
 */
final class TopicCounts {
  long heard;
  long repeats;
  long asked;
  long nothingFits;
  long heldBack;

  void add(TopicCounts other) {
    heard += other.heard;
    repeats += other.repeats;
    asked += other.asked;
    nothingFits += other.nothingFits;
    heldBack += other.heldBack;
  }
}
