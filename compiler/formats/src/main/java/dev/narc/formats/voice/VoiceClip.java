package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.ir.LineId;
import dev.narc.formats.WordCounter;
import dev.narc.runtime.core.table.Lines;

/**
 * One audio file that is to be recorded, and its words.
 *
 * @param name the file's name, without its ending
 * @param leadsOn whether a called line is played straight after this clip
 */
public record VoiceClip(SituatedLine entry, String name, String words, boolean leadsOn) {

  public long wordCount() {
    return WordCounter.count(words);
  }

  /**
   * Whether the line's id is derived from its words, so that a file of this name must hold these
   * words.
   */
  boolean isNamedForItsWords() {
    LineId id = entry.line().id();
    return id.text().equals(Lines.id(id.prefix(), id.hash()));
  }
}
