package dev.narc.formats.translation;

import java.io.IOException;
import java.io.StringReader;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.xml.sax.SAXException;

/** OASIS's strict schema of XLIFF 1.2, from the jar of the Okapi Framework. */
final class XliffSchema {
  private static final Schema STRICT = load();

  private XliffSchema() {}

  static void validate(String file) {
    try {
      STRICT.newValidator().validate(new StreamSource(new StringReader(file)));
    } catch (SAXException | IOException e) {
      throw new AssertionError(e.getMessage() + "\n" + file, e);
    }
  }

  private static Schema load() {
    try {
      return SchemaFactory.newDefaultInstance()
          .newSchema(
              XliffSchema.class.getResource(
                  "/net/sf/okapi/lib/verification/xliff-core-1.2-strict.xsd"));
    } catch (SAXException e) {
      throw new AssertionError(e);
    }
  }
}
