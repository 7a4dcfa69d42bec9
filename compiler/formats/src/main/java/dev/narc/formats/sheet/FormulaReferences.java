package dev.narc.formats.sheet;

import dev.narc.formats.sheet.RowMoves.Rows;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites the references in a formula, such as {@code B2} or {@code 'old man'!$F$3:$F$9}. */
public final class FormulaReferences {
  /** How many rows a sheet can have. */
  public static final int ROWS = 1 << 20;

  /** What a spreadsheet makes of a reference to rows that were deleted. */
  public static final String GONE = "#REF!";

  private static final int LETTERS = 26;
  private static final String ROW = "\\$?[1-9]\\d{0,6}";
  private static final String COLUMN = "\\$?[A-Za-z]{1,3}";

  /**
   * Matches a reference. It also matches strings and the names of a table's columns, so that those
   * can be passed over.
   */
  private static final Pattern REFERENCE =
      Pattern.compile(
          "(?U)\"[^\"]*+\"|\\[[^\\[\\]]*+]|(?<![\\w.$!\\]])('(?:[^']|'')++'!|[\\w.]++!)?"
              + "(C R(?::C R)?|R:R|C:C)".replace("C", COLUMN).replace("R", ROW).replace(" ", "")
              + "(?![\\w(\\[!])");

  private static final Pattern CORNER = Pattern.compile("(\\$?[A-Za-z]+)?(\\$?\\d+)?");

  /** One end of a range, as it is written. Either part may be empty, or fixed by a {@code $}. */
  private record Corner(String column, String row) {
    static Corner of(String text) {
      Matcher parts = CORNER.matcher(text);
      if (!parts.matches()) {
        throw new IllegalArgumentException(text);
      }
      return new Corner(
          Objects.requireNonNullElse(parts.group(1), ""),
          Objects.requireNonNullElse(parts.group(2), ""));
    }

    int rowNumber() {
      return Integer.parseInt(row.replace("$", "")) - 1;
    }

    String inRow(int number) {
      return column + (row.startsWith("$") ? "$" : "") + (number + 1);
    }

    String shifted(int rows, int columns) {
      return (isRelative(column) ? letters(FormulaReferences.column(column) + columns) : column)
          + (isRelative(row) ? String.valueOf(rowNumber() + rows + 1) : row);
    }

    private static boolean isRelative(String part) {
      return !part.isEmpty() && !part.startsWith("$");
    }
  }

  private FormulaReferences() {}

  /**
   * Rewrites a formula so that its references follow the rows that have moved in one sheet.
   *
   * @param isMoved whether a sheet's name is that of the sheet whose rows moved. It is given the
   *     empty string for the formula's own sheet.
   * @param home the formula's own row in that sheet, or {@link RowMoves#NONE}
   */
  public static String follow(String formula, Predicate<String> isMoved, RowMoves moves, int home) {
    return rewrite(
        formula, it -> isMoved.test(sheet(it)) ? follow(it.group(2), moves, home) : it.group(2));
  }

  /**
   * Like {@link #follow}, but changes only references to the formula's own sheet whose rows are
   * fixed by a {@code $}.
   */
  public static String followFixed(String formula, RowMoves moves) {
    return rewrite(
        formula,
        it ->
            sheet(it).isEmpty() && it.group(2).matches("(\\$?\\p{Alpha}*\\$\\d+:?)+")
                ? follow(it.group(2), moves, RowMoves.NONE)
                : it.group(2));
  }

  private static String follow(String range, RowMoves moves, int home) {
    String[] ends = range.split(":", -1);
    Corner from = Corner.of(ends[0]);
    if (from.row.isEmpty()) {
      return range;
    } else if (ends.length == 1) {
      int row = moves.destination(from.rowNumber());
      return row == RowMoves.NONE ? GONE : from.inRow(row);
    }
    Corner to = Corner.of(ends[1]);
    int one = from.rowNumber();
    int other = to.rowNumber();
    return moves
        .follow(new Rows(Math.min(one, other), Math.max(one, other)), home)
        .map(rows -> from.inRow(rows.first()) + ":" + to.inRow(rows.last()))
        .orElse(GONE);
  }

  /**
   * Returns a formula as it would be if it were copied {@code rows} down and {@code columns} to the
   * right.
   */
  public static String shift(String formula, int rows, int columns) {
    return rewrite(
        formula,
        it -> {
          String[] ends = it.group(2).split(":", -1);
          String from = Corner.of(ends[0]).shifted(rows, columns);
          return ends.length == 1 ? from : from + ":" + Corner.of(ends[1]).shifted(rows, columns);
        });
  }

  private static String rewrite(String formula, Function<MatchResult, String> range) {
    return REFERENCE
        .matcher(formula)
        .replaceAll(
            it ->
                Matcher.quoteReplacement(
                    it.group(2) == null
                        ? it.group()
                        : Objects.requireNonNullElse(it.group(1), "") + range.apply(it)));
  }

  private static String sheet(MatchResult reference) {
    String prefix = Objects.requireNonNullElse(reference.group(1), "");
    return prefix.replaceAll("^'|'?!$", "").replace("''", "'");
  }

  /** Returns the rows of a range such as {@code A3:B9}, or of the first of several. */
  public static Rows rows(String ranges) {
    String[] ends = ranges.strip().split(" ", -1)[0].split(":", -1);
    return Corner.of(ends[0]).row.isEmpty()
        ? new Rows(0, ROWS - 1)
        : new Rows(Corner.of(ends[0]).rowNumber(), Corner.of(ends[ends.length - 1]).rowNumber());
  }

  /** Returns the column of a cell such as {@code B7}. */
  public static int column(String cell) {
    int number = 0;
    for (int i = 0; i < cell.length() && Character.isLetter(cell.charAt(i)); i++) {
      number = number * LETTERS + Character.toUpperCase(cell.charAt(i)) - 'A' + 1;
    }
    return number - 1;
  }

  public static String letters(int column) {
    return (column < LETTERS ? "" : letters(column / LETTERS - 1))
        + (char) ('A' + column % LETTERS);
  }
}
