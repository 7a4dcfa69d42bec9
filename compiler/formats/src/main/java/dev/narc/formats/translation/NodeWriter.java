package dev.narc.formats.translation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.formats.translation.Node.Element;
import java.util.Set;

/**
 * Writes an XLIFF document. Its structure is indented afresh, and all else stays as it was read.
 */
final class NodeWriter {
  private static final Set<String> STRUCTURE =
      Set.of("xliff", "file", "header", "body", "group", "trans-unit");

  private final StringBuilder xml =
      new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

  private NodeWriter() {}

  static byte[] write(Element document) {
    NodeWriter writer = new NodeWriter();
    writer.lines(document, "");
    return writer.xml.toString().getBytes(UTF_8);
  }

  private void lines(Element parent, String indent) {
    for (Node node : parent.content()) {
      if (node instanceof Element element && STRUCTURE.contains(element.name())) {
        xml.append(indent);
        start(element).append(">\n");
        lines(element, indent + "  ");
        xml.append(indent);
        end(element).append('\n');
      } else if (!(node instanceof Node.Text text && text.text().isBlank())) {
        xml.append(indent);
        inline(node instanceof Node.Text text ? new Node.Text(text.text().strip()) : node);
        xml.append('\n');
      }
    }
  }

  private void inline(Node node) {
    if (node instanceof Node.Text text) {
      xml.append(escaped(text.text()));
    } else if (node instanceof Node.Aside aside) {
      xml.append(aside.markup());
    } else if (node instanceof Element tag && tag.content().isEmpty() && !tag.is("target")) {
      start(tag).append("/>");
    } else if (node instanceof Element element) {
      start(element).append('>');
      element.content().forEach(this::inline);
      end(element);
    }
  }

  private StringBuilder start(Element element) {
    xml.append('<').append(element.prefix()).append(element.name());
    element.attributes().forEach((key, value) -> xml.append(' ').append(key).append(quoted(value)));
    return xml;
  }

  private StringBuilder end(Element element) {
    return xml.append("</").append(element.prefix()).append(element.name()).append('>');
  }

  private static String quoted(String value) {
    String text = escaped(value).replace("\"", "&quot;");
    return "=\"" + text.replace("\n", "&#10;").replace("\t", "&#9;") + "\"";
  }

  private static String escaped(String text) {
    return XliffText.FORBIDDEN
        .matcher(text)
        .replaceAll("\uFFFD")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\r", "&#13;");
  }
}
