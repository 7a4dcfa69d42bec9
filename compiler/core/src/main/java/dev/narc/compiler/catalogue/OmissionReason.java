package dev.narc.compiler.catalogue;

/** Why a line is left out of the recording script. */
public enum OmissionReason {
  VALUE("It holds a name or a value that only the game knows. Reword it without one."),
  KIND(
      "The game is not told which value of a kind was named. Write a take for each value, each with"
          + " its {@if …}."),
  SELECTION("The game is not told which arm of {?…} was said. Give each arm a branch of its own."),
  WORDS_AFTER_CALL(
      "It goes on after a {#call}, and a line's recording is played before those that it calls."
          + " Put the call last, or make the words after it a call too."),
  AGREES_WITH_CALL(
      "Its article or particle depends on what a {#call} says. Move that into the called lines."),
  TOO_MANY("It has more than " + LineFiles.LIMIT + " variants. Split it into shorter lines."),
  NO_VOICE(
      "No voice can say it. Declare an actor who can, or name the traits of those that the game makes with @set voice. If the game changes an actor's trait, leave that out of its @actor line."),
  UNTRANSLATED("It has no translation, or has one that needs review."),
  TRANSLATED_CALLS(
      "Its translation drops or reorders a {#call}, but the game plays the source's files in turn. Translate it again with the same calls."),
  TRANSLATED_SELECTION(
      "Its translation has a {?…} whose arm is not known for this voice, as when it goes by the listener. Reword the translation without it."),
  NEVER_SAID("Nobody can say it, so it needs no recording."),
  NO_WORDS("It has no words of its own, and needs no recording.");

  private final String explanation;

  OmissionReason(String explanation) {
    this.explanation = explanation;
  }

  public String explanation() {
    return explanation;
  }

  /** Whether a dub must wait for the translator. */
  public boolean awaitsTranslation() {
    return this == UNTRANSLATED || this == TRANSLATED_CALLS;
  }

  /** Whether words will go unheard. */
  public boolean isLoss() {
    return this != NO_WORDS && this != NEVER_SAID;
  }
}
