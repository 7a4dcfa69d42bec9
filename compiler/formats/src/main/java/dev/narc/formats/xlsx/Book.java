package dev.narc.formats.xlsx;

import dev.narc.formats.Xml;
import dev.narc.formats.sheet.References;
import dev.narc.formats.sheet.RowMoves;
import dev.narc.formats.xlsx.Parts.Link;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.w3c.dom.Element;

/** A workbook that is open for changes. */
public final class Book {
  private final Parts parts;
  private final String path;
  private final Element root;
  private final Cells cells;
  private final List<BookSheet> sheets = new ArrayList<>();

  /** The formulas that belong to no sheet's cells or rules: those of names and of charts. */
  private final List<Element> formulas = new ArrayList<>();

  private Book(Parts parts) {
    this.parts = parts;
    path = only("", "officeDocument");
    root = parts.xml(path);
    List<String> texts =
        parts.links(path, "sharedStrings").stream()
            .flatMap(link -> Elements.children(Xml.tree(parts.bytes(link.path())), "si").stream())
            .map(Cells::joinedRuns)
            .toList();
    cells = new Cells(texts, new Styles(parts.xml(only(path, "styles"))));
    List<Link> worksheets = parts.links(path, "worksheet");
    for (Element sheet : Elements.children(sheetList())) {
      String id = sheet.getAttributeNS(Parts.LINK_TYPES, "id");
      worksheets.stream()
          .filter(link -> link.id().equals(id))
          .forEach(link -> open(sheet.getAttribute("name"), link));
    }
    Elements.child(root, "definedNames").map(Elements::children).ifPresent(formulas::addAll);
    findCharts();
  }

  /** Returns nothing for what is no workbook, or a damaged one. */
  public static Optional<Book> open(byte[] file) {
    try {
      return Optional.of(new Book(new Parts(file)));
    } catch (IOException
        | IllegalArgumentException
        | NoSuchElementException
        | IndexOutOfBoundsException e) {
      return Optional.empty();
    }
  }

  private BookSheet open(String name, Link link) {
    BookSheet sheet = new BookSheet(this, name, parts, link.path(), cells);
    sheets.add(sheet);
    return sheet;
  }

  private void findCharts() {
    for (Link sheet : parts.links(path)) {
      for (Link drawing : parts.links(sheet.path(), "drawing")) {
        for (Link chart : parts.links(drawing.path(), "chart")) {
          formulas.addAll(Elements.descendants(parts.xml(chart.path()), "f"));
        }
      }
    }
  }

  public List<BookSheet> sheets() {
    return List.copyOf(sheets);
  }

  /** Spreadsheets do not tell the names of sheets apart by case. */
  public Optional<BookSheet> sheet(String name) {
    return sheets.stream().filter(sheet -> sheet.name().equalsIgnoreCase(name)).findFirst();
  }

  /** Adds, after the others, a copy of a sheet of narc's own workbook. */
  public void add(BookSheet original) {
    Link link = parts.addWorksheet(path, original.book.parts.bytes(original.path));
    for (Element cell : Elements.descendants(parts.xml(link.path()), "c")) {
      cells.copyValue(original.book.cells, cell, cell);
      cells.copyLook(original.book.cells, cell, cell);
    }
    List<Element> listed = Elements.children(sheetList());
    int id = listed.stream().mapToInt(it -> Elements.number(it, "sheetId", 0)).max().orElse(0) + 1;
    Elements.append(sheetList(), "sheet", "name", original.name(), "sheetId", id)
        .setAttributeNS(Parts.LINK_TYPES, "r:id", link.id());
    addNames(original, listed.size());
    open(original.name(), link);
  }

  /**
   * A sheet's filter, and the rows that are printed on each of its pages, are names of the book.
   */
  private void addNames(BookSheet original, int position) {
    for (Element name : original.book.formulas) {
      if (Elements.number(name, "localSheetId", -1) == original.book.sheets.indexOf(original)) {
        Element copy = (Element) root.getOwnerDocument().importNode(name, true);
        copy.setAttribute("localSheetId", String.valueOf(position));
        Elements.child(root, "definedNames").ifPresent(names -> names.appendChild(copy));
      }
    }
  }

  /** Has every formula of the workbook follow the rows of one sheet. */
  void follow(BookSheet moved, RowMoves moves) {
    for (Element formula : formulas) {
      formula.setTextContent(
          References.follow(
              formula.getTextContent(), moved.name()::equalsIgnoreCase, moves, RowMoves.NONE));
    }
    sheets.forEach(sheet -> sheet.formulas.follow(moved.name(), sheet.equals(moved), moves));
  }

  /** The results of formulas are left out, so that whatever opens the file works them out again. */
  public byte[] bytes() {
    sheets.forEach(sheet -> sheet.formulas.forgetResults());
    parts.links(path, "calcChain").forEach(link -> parts.remove(path, link));
    Elements.child(root, "calcPr").ifPresent(it -> it.setAttribute("fullCalcOnLoad", "1"));
    return parts.zipped();
  }

  private Element sheetList() {
    return Elements.child(root, "sheets").orElseThrow();
  }

  private String only(String from, String type) {
    return parts.links(from, type).stream().findFirst().orElseThrow().path();
  }
}
