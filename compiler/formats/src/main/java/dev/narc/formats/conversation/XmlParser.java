package dev.narc.formats.conversation;

import dev.narc.formats.FileNotices;
import dev.narc.formats.SafeXml;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;

/** Reads XML into elements and comments, and warns that anything else is dropped. */
final class XmlParser extends SafeXml.Handler {
  record Document(XmlElement root, List<Comment> comments) {}

  /** A comment, by the line on which it ends. */
  record Comment(int line, String text) {}

  private final FileNotices notices;
  private final List<Comment> comments = new ArrayList<>();
  private final Deque<XmlElement> open = new ArrayDeque<>();
  private @Nullable XmlElement root;

  /** The line on which the last parser event ended. SAX tells only where events end. */
  private int previousEnd = 1;

  private XmlParser(FileNotices notices) {
    this.notices = notices;
  }

  /** Returns the document, or nothing after reporting why the bytes are not XML. */
  static Optional<Document> parse(byte[] xml, FileNotices notices) {
    XmlParser handler = new XmlParser(notices);
    return SafeXml.parse(xml, handler, notices)
        ? Optional.ofNullable(handler.root).map(root -> new Document(root, handler.comments))
        : Optional.empty();
  }

  @Override
  public void startElement(String namespace, String name, String written, Attributes attributes) {
    int start = advance();
    // SAX has no event for blank lines above the root, so only the end of the root's tag is known.
    int line = open.isEmpty() ? previousEnd : start;
    Map<String, String> plain = new LinkedHashMap<>();
    for (int i = 0; i < attributes.getLength(); i++) {
      if (attributes.getURI(i).isEmpty()) {
        plain.put(attributes.getLocalName(i), attributes.getValue(i));
      } else {
        notices.dropped(line, "`" + attributes.getQName(i) + "`", "it is of another namespace");
      }
    }
    XmlElement element = new XmlElement(name, line, plain, new ArrayList<>());
    if (open.isEmpty()) {
      root = element;
    } else {
      open.element().children().add(element);
    }
    open.push(element);
  }

  @Override
  public void endElement(String namespace, String name, String written) {
    advance();
    open.pop();
  }

  @Override
  public void characters(char[] text, int start, int length) {
    advance();
    if (!new String(text, start, length).isBlank()) {
      XmlElement holder = open.element();
      notices.dropped(holder.line(), "the text inside " + holder.tag(), "only attributes are read");
    }
  }

  @Override
  public void comment(char[] text, int start, int length) {
    advance();
    comments.add(new Comment(previousEnd, new String(text, start, length)));
  }

  @Override
  public void processingInstruction(String target, String data) {
    advance();
    notices.warn(previousEnd, "the instruction <?" + target + "?> is dropped");
  }

  /** Notes where the current event ends, and returns the line on which it began. */
  private int advance() {
    int start = previousEnd;
    previousEnd = line();
    return start;
  }
}
