package dev.narc.cli.simulate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.runtime.core.text.Numbers;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes HTML. Every text and attribute value is escaped here, so no caller can forget to. */
final class HtmlWriter {
  private final StringBuilder html = new StringBuilder("<!DOCTYPE html>\n");
  private final List<String> open = new ArrayList<>();

  /** Opens an element. Its attributes are names and values in turn. */
  HtmlWriter open(String tag, Object... attributes) {
    open.add(tag);
    return lone(tag, attributes);
  }

  /** Writes an element that has no end, such as {@code meta}. */
  HtmlWriter lone(String tag, Object... attributes) {
    html.append('<').append(tag);
    for (int i = 0; i < attributes.length; i += 2) {
      Object value = attributes[i + 1];
      html.append(' ').append(attributes[i]).append("=\"");
      text(value instanceof Double number ? Numbers.print(number) : value.toString());
      html.append('"');
    }
    html.append('>');
    return this;
  }

  HtmlWriter close() {
    html.append("</").append(open.remove(open.size() - 1)).append('>');
    return this;
  }

  /** Writes an element that holds only text. */
  HtmlWriter leaf(String tag, String text, Object... attributes) {
    return open(tag, attributes).text(text).close();
  }

  HtmlWriter text(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '&' -> html.append("&amp;");
        case '<' -> html.append("&lt;");
        case '>' -> html.append("&gt;");
        case '"' -> html.append("&quot;");
        default -> html.append(c);
      }
    }
    return this;
  }

  /** Writes a style sheet that ships with narc, which is the one thing that is not escaped. */
  HtmlWriter style(String resource) {
    try (InputStream in = HtmlWriter.class.getResourceAsStream(resource)) {
      open("style");
      html.append(new String(Objects.requireNonNull(in, resource).readAllBytes(), UTF_8));
      return close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Opens a section, under its title and a note on how to read it. */
  HtmlWriter section(String title, String note) {
    return open("section").leaf("h2", title).leaf("p", note, "class", "note");
  }

  /**
   * Writes a key to a chart's colours. The arguments are CSS classes and their meanings, in turn.
   */
  HtmlWriter legend(String... keys) {
    open("p", "class", "legend");
    for (int i = 0; i < keys.length; i += 2) {
      open("span").leaf("i", "", "class", keys[i]).text(keys[i + 1]).close();
    }
    return close();
  }

  @Override
  public String toString() {
    return html + "\n";
  }
}
