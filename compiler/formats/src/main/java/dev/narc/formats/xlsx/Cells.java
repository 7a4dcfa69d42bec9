package dev.narc.formats.xlsx;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import org.w3c.dom.Element;

/** Reads and writes the values of one workbook's cells, which are {@code <c>} elements. */
record Cells(List<String> sharedTexts, Styles styles) {
  /** Returns a cell's text, its number, or {@code =} and its formula. */
  String text(Element cell) {
    if (isFormula(cell)) {
      return "=" + content(cell, "f");
    }
    String value = content(cell, "v");
    return switch (cell.getAttribute("t")) {
      case "s" -> value.isEmpty() ? "" : sharedTexts.get(Integer.parseInt(value.strip()));
      case "inlineStr" -> Elements.child(cell, "is").map(Cells::joinedRuns).orElse("");
      default -> value.replaceFirst("\\.0$", "");
    };
  }

  static boolean isFormula(Element cell) {
    return Elements.child(cell, "f").isPresent();
  }

  /** A text is in one piece, or in runs that each have a font. */
  static String joinedRuns(Element text) {
    return Stream.concat(Stream.of(text), Elements.children(text, "r").stream())
        .map(run -> content(run, "t"))
        .collect(joining());
  }

  /** Copies the value of a cell of narc's own workbook. It may be the same element. */
  void copyValue(Cells from, Element original, Element cell) {
    String text = from.text(original);
    if (original.getAttribute("t").equals("n")) {
      setText(cell, "");
      Elements.append(cell, "v").setTextContent(text);
    } else {
      setText(cell, text);
    }
  }

  void copyLook(Cells from, Element original, Element cell) {
    int look = styles.adopt(from.styles, Elements.number(original, "s", 0));
    cell.setAttribute("s", String.valueOf(look));
  }

  /** The text is kept in the cell, so that the workbook's shared texts need not change. */
  static void setText(Element cell, String text) {
    cell.setTextContent("");
    List.of("t", "cm", "vm").forEach(cell::removeAttribute);
    if (!text.isEmpty()) {
      cell.setAttribute("t", "inlineStr");
      Element run = Elements.append(Elements.append(cell, "is"), "t");
      run.setAttributeNS(XMLConstants.XML_NS_URI, "xml:space", "preserve");
      run.setTextContent(text);
    }
  }

  private static String content(Element parent, String name) {
    return Elements.child(parent, name).map(Element::getTextContent).orElse("");
  }
}
