package dev.narc.formats.voice;

/** Why a line that can be said is left out of the recording script. */
public enum OmissionReason {
  VALUE("It holds a name or a value that only the game knows. Reword it without one."),
  KIND(
      "The game is not told which value of a kind was named. Write a take for each value, each with"
          + " its {@if …}."),
  SELECTION("The game is not told which arm of {?…} was said. Give each arm a branch of its own."),
  WORDS_AFTER_CALL(
      "It goes on after a {#call}, and a line's recording is played before those that it calls."
          + " Put the call last, or make the words after it a call too."),
  TOO_MANY("It has more than " + LineClips.LIMIT + " variants. Split it into shorter lines."),
  NO_WORDS("It has no words of its own, and needs no recording.");

  final String explanation;

  OmissionReason(String explanation) {
    this.explanation = explanation;
  }
}
