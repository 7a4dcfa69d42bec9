package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.LineFiles;
import dev.narc.compiler.catalogue.LineVariant;
import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.ir.LineId;
import dev.narc.formats.WordCounter;
import dev.narc.runtime.core.table.Lines;
import dev.narc.runtime.voices.VoiceFolders;
import java.util.List;

/**
 * One audio file that is to be recorded.
 *
 * @param folder its voice's, or empty if the project's voices are not known
 * @param name the file's name, without its folder and its ending
 * @param said what it says, in the script's language
 * @param original what it says in the source's language
 */
public record VoiceClip(
    SituatedLine entry,
    String folder,
    String name,
    LineVariant said,
    LineVariant original,
    Moment moment) {
  /** What a performer is told about the moment of a line, in words. */
  public record Moment(String when, List<String> cues) {}

  /** Returns the name that a game is given for it, by which the logbook knows it too. */
  public String path() {
    return VoiceFolders.path(folder, name);
  }

  /** Returns what can be heard, which is all that can make a recording stale. */
  public String words() {
    return LineFiles.heard(said.words());
  }

  /** Returns its <code>{&#64;note}</code>, or empty text. */
  String direction() {
    return LineFiles.heard(entry.line().note());
  }

  public long wordCount() {
    return WordCounter.count(said.words());
  }

  /**
   * Whether the line's id is derived from its words, so that a file of this name must hold these
   * words.
   */
  boolean isNamedForItsWords() {
    LineId id = entry.line().id();
    return said.equals(original) && id.text().equals(Lines.id(id.prefix(), id.hash()));
  }
}
