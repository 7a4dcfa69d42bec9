package dev.narc.compiler.translation;

import dev.narc.runtime.core.table.Template;
import dev.narc.runtime.core.text.Markers;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Accents and lengthens the source's words, which shows what a layout clips and what a font lacks.
 */
final class PseudoTranslator {
  private static final String PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final String ACCENTED = "ábçðéfĝĥíĵķĺmñópqŕšţúvŵxýžÅBÇÐÉFĜĤÎĴĶĹMÑÖPQŔŠŢÜVŴXÝŽ";
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+");

  private PseudoTranslator() {}

  /** Returns a whole line, between brackets by which a clipped end shows. */
  static Template of(Template line) {
    if (line.kind() == Template.Kind.WORDS) {
      return TemplateBuilder.words("[" + padded(line.text()) + "]");
    }
    Template inner = Template.sequence(line.parts());
    return new Template(
        line.kind(),
        0,
        line.number(),
        "",
        List.of(TemplateBuilder.words("["), padded(inner), TemplateBuilder.words("]")));
  }

  private static Template padded(Template part) {
    String text =
        part.kind() == Template.Kind.WORDS && !Markers.areIn(part.text())
            ? padded(part.text())
            : part.text();
    return new Template(
        part.kind(),
        part.slot(),
        part.number(),
        text,
        part.parts().stream().map(PseudoTranslator::padded).toList());
  }

  private static String padded(String text) {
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
