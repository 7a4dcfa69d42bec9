package dev.narc.runtime.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes styled text for something that draws it, so that nothing but a style can make a tag. */
public final class RichTextWriter {
  /** What reads the result. */
  public enum Target {
    HTML,
    BBCODE,
    TEXT_MESH_PRO
  }

  private static final String TEXT = "{}";

  private final Target target;
  private final Map<String, String> tags;
  private final StyledText line;
  private final StringBuilder out = new StringBuilder();

  /** The spans that are open, outermost first. */
  private final List<StyledRange> open = new ArrayList<>();

  private int written;

  private RichTextWriter(StyledText line, Target target, Map<String, String> tags) {
    this.line = line;
    this.target = target;
    this.tags = tags;
  }

  /**
   * Returns the text with the tags of its styles.
   *
   * @param tags by style, a pattern in which <code>{}</code> is the text and <code>{1}</code> to
   *     <code>{9}</code> are the arguments
   */
  public static String write(StyledText line, Target target, Map<String, String> tags) {
    RichTextWriter writer = new RichTextWriter(line, target, tags);
    for (StyledRange span : line.spans()) {
      writer.open(span);
    }
    writer.closeDownTo(0);
    writer.writeTextUpTo(line.text().length());
    return writer.out.toString();
  }

  private void open(StyledRange span) {
    closeDownTo(span.depth());
    writeTextUpTo(span.start());
    String pattern = patternOf(span.style());
    writeTag(pattern.substring(0, textIn(pattern)), span.style());
    open.add(span);
  }

  private void closeDownTo(int depth) {
    while (open.size() > Math.max(0, depth)) {
      StyledRange span = open.remove(open.size() - 1);
      writeTextUpTo(span.end());
      String pattern = patternOf(span.style());
      writeTag(
          pattern.substring(Math.min(pattern.length(), textIn(pattern) + TEXT.length())),
          span.style());
    }
  }

  /** Returns where the text goes, which is after a pattern that does not say. */
  private static int textIn(String pattern) {
    return pattern.contains(TEXT) ? pattern.indexOf(TEXT) : pattern.length();
  }

  private String patternOf(Directive style) {
    String name = style.name();
    String given = tags.get(name);
    if (given != null) {
      return given;
    }
    if (!name.equals("i") && !name.equals("b")) {
      return TEXT;
    }
    return target == Target.BBCODE
        ? "[" + name + "]{}[/" + name + "]"
        : "<" + name + ">{}</" + name + ">";
  }

  private void writeTag(String pattern, Directive style) {
    int at = 0;
    while (at < pattern.length()) {
      int position = argumentAt(pattern, at);
      if (position < 0) {
        out.append(pattern.charAt(at++));
      } else {
        writeArgument(style.argument(position));
        at += "{1}".length();
      }
    }
  }

  /** Returns the position of the argument that a pattern names there, or -1. */
  private static int argumentAt(String pattern, int at) {
    boolean isBraced =
        at + 2 < pattern.length() && pattern.charAt(at) == '{' && pattern.charAt(at + 2) == '}';
    return isBraced ? "123456789".indexOf(pattern.charAt(at + 1)) : -1;
  }

  /** Only HTML has escapes inside a tag, so for the others what could end the tag is left out. */
  private void writeArgument(String argument) {
    for (int i = 0; i < argument.length(); i++) {
      char unit = argument.charAt(i);
      if (target == Target.HTML) {
        writeEscaped(unit);
      } else if ((target == Target.BBCODE ? "[]\"" : "<>\"\\").indexOf(unit) < 0) {
        out.append(unit);
      }
    }
  }

  private void writeTextUpTo(int end) {
    while (written < Math.min(end, line.text().length())) {
      writeEscaped(line.text().charAt(written++));
    }
  }

  private void writeEscaped(char unit) {
    String escape =
        switch (target) {
          case HTML -> forHtml(unit);
          case BBCODE -> unit == '[' ? "[lb]" : unit == ']' ? "[rb]" : "";
          // TextMeshPro reads escapes such as \n as well as tags. A tag after the backslash parts
          // it from its letter.
          case TEXT_MESH_PRO ->
              unit == '<' ? "<noparse><</noparse>" : unit == '\\' ? "<noparse>\\</noparse>" : "";
        };
    if (escape.isEmpty()) {
      out.append(unit);
    } else {
      out.append(escape);
    }
  }

  private static String forHtml(char unit) {
    return switch (unit) {
      case '&' -> "&amp;";
      case '<' -> "&lt;";
      case '>' -> "&gt;";
      case '"' -> "&quot;";
      case '\'' -> "&#39;";
      case '\n' -> "<br>";
      default -> "";
    };
  }
}
