package dev.narc.formats.xlsx;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import org.w3c.dom.Element;

/** Reads and writes the values of one workbook's cells, which are {@code <c>} elements. */
record CellValues(List<String> sharedTexts, Styles styles) {
  /** Returns a cell's text, its number, or {@code =} and its formula. */
  String text(Element cell) {
    if (isFormula(cell)) {
      return "=" + content(cell, "f");
    }
    String value = content(cell, "v");
    return switch (cell.getAttribute("t")) {
      case "s" -> value.isEmpty() ? "" : sharedTexts.get(Integer.parseInt(value.strip()));
      case "inlineStr" -> XmlElements.child(cell, "is").map(CellValues::joinedRuns).orElse("");
      default -> value.replaceFirst("\\.0$", "");
    };
  }

  static boolean isFormula(Element cell) {
    return XmlElements.child(cell, "f").isPresent();
  }

  /** Returns the whole of a text, which is stored in one piece or in runs that each have a font. */
  static String joinedRuns(Element text) {
    return Stream.concat(Stream.of(text), XmlElements.children(text, "r").stream())
        .map(run -> content(run, "t"))
        .collect(joining());
  }

  /**
   * Copies a cell's value from a workbook that narc wrote. The two cells may be the same element.
   */
  void copyValue(CellValues from, Element original, Element cell) {
    String text = from.text(original);
    if (original.getAttribute("t").equals("n")) {
      setText(cell, "");
      XmlElements.append(cell, "v").setTextContent(text);
    } else {
      setText(cell, text);
    }
  }

  void copyLook(CellValues from, Element original, Element cell) {
    int look = styles.adopt(from.styles, XmlElements.number(original, "s", 0));
    cell.setAttribute("s", String.valueOf(look));
  }

  /** Sets a cell's text inline, so that the workbook's shared texts need not change. */
  static void setText(Element cell, String text) {
    cell.setTextContent("");
    List.of("t", "cm", "vm").forEach(cell::removeAttribute);
    if (!text.isEmpty()) {
      cell.setAttribute("t", "inlineStr");
      Element run = XmlElements.append(XmlElements.append(cell, "is"), "t");
      run.setAttributeNS(XMLConstants.XML_NS_URI, "xml:space", "preserve");
      run.setTextContent(text);
    }
  }

  private static String content(Element parent, String name) {
    return XmlElements.child(parent, name).map(Element::getTextContent).orElse("");
  }
}
