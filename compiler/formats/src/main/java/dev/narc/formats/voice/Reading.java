package dev.narc.formats.voice;

import dev.narc.compiler.catalogue.Entry;
import dev.narc.compiler.ir.LineId;
import dev.narc.runtime.table.Lines;
import java.util.regex.Pattern;

/**
 * What goes into one audio file.
 *
 * @param name that of the file, without its ending
 * @param leadsOn whether a called line is played straight after it
 */
public record Reading(Entry entry, String name, String words, boolean leadsOn) {
  /** Chinese and Japanese have no spaces, and studios count them by the character. */
  private static final String UNSPACED = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}";

  private static final Pattern WORD =
      Pattern.compile("(?U)[" + UNSPACED + "]|[\\p{L}\\p{N}][^\\s—…" + UNSPACED + "]*");

  public long wordCount() {
    return wordCount(words);
  }

  static long wordCount(String words) {
    return WORD.matcher(words).results().count();
  }

  /** Whether the id is the one that these words derive, so that the name vouches for them. */
  boolean isNamedForItsWords() {
    LineId id = entry.line().id();
    return id.text().equals(Lines.id(id.prefix(), id.hash()));
  }
}
