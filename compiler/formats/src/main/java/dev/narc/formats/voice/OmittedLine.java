package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.SituatedLine;
import java.util.List;

/**
 * The variants of a line that cannot be recorded, all for the same reason.
 *
 * @param names the names of the audio files that a game will look for in vain. If there are too
 *     many, the only name is the line's id and {@code ~*}.
 */
public record OmittedLine(SituatedLine entry, OmissionReason reason, List<String> names) {
  /** Whether the omitted variants have words, which will then go unheard. */
  public boolean isLoss() {
    return reason != OmissionReason.NO_WORDS;
  }
}
