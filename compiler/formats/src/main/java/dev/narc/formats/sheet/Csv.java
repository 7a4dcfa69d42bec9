package dev.narc.formats.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes comma-separated values that a spreadsheet shows as text, and never runs as formulas. */
public final class Csv {
  /** The separators that spreadsheets write, in the order in which a reader tries them. */
  public static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

  /**
   * Matches text that a spreadsheet would take for a formula, after any apostrophes that seem to
   * guard it.
   */
  private static final Pattern RISKY = Pattern.compile("'*+\\s*+[=+\\-@]");

  private Csv() {}

  /** Returns UTF-8 with a byte-order mark, without which Excel assumes a local encoding. */
  public static byte[] write(List<List<String>> rows) {
    return write(rows, ',');
  }

  /** As {@link #write(List)}, with another separator between the cells. */
  public static byte[] write(List<List<String>> rows, char separator) {
    return writeAsIs(
        rows.stream().map(row -> row.stream().map(Csv::guarded).toList()).toList(), separator);
  }

  /**
   * Writes cells without {@linkplain #guarded guarding} them, so that a person's own formulas stay
   * formulas.
   */
  public static byte[] writeAsIs(List<List<String>> rows, char separator) {
    CSVFormat format = CSVFormat.EXCEL.builder().setDelimiter(separator).get();
    StringBuilder text = new StringBuilder("\uFEFF");
    try (CSVPrinter printer = new CSVPrinter(text, format)) {
      for (List<String> row : rows) {
        printer.printRecord(row);
      }
    } catch (IOException e) {
      throw new AssertionError("a StringBuilder takes any text", e);
    }
    return text.toString().getBytes(UTF_8);
  }

  /** Returns a text with an apostrophe in front if a spreadsheet would take it for a formula. */
  public static String guarded(String text) {
    return RISKY.matcher(text).lookingAt() ? "'" + text : text;
  }

  /** Undoes {@link #guarded}, whether or not a spreadsheet has dropped the apostrophe. */
  public static String unguarded(String cell) {
    return cell.startsWith("'") && RISKY.matcher(cell).lookingAt() ? cell.substring(1) : cell;
  }
}
