package dev.narc.formats.voice;

import java.util.Locale;

/** Whether the audio folder has a good recording of a clip, from best to worst. */
public enum RecordingStatus {
  RECORDED,
  /** The clip's file may hold the right words or others, and someone must listen. */
  UNSURE,
  STALE,
  MISSING;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
