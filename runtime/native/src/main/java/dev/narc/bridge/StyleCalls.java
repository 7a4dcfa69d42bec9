package dev.narc.bridge;

import dev.narc.runtime.Line;
import dev.narc.runtime.Span;
import dev.narc.runtime.words.Directive;
import dev.narc.runtime.words.RichTextWriter;
import dev.narc.runtime.words.StyledRange;
import dev.narc.runtime.words.StyledText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.interop.Address;
import org.teavm.interop.Export;
import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;

/** A line's spans, whose positions C counts in bytes, and its rich text. */
final class StyleCalls {
  private StyleCalls() {}

  static Address spans(Line line) {
    List<Span> spans = line.spans();
    if (spans.isEmpty()) {
      return Results.none();
    }
    int[] offsets = byteOffsets(line.text());
    Address list = Results.list(spans.size());
    for (int i = 0; i < spans.size(); i++) {
      Span span = spans.get(i);
      Address arguments = Results.list(span.arguments().size());
      for (int k = 0; k < span.arguments().size(); k++) {
        Results.put(arguments, k, Results.text(span.arguments().get(k)));
      }
      Results.put(
          list,
          i,
          newSpan(
              Results.text(span.name()),
              arguments,
              span.arguments().size(),
              offsets[span.start()],
              offsets[span.end()],
              span.depth()));
    }
    return list;
  }

  /** Returns for each position in a text, its end too, how many bytes of UTF-8 come before it. */
  private static int[] byteOffsets(String text) {
    int[] offsets = new int[text.length() + 1];
    for (int i = 0; i < text.length(); i++) {
      char unit = text.charAt(i);
      // Each half of a pair stands for two of the pair's four bytes.
      offsets[i + 1] =
          offsets[i] + (unit < 0x80 ? 1 : unit < 0x800 || Character.isSurrogate(unit) ? 2 : 3);
    }
    return offsets;
  }

  /** A line outlives its world, so it is read back from the struct. */
  @Export(name = "java_render")
  static Address render(Address line, int markup, Address tags, long count) {
    RichTextWriter.Target[] targets = RichTextWriter.Target.values();
    if (markup < 0 || markup >= targets.length) {
      throw new IllegalArgumentException("there is no such markup");
    }
    Map<String, String> patterns = new HashMap<>();
    for (int i = 0; i < Inputs.count(tags, count); i++) {
      patterns.put(Inputs.text(tagStyle(tags, i)), Inputs.text(tagPattern(tags, i)));
    }
    String text = Inputs.text(lineText(Inputs.present(line)));
    int[] offsets = byteOffsets(text);
    List<StyledRange> spans = new ArrayList<>();
    while (spanAt(line, spans.size()).toLong() != 0) {
      spans.add(rangeOf(spanAt(line, spans.size()), offsets));
    }
    return Results.text(
        RichTextWriter.write(new StyledText(text, spans), targets[markup], patterns));
  }

  private static StyledRange rangeOf(Address span, int[] offsets) {
    List<String> arguments = new ArrayList<>();
    while (spanArgument(span, arguments.size()).toLong() != 0) {
      arguments.add(Inputs.text(spanArgument(span, arguments.size())));
    }
    return new StyledRange(
        new Directive(false, Inputs.text(spanName(span)), arguments),
        Arrays.binarySearch(offsets, spanStart(span)),
        Arrays.binarySearch(offsets, spanEnd(span)),
        spanDepth(span));
  }

  @Unmanaged
  @Import(name = "new_span")
  private static native Address newSpan(
      Address name, Address arguments, int count, int start, int end, int depth);

  @Unmanaged
  @Import(name = "tag_style")
  private static native Address tagStyle(Address tags, int position);

  @Unmanaged
  @Import(name = "tag_pattern")
  private static native Address tagPattern(Address tags, int position);

  @Unmanaged
  @Import(name = "line_text")
  private static native Address lineText(Address line);

  @Unmanaged
  @Import(name = "span_at")
  private static native Address spanAt(Address line, int position);

  @Unmanaged
  @Import(name = "span_name")
  private static native Address spanName(Address span);

  @Unmanaged
  @Import(name = "span_argument")
  private static native Address spanArgument(Address span, int position);

  @Unmanaged
  @Import(name = "span_start")
  private static native int spanStart(Address span);

  @Unmanaged
  @Import(name = "span_end")
  private static native int spanEnd(Address span);

  @Unmanaged
  @Import(name = "span_depth")
  private static native int spanDepth(Address span);
}
