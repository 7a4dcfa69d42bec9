package dev.narc.cli.simulate;

/** What became of one topic, for everyone or for one kind of speaker. */
final class Counts {
  long heard;
  long repeats;
  long asked;
  long nothingFits;
  long heldBack;

  void add(Counts other) {
    heard += other.heard;
    repeats += other.repeats;
    asked += other.asked;
    nothingFits += other.nothingFits;
    heldBack += other.heldBack;
  }
}
