package dev.narc.formats.voice;

import java.util.Locale;

/** How a reading stands with the audio folder, from best to worst. */
public enum Status {
  RECORDED,
  /** Its file may hold these words or others, and someone must listen. */
  UNSURE,
  STALE,
  MISSING;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
