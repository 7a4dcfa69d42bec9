package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;

/**
 * One entry of a menu. It refers to nothing in the tables, so it outlives them.
 *
 * @param id its branch's, or else that of its words
 * @param label what the menu shows
 * @param words what the player would say, which may be nothing
 */
public record ListedReply(
    String id, SpokenLine label, SpokenLine words, boolean available, boolean chosenBefore) {
  /** Whether a game would show the two alike, and take them for the same reply. */
  boolean looksLike(ListedReply other) {
    return id.equals(other.id)
        && label.text().equals(other.label.text())
        && words.metadata().equals(other.words.metadata())
        && available == other.available
        && chosenBefore == other.chosenBefore;
  }

  void save(Encoder out) {
    label.save(out.string(id));
    words.save(out);
    out.flag(available).flag(chosenBefore);
  }

  static ListedReply restore(Decoder in) {
    return new ListedReply(
        in.string(), SpokenLine.restore(in), SpokenLine.restore(in), in.flag(), in.flag());
  }
}
