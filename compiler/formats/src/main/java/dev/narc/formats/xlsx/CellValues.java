package dev.narc.formats.xlsx;

import static java.util.stream.Collectors.joining;

import dev.narc.formats.sheet.UnreadableSheetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Reads and writes the values of one workbook's cells, which are {@code <c>} elements. */
record CellValues(List<CellContent> sharedTexts, Styles styles) {

  /** Returns a cell's text, its number, or {@code =} and its formula. */
  String text(Element cell) {
    return content(cell).text();
  }

  CellContent content(Element cell) {
    if (isFormula(cell)) {
      return new CellContent("=" + childText(cell, "f"), CellContent.Kind.FORMULA);
    }
    String value = childText(cell, "v");
    return switch (cell.getAttribute("t")) {
      case "s" -> value.isEmpty() ? plain("") : shared(value.strip());
      case "inlineStr" ->
          XmlElements.child(cell, "is").map(CellValues::joinedRuns).orElse(plain(""));
      case "str" -> plain(StoredText.decode(value));
      default ->
          new CellContent(
              value.endsWith(".0") ? value.substring(0, value.length() - 2) : value,
              CellContent.Kind.VALUE);
    };
  }

  private CellContent shared(String number) {
    try {
      return sharedTexts.get(Integer.parseInt(number));
    } catch (NumberFormatException | IndexOutOfBoundsException e) {
      throw new UnreadableSheetException("it is damaged: a cell's text is missing");
    }
  }

  private static CellContent plain(String text) {
    return new CellContent(text, CellContent.Kind.TEXT);
  }

  static boolean isFormula(Element cell) {
    return XmlElements.child(cell, "f").isPresent();
  }

  /** Returns the whole of a text, which is stored in one piece or in runs that each have a font. */
  static CellContent joinedRuns(Element text) {
    List<Element> runs = XmlElements.children(text, "r");
    String joined =
        Stream.concat(Stream.of(text), runs.stream())
            .map(run -> StoredText.decode(childText(run, "t")))
            .collect(joining());
    boolean isStruckOut = runs.stream().anyMatch(run -> has(run, "strike"));
    return new CellContent(
        joined, isStruckOut ? CellContent.Kind.STRUCK_OUT : CellContent.Kind.TEXT, emphasis(runs));
  }

  private static List<Emphasis> emphasis(List<Element> runs) {
    List<Emphasis> emphasis = new ArrayList<>();
    int start = 0;
    for (Element run : runs) {
      int end = start + StoredText.decode(childText(run, "t")).length();
      if (property(run, "color")
          .filter(colour -> colour.getAttribute("rgb").endsWith(Emphasis.COLOUR))
          .isPresent()) {
        emphasis.add(new Emphasis(start, end, has(run, "i"), has(run, "b")));
      }
      start = end;
    }
    return List.copyOf(emphasis);
  }

  /** Whether a run's font has a property that is on or off. */
  private static boolean has(Element run, String name) {
    return property(run, name)
        .filter(flag -> !Set.of("0", "false").contains(flag.getAttribute("val")))
        .isPresent();
  }

  private static Optional<Element> property(Element run, String name) {
    return XmlElements.child(run, "rPr").flatMap(font -> XmlElements.child(font, name));
  }

  /**
   * Copies a cell's value from a workbook that narc wrote. The two cells may be the same element.
   */
  void copyValue(CellValues from, Element original, Element cell) {
    String text = from.text(original);
    Optional<Element> inline = XmlElements.child(original, "is");
    if (inline.isPresent()) {
      Node runs = cell.getOwnerDocument().importNode(inline.get(), true);
      setText(cell, "");
      cell.setAttribute("t", "inlineStr");
      cell.appendChild(runs);
    } else if (original.getAttribute("t").equals("n")) {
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
      run.setTextContent(StoredText.encode(text));
    }
  }

  private static String childText(Element parent, String name) {
    return XmlElements.child(parent, name).map(Element::getTextContent).orElse("");
  }
}
