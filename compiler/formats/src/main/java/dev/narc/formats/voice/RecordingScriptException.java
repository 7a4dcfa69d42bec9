package dev.narc.formats.voice;

/** Says, in words for the user, why no script can be made. */
public final class RecordingScriptException extends RuntimeException {
  RecordingScriptException(String message) {
    super(message, null, false, false);
  }
}
