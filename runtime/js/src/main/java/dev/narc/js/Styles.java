package dev.narc.js;

import dev.narc.runtime.Span;
import dev.narc.runtime.assembly.AddOns;
import dev.narc.runtime.words.Directive;
import dev.narc.runtime.words.RichTextWriter;
import dev.narc.runtime.words.StyledRange;
import dev.narc.runtime.words.StyledText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSExport;

/**
 * The parts of a span, and rich text. A line is plain data in JavaScript, so it comes back in
 * pieces.
 */
public final class Styles {
  private Styles() {}

  @JSExport
  public static String nameOf(Span span) {
    return span.name();
  }

  @JSExport
  public static JsArray argumentsOf(Span span) {
    return JsArray.of(span.arguments(), (items, word) -> items.push(word));
  }

  @JSExport
  public static int start(Span span) {
    return span.start();
  }

  @JSExport
  public static int end(Span span) {
    return span.end();
  }

  @JSExport
  public static int depth(Span span) {
    return span.depth();
  }

  /**
   * Returns a line as rich text.
   *
   * @param markup a position among the {@code Markup}s
   * @param tags a style and its pattern, for each that has one
   * @param words the name and the arguments, for each span
   * @param numbers the count of those words, the start, the end and the depth, for each span
   */
  @JSExport
  @SuppressWarnings("EnumOrdinal") // styles.js lists the kinds in this order.
  public static String render(
      String text, int markup, String[] tags, String[] words, int[] numbers) {
    if (!AddOns.areIncluded()) {
      throw AddOns.leftOut("`words`");
    }
    Map<String, String> patterns = new HashMap<>();
    for (int i = 0; i < tags.length; i += 2) {
      patterns.put(tags[i], tags[i + 1]);
    }
    List<StyledRange> spans = new ArrayList<>();
    int word = 0;
    for (int i = 0; i < numbers.length; i += 4) {
      List<String> arguments = List.of(Arrays.copyOfRange(words, word + 1, word + numbers[i]));
      spans.add(
          new StyledRange(
              new Directive(false, words[word], arguments),
              numbers[i + 1],
              numbers[i + 2],
              numbers[i + 3]));
      word += numbers[i];
    }
    return RichTextWriter.write(
        new StyledText(text, spans), RichTextWriter.Target.values()[markup], patterns);
  }
}
