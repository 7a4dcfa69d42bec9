package dev.narc.formats.xlsx;

import dev.narc.formats.SafeXml;
import dev.narc.formats.sheet.FormulaReferences;
import dev.narc.formats.sheet.RowMoves;
import dev.narc.formats.sheet.UnreadableSheetException;
import dev.narc.formats.xlsx.WorkbookParts.Link;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.w3c.dom.Element;

/** A workbook that is open for changes. */
public final class EditableWorkbook {
  private final WorkbookParts parts;
  private final String path;
  private final Element root;
  private final CellValues cells;
  private final List<EditableSheet> sheets = new ArrayList<>();

  /** The formulas that belong to no sheet's cells or rules: those of names and of charts. */
  private final List<Element> formulas = new ArrayList<>();

  private EditableWorkbook(WorkbookParts parts) {
    this.parts = parts;
    path = only("", "officeDocument");
    root = parts.xml(path);
    List<CellContent> texts =
        parts.links(path, "sharedStrings").stream()
            .flatMap(
                link -> XmlElements.children(SafeXml.tree(parts.bytes(link.path())), "si").stream())
            .map(CellValues::joinedRuns)
            .toList();
    cells = new CellValues(texts, new Styles(parts.xml(only(path, "styles"))));
    List<Link> worksheets = parts.links(path, "worksheet");
    for (Element sheet : XmlElements.children(sheetList())) {
      String id = sheet.getAttributeNS(WorkbookParts.LINK_TYPES, "id");
      worksheets.stream()
          .filter(link -> link.id().equals(id))
          .forEach(link -> open(sheet.getAttribute("name"), link));
    }
    XmlElements.child(root, "definedNames").map(XmlElements::children).ifPresent(formulas::addAll);
    findCharts();
  }

  /**
   * Returns the XML of all a workbook's parts, to be searched, or empty if the file is not a
   * workbook.
   */
  public static String markup(byte[] file) {
    try {
      return new WorkbookParts(file).markup();
    } catch (IOException | IllegalArgumentException | UnreadableSheetException e) {
      return "";
    }
  }

  /** Opens a workbook, or returns nothing if the file is not one or is damaged. */
  public static Optional<EditableWorkbook> open(byte[] file) {
    try {
      return Optional.of(new EditableWorkbook(new WorkbookParts(file)));
    } catch (IOException
        | IllegalArgumentException
        | NoSuchElementException
        | IndexOutOfBoundsException e) {
      return Optional.empty();
    }
  }

  private EditableSheet open(String name, Link link) {
    EditableSheet sheet = new EditableSheet(this, name, parts, link.path(), cells);
    sheets.add(sheet);
    return sheet;
  }

  private void findCharts() {
    for (Link sheet : parts.links(path)) {
      for (Link drawing : parts.links(sheet.path(), "drawing")) {
        for (Link chart : parts.links(drawing.path(), "chart")) {
          formulas.addAll(XmlElements.descendants(parts.xml(chart.path()), "f"));
        }
      }
    }
  }

  public List<EditableSheet> sheets() {
    return List.copyOf(sheets);
  }

  /** Finds a sheet by its name, ignoring case as spreadsheets do. */
  public Optional<EditableSheet> sheet(String name) {
    return sheets.stream().filter(sheet -> sheet.name().equalsIgnoreCase(name)).findFirst();
  }

  /** Adds, after the others, a copy of a sheet of narc's own workbook. */
  public void add(EditableSheet original) {
    Link link = parts.addWorksheet(path, original.book.parts.bytes(original.path));
    for (Element cell : XmlElements.descendants(parts.xml(link.path()), "c")) {
      cells.copyValue(original.book.cells, cell, cell);
      cells.copyLook(original.book.cells, cell, cell);
    }
    List<Element> listed = XmlElements.children(sheetList());
    int id =
        listed.stream().mapToInt(it -> XmlElements.number(it, "sheetId", 0)).max().orElse(0) + 1;
    XmlElements.append(sheetList(), "sheet", "name", original.name(), "sheetId", id)
        .setAttributeNS(WorkbookParts.LINK_TYPES, "r:id", link.id());
    addNames(original, listed.size());
    open(original.name(), link);
  }

  /**
   * Copies the workbook's defined names that belong to an added sheet: its filter, and the rows
   * printed on each page.
   */
  private void addNames(EditableSheet original, int position) {
    for (Element name : original.book.formulas) {
      if (XmlElements.number(name, "localSheetId", -1) == original.book.sheets.indexOf(original)) {
        Element copy = (Element) root.getOwnerDocument().importNode(name, true);
        copy.setAttribute("localSheetId", String.valueOf(position));
        XmlElements.child(root, "definedNames").ifPresent(names -> names.appendChild(copy));
      }
    }
  }

  /** Has every formula of the workbook follow the rows of one sheet. */
  void follow(EditableSheet moved, RowMoves moves) {
    for (Element formula : formulas) {
      formula.setTextContent(
          FormulaReferences.follow(
              formula.getTextContent(), moved.name()::equalsIgnoreCase, moves, RowMoves.NONE));
    }
    sheets.forEach(sheet -> sheet.formulas.follow(moved.name(), sheet.equals(moved), moves));
  }

  /**
   * Returns the workbook's file. The results of formulas are left out, so that whatever opens it
   * works them out again.
   */
  public byte[] bytes() {
    sheets.forEach(sheet -> sheet.formulas.forgetResults());
    parts.links(path, "calcChain").forEach(link -> parts.remove(path, link));
    XmlElements.child(root, "calcPr").ifPresent(it -> it.setAttribute("fullCalcOnLoad", "1"));
    return parts.zipped();
  }

  private Element sheetList() {
    return XmlElements.child(root, "sheets").orElseThrow();
  }

  private String only(String from, String type) {
    return parts.links(from, type).stream().findFirst().orElseThrow().path();
  }
}
