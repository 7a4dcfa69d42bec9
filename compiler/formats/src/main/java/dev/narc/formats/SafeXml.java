package dev.narc.formats;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.CharConversionException;
import java.io.IOException;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** Runs the JDK's XML parser with DTDs refused, and turns its errors into notices for the user. */
public final class SafeXml {
  /** With no DTD there are no entities to expand, and nothing outside the file to fetch. */
  private static final String NO_DTD = "http://apache.org/xml/features/disallow-doctype-decl";

  /** A handler that knows where the parser is. */
  public abstract static class Handler extends DefaultHandler2 {
    private @Nullable Locator locator;

    @Override
    public final void setDocumentLocator(Locator locator) {
      this.locator = locator;
    }

    /** Returns the line on which the current event ends. */
    protected final int line() {
      return locator == null ? 1 : Math.max(1, locator.getLineNumber());
    }
  }

  private SafeXml() {}

  /** Parses XML into a handler. If the bytes are not XML, reports why and returns false. */
  public static boolean parse(byte[] xml, Handler handler, FileNotices notices) {
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
      factory.setFeature(NO_DTD, true);
      SAXParser parser = factory.newSAXParser();
      parser.setProperty("http://xml.org/sax/properties/lexical-handler", handler);
      parser.parse(new ByteArrayInputStream(xml), handler);
      return true;
    } catch (SAXParseException e) {
      notices.error(
          Math.max(1, e.getLineNumber()), xml.length == 0 ? "this file is empty" : explain(e));
    } catch (SAXException e) {
      notices.error(handler.line(), "this is not well-formed XML: " + e.getMessage());
    } catch (IOException e) {
      notices.error(1, "cannot read the encoding `" + e.getMessage() + "`; save the file as UTF-8");
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
    return false;
  }

  /** Returns the root of a document that is to be changed and written again. */
  public static Element tree(byte[] xml) {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
      factory.setFeature(NO_DTD, true);
      // Every node is visited, so making them only when they are needed would cost more.
      factory.setFeature("http://apache.org/xml/features/dom/defer-node-expansion", false);
      DocumentBuilder parser = factory.newDocumentBuilder();
      parser.setErrorHandler(new DefaultHandler2());
      return parser.parse(new ByteArrayInputStream(xml)).getDocumentElement();
    } catch (SAXException | IOException e) {
      throw new IllegalArgumentException("this is not well-formed XML", e);
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Returns a document as UTF-8. */
  public static byte[] bytes(Element root) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      TransformerFactory.newDefaultInstance()
          .newTransformer()
          .transform(new DOMSource(root), new StreamResult(out));
    } catch (TransformerException e) {
      throw new IllegalStateException(e);
    }
    return out.toByteArray();
  }

  /**
   * Rewords a parser's error. The parser's messages follow the locale, so each is recognised by a
   * part that is never translated.
   */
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
}
