package dev.narc.formats.translation;

import dev.narc.compiler.syntax.TextRun;
import dev.narc.formats.translation.XmlNode.Element;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;

/**
 * Writes a source and its translation with their markup as inline codes, which a translator's tool
 * guards. Each code holds the markup that it stands for, so an element's text is still the whole
 * line, even to a tool that knows nothing of codes.
 */
final class XliffCodes {
  /** Stands for the id of markup that is written as text. */
  private static final String NO_CODE = "";

  private final String source;
  private final boolean hasMarkup;

  /**
   * @param hasMarkup whether braces are markup, as they are not in a name
   */
  XliffCodes(String source, boolean hasMarkup) {
    this.source = source;
    this.hasMarkup = hasMarkup;
  }

  boolean hasAny() {
    return !ids().isEmpty();
  }

  /**
   * Returns an element that holds the source or a translation of it. Markup has the id that it has
   * in the source. Any that the source lacks, such as another plural arm, is written as text, since
   * a tool would neither let the translator edit such a code nor accept it.
   */
  Element filled(Element holder, String text) {
    Map<TextRun, Deque<String>> unused = ids();
    Deque<String> open = new ArrayDeque<>();
    List<XmlNode> content = new ArrayList<>();
    for (TextRun run : runs(text)) {
      String id =
          isClosing(run)
              ? open.pop()
              : Objects.requireNonNullElse(
                  unused.getOrDefault(run, new ArrayDeque<>()).poll(), NO_CODE);
      if (tagOf(run).equals("bpt")) {
        open.push(id);
      }
      if (id.equals(NO_CODE)) {
        addText(run.typed(), holder, content);
      } else {
        content.add(
            holder.make(tagOf(run)).with("id", id).with("ctype", typeOf(run)).holding(run.typed()));
      }
    }
    holder.content().stream().filter(XmlNode.Verbatim.class::isInstance).forEach(content::add);
    return holder.holding(content);
  }

  /**
   * Numbers the source's codes. The end of a pair has the number of its start, and is not listed.
   */
  private Map<TextRun, Deque<String>> ids() {
    Map<TextRun, Deque<String>> ids = new HashMap<>();
    int count = 0;
    for (TextRun run : runs(source)) {
      if (run.kind() != TextRun.Kind.WORDS
          && !isClosing(run)
          && !XmlNodeWriter.FORBIDDEN.matcher(run.typed()).find()) {
        ids.computeIfAbsent(run, unused -> new ArrayDeque<>()).add(String.valueOf(++count));
      }
    }
    return ids;
  }

  private List<TextRun> runs(String text) {
    return hasMarkup ? TextRun.allOf(text) : List.of(new TextRun(TextRun.Kind.WORDS, text));
  }

  /** Adds text, with a code in place of each character that XML forbids. */
  private static void addText(String text, Element holder, List<XmlNode> content) {
    int start = 0;
    for (Matcher found = XmlNodeWriter.FORBIDDEN.matcher(text); found.find(); start = found.end()) {
      String type = XliffText.CHARACTER_TYPE + HexFormat.of().toHexDigits(found.group().charAt(0));
      content.add(new XmlNode.Text(text.substring(start, found.start())));
      content.add(holder.make("x").with("id", "c" + content.size()).with("ctype", type));
    }
    content.add(new XmlNode.Text(text.substring(start)));
  }

  private static boolean isClosing(TextRun run) {
    return tagOf(run).equals("ept");
  }

  private static String tagOf(TextRun run) {
    return switch (run.kind()) {
      case OPEN_STYLE, OPEN_ARMS -> "bpt";
      case CLOSE_STYLE, CLOSE_ARMS -> "ept";
      case WORDS, ESCAPE, PLACEHOLDER, POINT, ARM -> "ph";
    };
  }

  /** Returns XLIFF's own name for a style, by which a tool can show it, or else empty. */
  private static String typeOf(TextRun run) {
    if (run.kind() == TextRun.Kind.POINT) {
      return run.style().equals("break") ? "lb" : "";
    }
    return switch (run.style()) {
      case "i" -> "italic";
      case "b" -> "bold";
      default -> "";
    };
  }
}
