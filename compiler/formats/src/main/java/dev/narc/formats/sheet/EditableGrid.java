package dev.narc.formats.sheet;

/**
 * A sheet that people may have worked in, which is changed in place. Rows and columns count from 0.
 *
 * @param <G> the kind of sheet that it can copy from
 */
public interface EditableGrid<G extends EditableGrid<G>> {
  int height();

  /** Returns how many cells a row has, some of which may be empty. */
  int width(int row);

  /** Returns a cell's text or its formula, and is empty outside the sheet. */
  String text(int row, int column);

  boolean isFormula(int row, int column);

  /** Whether something besides its cells belongs to a row, such as a comment or a link. */
  boolean isAnnotated(int row);

  /** Puts the rows in a new order. Whatever refers to a row follows it. */
  void move(RowMoves moves);

  /**
   * Copies a value from a cell of another sheet. The style is copied too if the cell has none, or
   * if {@code restyle} is set.
   */
  void copy(G from, int fromRow, int fromColumn, int row, int column, boolean restyle);

  /** Sets a cell's text, and keeps its style. */
  void set(int row, int column, String text);

  /** Sets a column's width, in characters. */
  void setWidth(int column, int characters);
}
