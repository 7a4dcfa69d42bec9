package dev.narc.formats.voice;

import java.util.Locale;

/** Whether the audio folder has a good recording of a clip, from best to worst. */
public enum RecordingStatus {
  RECORDED,
  /** The clip's file holds the right words, and was made for another <code>{&#64;note}</code>. */
  NEW_NOTE,
  /** The clip's file may hold the right words or others, and someone must listen. */
  UNSURE,
  STALE,
  MISSING;

  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Whether a game would be sure to play the right words. */
  public boolean hasRightWords() {
    return this == RECORDED || this == NEW_NOTE;
  }

  /**
   * Whether it belongs in a pickup session. An unsure file needs a listen, and may need no more.
   */
  public boolean needsPickup() {
    return this != RECORDED && this != UNSURE;
  }
}
