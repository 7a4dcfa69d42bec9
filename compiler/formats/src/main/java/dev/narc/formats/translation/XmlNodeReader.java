package dev.narc.formats.translation;

import dev.narc.formats.FileNotices;
import dev.narc.formats.SafeXml;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;

/** Reads XML into nodes that know their lines. */
final class XmlNodeReader extends SafeXml.Handler {
  /** The limit on nesting, which keeps recursive walks of the tree from overflowing the stack. */
  private static final int DEEPEST = 200;

  private final XmlNode.Element document =
      new XmlNode.Element("", "", 1, Map.of(), new ArrayList<>());
  private final Deque<XmlNode.Element> open = new ArrayDeque<>(List.of(document));

  /** The namespaces that the next element declares. */
  private final Map<String, String> declared = new LinkedHashMap<>();

  /**
   * The text read since the last node. The parser may hand one run of text over in several pieces.
   */
  private final StringBuilder pending = new StringBuilder();

  private XmlNodeReader() {}

  /** Returns a nameless element that holds the root, or nothing if the bytes are not XML. */
  static Optional<XmlNode.Element> read(byte[] xml, FileNotices notices) {
    XmlNodeReader reader = new XmlNodeReader();
    return SafeXml.parse(xml, reader, notices) ? Optional.of(reader.document) : Optional.empty();
  }

  @Override
  public void startPrefixMapping(String prefix, String namespace) {
    declared.put(prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix, namespace);
  }

  @Override
  public void startElement(String namespace, String name, String written, Attributes attributes)
      throws SAXException {
    if (open.size() > DEEPEST) {
      throw new SAXException("its elements are nested more than " + DEEPEST + " deep");
    }
    Map<String, String> values = new LinkedHashMap<>();
    for (int i = 0; i < attributes.getLength(); i++) {
      values.put(attributes.getQName(i), attributes.getValue(i));
    }
    values.putAll(declared);
    declared.clear();
    String prefix = written.substring(0, written.length() - name.length());
    XmlNode.Element element = new XmlNode.Element(prefix, name, line(), values, new ArrayList<>());
    add(element);
    open.push(element);
  }

  @Override
  public void endElement(String namespace, String name, String written) {
    endText();
    open.pop();
  }

  @Override
  public void characters(char[] text, int start, int length) {
    pending.append(text, start, length);
  }

  @Override
  public void comment(char[] text, int start, int length) {
    add(new XmlNode.Verbatim("<!--" + new String(text, start, length) + "-->"));
  }

  @Override
  public void processingInstruction(String target, String data) {
    add(new XmlNode.Verbatim("<?" + target + " " + data + "?>"));
  }

  private void add(XmlNode node) {
    endText();
    open.element().content().add(node);
  }

  private void endText() {
    if (!pending.isEmpty()) {
      open.element().content().add(new XmlNode.Text(pending.toString()));
      pending.setLength(0);
    }
  }
}
