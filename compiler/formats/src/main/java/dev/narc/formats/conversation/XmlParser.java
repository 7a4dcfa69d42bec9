package dev.narc.formats.conversation;

import dev.narc.formats.Notices;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** Reads XML into elements and comments, and reports whatever else it holds. */
final class XmlParser extends DefaultHandler2 {
  /** With no DTD there are no entities to expand, and nothing outside the file to fetch. */
  private static final String NO_DTD = "http://apache.org/xml/features/disallow-doctype-decl";

  record Document(Element root, List<Comment> comments) {}

  /** A comment, by the line on which it ends. */
  record Comment(int line, String text) {}

  private final Notices notices;
  private final List<Comment> comments = new ArrayList<>();
  private final Deque<Element> open = new ArrayDeque<>();
  private @Nullable Element root;
  private @Nullable Locator locator;

  /** The line on which the last event ended. A locator tells only of ends. */
  private int previousEnd = 1;

  private XmlParser(Notices notices) {
    this.notices = notices;
  }

  /** Returns the document, or nothing after reporting why the bytes are not XML. */
  static Optional<Document> parse(byte[] xml, Notices notices) {
    XmlParser handler = new XmlParser(notices);
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
      factory.setFeature(NO_DTD, true);
      SAXParser parser = factory.newSAXParser();
      parser.setProperty("http://xml.org/sax/properties/lexical-handler", handler);
      parser.parse(new ByteArrayInputStream(xml), handler);
      return Optional.ofNullable(handler.root).map(root -> new Document(root, handler.comments));
    } catch (SAXParseException e) {
      notices.error(
          Math.max(1, e.getLineNumber()), xml.length == 0 ? "this file is empty" : explain(e));
    } catch (SAXException e) {
      notices.error(handler.previousEnd, "this is not well-formed XML: " + e.getMessage());
    } catch (IOException e) {
      notices.error(1, "cannot read the encoding `" + e.getMessage() + "`; save the file as UTF-8");
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
    return Optional.empty();
  }

  /** The parser's wording follows the locale, so faults are known by what is never translated. */
  private static String explain(SAXParseException fault) {
    String reason = String.valueOf(fault.getMessage());
    if (reason.contains(NO_DTD)) {
      return "narc does not read DTDs; remove the <!DOCTYPE>";
    } else if (reason.contains("[xX][mM][lL]")) {
      return "<?xml ...?> must come first in the file, with not even a space before it";
    } else if (fault.getException() instanceof CharConversionException) {
      return "cannot read some characters; save the file as UTF-8, or declare its encoding";
    }
    return "this is not well-formed XML: " + reason;
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    this.locator = locator;
  }

  @Override
  public void startElement(String namespace, String name, String written, Attributes attributes) {
    int start = advance();
    // Blank lines above the root are no event, so only the end of its tag is known.
    int line = open.isEmpty() ? previousEnd : start;
    Map<String, String> plain = new LinkedHashMap<>();
    for (int i = 0; i < attributes.getLength(); i++) {
      if (attributes.getURI(i).isEmpty()) {
        plain.put(attributes.getLocalName(i), attributes.getValue(i));
      } else {
        notices.dropped(line, "`" + attributes.getQName(i) + "`", "it is of another namespace");
      }
    }
    Element element = new Element(name, line, plain, new ArrayList<>());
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
      Element holder = open.element();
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
    previousEnd = locator == null ? start : locator.getLineNumber();
    return start;
  }
}
