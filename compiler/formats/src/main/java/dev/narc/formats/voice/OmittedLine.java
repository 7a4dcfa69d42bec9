package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.OmissionReason;
import dev.narc.compiler.catalogue.SituatedLine;
import java.util.List;

/**
 * The variants of a line that cannot be recorded, all for the same reason.
 *
 * @param names the names that their audio files would have, which have a folder if other voices can
 *     record them. If there are too many, the only name is the line's id and {@code ~*}.
 * @param when in words
 */
public record OmittedLine(
    SituatedLine entry, OmissionReason reason, List<String> names, String when) {
  /** Whether the omitted variants have words, which will then go unheard. */
  public boolean isLoss() {
    return reason.isLoss();
  }
}
