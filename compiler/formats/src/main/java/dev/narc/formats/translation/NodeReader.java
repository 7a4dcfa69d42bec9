package dev.narc.formats.translation;

import dev.narc.formats.Notices;
import dev.narc.formats.Xml;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;

/** Reads XML into nodes that know their lines. A comment becomes a {@code <note>}. */
final class NodeReader extends Xml.Handler {
  /** The tree is walked by recursion. */
  private static final int DEEPEST = 200;

  private final Node.Element document = new Node.Element("", 1, Map.of(), new ArrayList<>());
  private final Deque<Node.Element> open = new ArrayDeque<>(List.of(document));

  private NodeReader() {}

  /** Returns a nameless element that holds the root, or nothing if the bytes are not XML. */
  static Optional<Node.Element> read(byte[] xml, Notices notices) {
    NodeReader reader = new NodeReader();
    return Xml.parse(xml, reader, notices) ? Optional.of(reader.document) : Optional.empty();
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
    Node.Element element = new Node.Element(name, line(), values, new ArrayList<>());
    add(element);
    open.push(element);
  }

  @Override
  public void endElement(String namespace, String name, String written) {
    open.pop();
  }

  @Override
  public void characters(char[] text, int start, int length) {
    add(new Node.Text(new String(text, start, length)));
  }

  @Override
  public void comment(char[] text, int start, int length) {
    Node comment = new Node.Text(new String(text, start, length).strip());
    add(new Node.Element("note", line(), Map.of(), List.of(comment)));
  }

  private void add(Node node) {
    open.element().content().add(node);
  }
}
