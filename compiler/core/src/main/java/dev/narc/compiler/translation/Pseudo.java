package dev.narc.compiler.translation;

import dev.narc.runtime.language.Wording;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Accents and lengthens the source's words, which shows what a layout clips and what a font lacks.
 */
final class Pseudo {
  private static final String PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final String ACCENTED = "ábçðéfĝĥíĵķĺmñópqŕšţúvŵxýžÅBÇÐÉFĜĤÎĴĶĹMÑÖPQŔŠŢÜVŴXÝŽ";
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+");

  private Pseudo() {}

  /** Returns a whole line, between brackets by which a clipped end shows. */
  static Wording of(Wording line) {
    if (line.kind() == Wording.Kind.WORDS) {
      return Wordings.words("[" + stretched(line.text()) + "]");
    }
    Wording inner = new Wording(Wording.Kind.SEQUENCE, 0, 0, "", line.parts());
    return new Wording(
        line.kind(),
        0,
        line.number(),
        "",
        List.of(Wordings.words("["), stretched(inner), Wordings.words("]")));
  }

  private static Wording stretched(Wording part) {
    String text = part.kind() == Wording.Kind.WORDS ? stretched(part.text()) : part.text();
    return new Wording(
        part.kind(),
        part.slot(),
        part.number(),
        text,
        part.parts().stream().map(Pseudo::stretched).toList());
  }

  private static String stretched(String text) {
    return WORD.matcher(text)
        .replaceAll(
            word -> accented(word.group()) + "~".repeat((2 * word.group().length() + 3) / 5));
  }

  private static String accented(String word) {
    StringBuilder accented = new StringBuilder();
    word.chars()
        .forEach(
            letter ->
                accented.append(
                    PLAIN.indexOf(letter) < 0
                        ? (char) letter
                        : ACCENTED.charAt(PLAIN.indexOf(letter))));
    return accented.toString();
  }
}
