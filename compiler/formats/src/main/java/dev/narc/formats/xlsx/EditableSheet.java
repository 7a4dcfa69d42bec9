package dev.narc.formats.xlsx;

import dev.narc.formats.sheet.EditableGrid;
import dev.narc.formats.sheet.FormulaReferences;
import dev.narc.formats.sheet.RowMoves;
import dev.narc.formats.sheet.UnreadableSheetException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.w3c.dom.Element;

/**
 * One sheet of a workbook that is open for changes. A row that moves takes its cells, styles and
 * comments along.
 */
public final class EditableSheet implements EditableGrid<EditableSheet> {
  /** A {@code <row>}, and its cells by their columns. */
  private record Row(Element element, NavigableMap<Integer, Element> cells) {
    void setNumber(int row) {
      element.setAttribute("r", String.valueOf(row + 1));
      cells.forEach((column, cell) -> cell.setAttribute("r", address(row, column)));
    }
  }

  final EditableWorkbook book;
  final String path;
  final Formulas formulas;
  private final String name;
  private final CellValues values;
  private final Element data;
  private final CellAttachments attachments;
  private NavigableMap<Integer, Row> rows = new TreeMap<>();

  EditableSheet(
      EditableWorkbook book, String name, WorkbookParts parts, String path, CellValues values) {
    this.book = book;
    this.name = name;
    this.path = path;
    this.values = values;
    Element root = parts.xml(path);
    // The extent of the sheet, and of each row, are optional hints that would go out of date.
    XmlElements.children(root, "dimension").forEach(XmlElements::remove);
    data = XmlElements.child(root, "sheetData").orElseThrow();
    XmlElements.children(data, "row").forEach(this::read);
    formulas = new Formulas(root);
    attachments = new CellAttachments(parts, path);
  }

  /** Reads a row. A row or a cell without an address comes straight after the one before. */
  private void read(Element element) {
    Row row = new Row(element, new TreeMap<>());
    int column = -1;
    for (Element cell : XmlElements.children(element, "c")) {
      column =
          cell.hasAttribute("r") ? FormulaReferences.column(cell.getAttribute("r")) : column + 1;
      row.cells.put(column, cell);
    }
    int number = XmlElements.number(element, "r", height() + 1) - 1;
    if (number < height() || number >= FormulaReferences.ROWS) {
      throw new IllegalArgumentException("a row is out of place");
    }
    element.removeAttribute("spans");
    if (points(element) < 0) {
      throw new IllegalArgumentException("a row's height is negative");
    }
    row.setNumber(number);
    rows.put(number, row);
  }

  public String name() {
    return name;
  }

  @Override
  public int height() {
    return rows.isEmpty() ? 0 : rows.lastKey() + 1;
  }

  @Override
  public int width(int row) {
    Row found = rows.get(row);
    return found == null || found.cells.isEmpty() ? 0 : found.cells.lastKey() + 1;
  }

  @Override
  public String text(int row, int column) {
    return find(row, column).map(values::text).orElse("");
  }

  /** Returns the cells of a row that are not empty, by their columns. */
  public SortedMap<Integer, CellContent> contents(int row) {
    Row found = rows.get(row);
    if (found == null) {
      return Collections.emptySortedMap();
    }
    SortedMap<Integer, CellContent> contents = new TreeMap<>();
    found.cells.forEach((column, cell) -> contents.put(column, values.content(cell)));
    contents.values().removeIf(content -> content.text().isEmpty());
    return contents;
  }

  @Override
  public boolean isFormula(int row, int column) {
    return find(row, column).filter(CellValues::isFormula).isPresent();
  }

  @Override
  public boolean isAnnotated(int row) {
    return attachments.isOn(row);
  }

  @Override
  public void move(RowMoves moves) {
    book.follow(this, moves);
    attachments.follow(moves);
    NavigableMap<Integer, Row> moved = new TreeMap<>();
    for (int number = 0; number < moves.origins().size(); number++) {
      int origin = moves.origins().get(number);
      Row row = origin == RowMoves.NONE ? newRow() : rows.get(origin);
      if (row != null && number < FormulaReferences.ROWS) {
        moved.put(number, row);
      } else if (origin == RowMoves.NONE
          || IntStream.range(0, width(origin)).anyMatch(it -> !text(origin, it).isEmpty())) {
        throw new UnreadableSheetException(
            "`" + name + "` would have more rows than a sheet can hold");
      }
    }
    rows = moved;
    data.setTextContent("");
    rows.forEach(
        (number, row) -> {
          row.setNumber(number);
          data.appendChild(row.element);
        });
  }

