package dev.narc.formats.voice;

/** Says, in words for the user, why no script can be made. */
public final class Refusal extends RuntimeException {
  Refusal(String message) {
    super(message, null, false, false);
  }
}
