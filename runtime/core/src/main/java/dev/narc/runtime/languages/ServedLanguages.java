package dev.narc.runtime.languages;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.text.Caseless;
import java.util.Map;
import java.util.TreeMap;

/**
 * The languages that a pack serves. The compiler works them out from CLDR, so that the runtime
 * needs no data of its own.
 *
 * @param ranks by {@link #key}. Of the packs that serve a language, that of the highest rank is the
 *     nearest, and 0 does not serve. A code that is not listed ranks as it does without its last
 *     part, unless that is its script.
 */
public record ServedLanguages(Map<String, Integer> ranks) {
  /** Returns the reach of a pack that has no such data: its own code, and all that start so. */
  public static ServedLanguages of(String code) {
    return new ServedLanguages(Map.of(key(code), code.indexOf('-') < 0 ? 2 : 6));
  }

  /**
   * Spells a tag or a POSIX locale as it is compared: {@code sr_RS@latin} is {@code sr-latn-rs}.
   */
  public static String key(String code) {
    String folded = Caseless.fold(code).replace('_', '-');
    String locale = before(folded, '@');
    String tag = before(locale, '.');
    String modifier = folded.substring(Math.min(folded.length(), locale.length() + 1));
    String script =
        switch (modifier) {
          case "latin", "latn" -> "-latn";
          case "cyrillic", "cyrl" -> "-cyrl";
          case "devanagari" -> "-deva";
          default -> "";
        };
    String language = before(tag, '-');
    String variant = script.isEmpty() && modifier.length() > 4 ? "-" + modifier : "";
    return language + script + tag.substring(language.length()) + variant;
  }

  private static String before(String text, char mark) {
    return text.indexOf(mark) < 0 ? text : text.substring(0, text.indexOf(mark));
  }

  /** Returns how well it serves the language of a {@link #key}, or 0 if it does not. */
  public int rank(String key) {
    for (String code = key; ; code = code.substring(0, code.lastIndexOf('-'))) {
      Integer rank = ranks.get(code);
      if (rank != null) {
        return rank;
      } else if (code.indexOf('-') < 0 || endsInScript(code)) {
        return 0;
      }
    }
  }

  /** A script is four letters after the language. A variant of that length starts with a digit. */
  private static boolean endsInScript(String code) {
    int start = code.indexOf('-') + 1;
    return code.length() == start + 4 && code.indexOf('-', start) < 0 && code.charAt(start) > '9';
  }

  void write(Encoder out) {
    out.natural(ranks.size());
    ranks.forEach((code, rank) -> out.string(code).natural(rank));
  }

  static ServedLanguages read(Decoder in) {
    ServedLanguages served = new ServedLanguages(new TreeMap<>());
    for (int left = in.count(); left > 0; left--) {
      served.ranks.put(in.string(), in.index(Integer.MAX_VALUE));
    }
    return served;
  }
}
