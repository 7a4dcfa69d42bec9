package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.ir.LineId;
import dev.narc.runtime.core.table.Lines;
import java.util.regex.Pattern;

/**
 * One audio file that is to be recorded, and its words.
 *
 * @param name the file's name, without its ending
 * @param leadsOn whether a called line is played straight after this clip
 */
public record VoiceClip(SituatedLine entry, String name, String words, boolean leadsOn) {
  /**
   * The scripts of Chinese and Japanese, which have no spaces, and which studios count by the
   * character.
   */
  private static final String UNSPACED = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}";

  private static final Pattern WORD =
      Pattern.compile("(?U)[" + UNSPACED + "]|[\\p{L}\\p{N}][^\\s—…" + UNSPACED + "]*");

  public long wordCount() {
    return wordCount(words);
  }

  static long wordCount(String words) {
    return WORD.matcher(words).results().count();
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