  @Override
  public void copy(
      EditableSheet from, int fromRow, int fromColumn, int row, int column, boolean restyle) {
    Optional<Element> original = from.find(fromRow, fromColumn);
    if (original.isEmpty()) {
      return;
    }
    boolean isNew = find(row, column).isEmpty();
    Element cell = cell(row, column);
    CellContent held = values.content(cell);
    CellContent wanted = from.values.content(original.get());
    boolean differs =
        CellValues.isFormula(cell)
            || !held.text().equals(wanted.text())
            || !held.emphasis().equals(wanted.emphasis());
    if (differs) {
      values.copyValue(from.values, original.get(), cell);
      fitHeight((Element) original.get().getParentNode(), (Element) cell.getParentNode());
    }
    if (isNew || (differs && restyle)) {
      values.copyLook(from.values, original.get(), cell);
    }
  }

  /**
   * Makes a row at least as tall as its original. It never shrinks, since a person may have made
   * room for notes.
   */
  private static void fitHeight(Element original, Element row) {
    if (points(original) > points(row)) {
      row.setAttribute("ht", original.getAttribute("ht"));
      row.setAttribute("customHeight", "1");
    }
  }

  /**
   * Makes a row at least so many points tall, unless a person has set its height. A spreadsheet
   * still fits such a row to what is typed in it.
   */
  public void suggestHeight(int number, double points) {
    Element row = Optional.ofNullable(rows.get(number)).orElseThrow().element;
    if (!Set.of("1", "true").contains(row.getAttribute("customHeight")) && points > points(row)) {
      row.setAttribute("ht", String.valueOf(points));
    }
  }

  private static double points(Element row) {
    return row.hasAttribute("ht") ? Double.parseDouble(row.getAttribute("ht")) : 0;
  }

  /** Adds an empty row below the others, and returns its number. */
  public int addRow() {
    int height = height();
    RowMoves.Rows none = new RowMoves.Rows(height, height - 1);
    List<Integer> origins =
        IntStream.concat(IntStream.range(0, height), IntStream.of(RowMoves.NONE)).boxed().toList();
    move(new RowMoves(origins, height, none, none));
    return height;
  }

  /** Unless a cell exists, adds it with no value and the look of a cell of narc's own workbook. */
  public void addCell(EditableSheet from, int fromRow, int fromColumn, int row, int column) {
    if (find(row, column).isEmpty()) {
      values.copyLook(from.values, from.find(fromRow, fromColumn).orElseThrow(), cell(row, column));
    }
  }

  @Override
  public void set(int row, int column, String text) {
    if (text.length() > StoredText.LONGEST) {
      throw new UnreadableSheetException(
          "row " + (row + 1) + " would have more text than a cell can hold");
    }
    if (!text.equals(text(row, column))) {
      CellValues.setText(cell(row, column), text);
    }
  }

  /**
   * Sets a column's width. A {@code <col>} may stand for many columns, so one that covers this
   * column is split around it.
   */
  @Override
  public void setWidth(int column, int characters) {
    Element list =
        XmlElements.child(data.getParentNode(), "cols")
            .orElseGet(
                () ->
                    (Element)
                        data.getParentNode().insertBefore(XmlElements.create(data, "cols"), data));
    int number = column + 1;
    List<Element> old = XmlElements.children(list);
    list.setTextContent("");
    old.forEach(col -> appendPart(list, col, 1, number - 1));
    XmlElements.append(
        list, "col", "min", number, "max", number, "width", characters, "customWidth", 1);
    old.forEach(col -> appendPart(list, col, number + 1, Integer.MAX_VALUE));
  }

  private static void appendPart(Element list, Element col, int from, int to) {
    int min = Math.max(XmlElements.number(col, "min", 1), from);
    int max = Math.min(XmlElements.number(col, "max", 1), to);
    if (min <= max) {
      Element part = (Element) list.appendChild(col.cloneNode(true));
      part.setAttribute("min", String.valueOf(min));
      part.setAttribute("max", String.valueOf(max));
    }
  }

  private Row newRow() {
    return new Row(XmlElements.create(data, "row"), new TreeMap<>());
  }

  private Optional<Element> find(int row, int column) {
    return Optional.ofNullable(rows.get(row)).map(found -> found.cells.get(column));
  }

  /** Returns a cell, and makes it if it is missing. Its row must exist. */
  private Element cell(int number, int column) {
    Row row = Optional.ofNullable(rows.get(number)).orElseThrow();
    Map.Entry<Integer, Element> next = row.cells.higherEntry(column);
    return row.cells.computeIfAbsent(
        column,
        unused -> {
          Element cell = XmlElements.create(data, "c");
          cell.setAttribute("r", address(number, column));
          row.element.insertBefore(cell, next == null ? null : next.getValue());
          return cell;
        });
  }

  private static String address(int row, int column) {
    return FormulaReferences.letters(column) + (row + 1);
  }
}
