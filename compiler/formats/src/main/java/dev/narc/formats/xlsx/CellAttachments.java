package dev.narc.formats.xlsx;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.narc.formats.sheet.FormulaReferences;
import dev.narc.formats.sheet.RowMoves;
import dev.narc.formats.sheet.RowMoves.Rows;
import dev.narc.formats.xlsx.WorkbookParts.Link;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.w3c.dom.Attr;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/**
 * What is attached to a sheet's cells by their addresses: comments, links, merged cells, filters,
 * tables, and rules for colours and input.
 */
final class CellAttachments {
  private static final Set<String> LINKED = Set.of("comments", "threadedComment", "table");

  /**
   * The attachments that a person puts on one row, as against those that cover whatever rows there
   * are.
   */
  private static final Set<String> PERSONAL =
      Set.of("comment", "threadedComment", "hyperlink", "mergeCell");

  /**
   * Matches the box of a comment. It is drawn in VML, which Excel does not always write as
   * well-formed XML.
   */
  private static final Pattern BOX =
      Pattern.compile("(?s)<(\\w+):ClientData\\s+ObjectType=.Note.*?</\\1:ClientData>");

  private static final Pattern BOX_ROW = Pattern.compile("(?<=:Row>)\\d{1,7}(?=<)");

  /**
   * Matches the eight numbers that place a comment's box, of which the third and the seventh are
   * rows.
   */
  private static final Pattern BOX_PLACE =
      Pattern.compile("(:Anchor>(?:[^,<]*,){2}\\s*)(\\d{1,7})((?:[^,<]*,){4}\\s*)(\\d{1,7})");

  private final WorkbookParts parts;
  private final List<Link> drawings;

  /** Attributes and elements whose text is a list of ranges. */
  private final List<Node> addresses = new ArrayList<>();

  private final Set<Integer> annotated = new HashSet<>();

  CellAttachments(WorkbookParts parts, String sheet) {
    this.parts = parts;
    drawings = parts.links(sheet, "vmlDrawing");
    find(parts.xml(sheet));
    parts.links(sheet).stream()
        .filter(link -> LINKED.contains(link.type()))
        .forEach(link -> find(parts.xml(link.path())));
  }

  private void find(Element element) {
    String name = element.getLocalName();
    if (name.equals("sheetData") || name.equals("sheetViews")) {
      return;
    } else if (name.equals("sqref")) {
      addresses.add(element);
    }
    for (String attribute : List.of("ref", "sqref")) {
      if (!element.getAttribute(attribute).isEmpty()) {
        addresses.add(element.getAttributeNode(attribute));
      }
    }
    if (PERSONAL.contains(name)) {
      annotated.add(FormulaReferences.rows(element.getAttribute("ref")).first());
    }
    XmlElements.children(element).forEach(this::find);
  }

  boolean isOn(int row) {
    return annotated.contains(row);
  }

  void follow(RowMoves moves) {
    addresses.forEach(address -> follow(address, moves));
    for (Link drawing : drawings) {
      String shapes = new String(parts.bytes(drawing.path()), ISO_8859_1);
      String moved =
          BOX.matcher(shapes)
              .replaceAll(box -> Matcher.quoteReplacement(moved(box.group(), moves)));
      parts.replace(drawing.path(), moved.getBytes(ISO_8859_1));
    }
  }

  private static void follow(Node address, RowMoves moves) {
    Element owner =
        address instanceof Attr attribute
            ? attribute.getOwnerElement()
            : (Element) address.getParentNode();
    Rows before = FormulaReferences.rows(address.getTextContent());
    int home = PERSONAL.contains(owner.getLocalName()) ? before.first() : RowMoves.NONE;
    String ranges =
        FormulaReferences.follow(address.getTextContent(), String::isEmpty, moves, home)
            .replace(FormulaReferences.GONE, "")
            .strip()
            .replaceAll(" +", " ");
    if (ranges.isEmpty()) {
      remove(owner);
      return;
    }
    Rows after = FormulaReferences.rows(ranges);
    address.setTextContent(ranges);
    // A rule's formula is written for the first of its cells.
    for (Element formula : Formulas.within(owner)) {
      int down = after.first() - before.first();
      formula.setTextContent(FormulaReferences.shift(formula.getTextContent(), down, 0));
    }
    if (owner.getLocalName().equals("mergeCell")
        && after.last() - after.first() != before.last() - before.first()) {
      // The merged cell would hide the rows that have come between its own.
      remove(owner);
    }
  }

  /**
   * Removes an element, and its list's count, and the list if that is left empty. Excel takes an
   * empty list or a wrong count for damage.
   */
  private static void remove(Element element) {
    if (element.getParentNode() instanceof Element list) {
      XmlElements.remove(element);
      list.removeAttribute("count");
      if (XmlElements.children(list).isEmpty() && list.getLocalName().endsWith("s")) {
        XmlElements.remove(list);
      }
    }
  }

  private static String moved(String box, RowMoves moves) {
    Matcher number = BOX_ROW.matcher(box);
    if (!number.find()) {
      return box;
    }
    int row = Integer.parseInt(number.group());
    int down = moves.destination(row) - row;
    return BOX_PLACE
        .matcher(number.replaceFirst(String.valueOf(row + down)))
        .replaceFirst(it -> "$1\\" + plus(it.group(2), down) + "$3\\" + plus(it.group(4), down));
  }

  private static int plus(String row, int down) {
    return Math.max(Integer.parseInt(row) + down, 0);
  }
}
