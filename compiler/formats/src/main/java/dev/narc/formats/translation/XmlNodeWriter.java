package dev.narc.formats.translation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.formats.translation.XmlNode.Element;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Writes an XLIFF document. Its structure is indented afresh, and all else stays as it was read.
 */
final class XmlNodeWriter {
  /** What XML cannot hold, even escaped. */
  static final Pattern FORBIDDEN =
      Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]");

  private static final Set<String> STRUCTURE =
      Set.of("xliff", "file", "header", "body", "group", "trans-unit");

  private final StringBuilder xml =
      new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

  private XmlNodeWriter() {}

  static byte[] write(Element document) {
    XmlNodeWriter writer = new XmlNodeWriter();
    writer.lines(document, "");
    return writer.xml.toString().getBytes(UTF_8);
  }

  private void lines(Element parent, String indent) {
    for (XmlNode node : parent.content()) {
      if (node instanceof Element element && STRUCTURE.contains(element.name())) {
        xml.append(indent);
        start(element).append(">\n");
        lines(element, indent + "  ");
        xml.append(indent);
        end(element).append('\n');
      } else if (!(node instanceof XmlNode.Text text && text.text().isBlank())) {
        xml.append(indent);
        inline(node instanceof XmlNode.Text text ? new XmlNode.Text(text.text().strip()) : node)
            .append('\n');
      }
    }
  }

  private StringBuilder inline(XmlNode node) {
    return switch (node.kind()) {
      case TEXT -> xml.append(escaped(((XmlNode.Text) node).text()));
      case VERBATIM -> xml.append(((XmlNode.Verbatim) node).markup());
      case ELEMENT -> inlineElement((Element) node);
    };
  }

  private StringBuilder inlineElement(Element element) {
    if (element.content().isEmpty() && !element.is("target")) {
      return start(element).append("/>");
    }
    start(element).append('>');
    element.content().forEach(this::inline);
    return end(element);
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
    return FORBIDDEN
        .matcher(text)
        .replaceAll("\uFFFD")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\r", "&#13;");
  }
}
