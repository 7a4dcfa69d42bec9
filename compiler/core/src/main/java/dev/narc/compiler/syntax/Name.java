package dev.narc.compiler.syntax;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.text.Caseless;
import java.text.Normalizer;

/**
 * A name where it was written.
 *
 * @param text as typed, in normal form C
 * @param key the spelling by which names are compared
 */
public record Name(String text, String key, Span span) {
  public static Name of(String typed, Span span) {
    String text = normalized(typed);
    return new Name(text, Caseless.fold(text), span);
  }

  /** Returns the spelling by which a word is compared. */
  public static String keyOf(String typed) {
    return Caseless.fold(normalized(typed));
  }

  /** Whether a whole text is one name, by the grammar, and no reserved word. */
  public static boolean isValid(String typed) {
    return new LineParser(new Diagnostics()).isName(typed)
        && !ReservedWords.ALL.contains(keyOf(typed));
  }

  public static String normalized(String text) {
    for (int i = 0; i < text.length(); i++) {
      // Nothing below the combining marks can change, and loading Unicode's tables takes time.
      if (text.charAt(i) >= 0x300) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
      }
    }
    return text;
  }
}
