package dev.narc.formats.xlsx;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.w3c.dom.Element;

/** A workbook's cell styles, which cells refer to by number. */
final class Styles {
  /**
   * The number of the text format, {@code @}, in every workbook. narc uses only that and the
   * general format.
   */
  private static final String TEXT_FORMAT = "49";

  private final Element root;
  private final Map<Integer, Integer> adopted = new HashMap<>();

  Styles(Element root) {
    this.root = root;
  }

  /**
   * Returns this workbook's number for a style of a workbook that narc wrote, and adds the style if
   * it is new.
   */
  int adopt(Styles from, int number) {
    return adopted.computeIfAbsent(
        number,
        unused -> {
          Element look = copy(from, "cellXfs", number);
          for (String kind : List.of("font", "fill", "border")) {
            Element part = copy(from, kind + "s", XmlElements.number(look, kind + "Id", 0));
            look.setAttribute(kind + "Id", String.valueOf(intern(kind + "s", part)));
          }
          if (XmlElements.number(look, "numFmtId", 0) != 0) {
            look.setAttribute("numFmtId", TEXT_FORMAT);
          }
          return intern("cellXfs", look);
        });
  }

  private Element copy(Styles from, String list, int number) {
    Element original = XmlElements.children(from.list(list)).get(number);
    return (Element) root.getOwnerDocument().importNode(original, true);
  }

  private int intern(String name, Element wanted) {
    Element list = list(name);
    List<Element> known = XmlElements.children(list);
    for (int i = 0; i < known.size(); i++) {
      if (known.get(i).isEqualNode(wanted)) {
        return i;
      }
    }
    list.appendChild(wanted);
    list.setAttribute("count", String.valueOf(known.size() + 1));
    return known.size();
  }

  private Element list(String name) {
    return XmlElements.child(root, name).orElseThrow();
  }
}
