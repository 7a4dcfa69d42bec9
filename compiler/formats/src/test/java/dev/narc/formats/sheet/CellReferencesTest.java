package dev.narc.formats.sheet;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.formats.sheet.RowMoves.NONE;

import dev.narc.formats.sheet.RowMoves.Rows;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellReferencesTest {
  /** The table of rows 2 to 4 gains rows at both ends, loses its row 3, and has the others swap. */
  private static final RowMoves MOVES =
      new RowMoves(List.of(0, NONE, 3, 1, NONE, 4), 5, new Rows(1, 3), new Rows(1, 4));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          A2*$B$4+c5                 | A4*$B$3+c6
          A3                         | #REF!
          SUM(F2:F4)                 | SUM(F2:F5)
          SUM(F2:F3)                 | SUM(F4:F4)
          SUM(F3:F3)                 | SUM(#REF!)
          SUM(F:F,$2:$2)             | SUM(F:F,$4:$4)
          SUM(F2:F100,F2:F1048576)   | SUM(F2:F101,F2:F1048576)
          'jo''s'!A2+Other!A2:B2     | 'jo''s'!A4+Other!A2:B2
          "A2"&"say ""A2""\"&A2       | "A2"&"say ""A2""\"&A4
          LOG10(A2)+1E2+Rate_A2+é2   | LOG10(A4)+1E2+Rate_A2+é2
          Table2[A2]+[1]Other!A2     | Table2[A2]+[1]Other!A2
          """)
  void referencesFollowTheirRows(String before, String after) {
    assertThat(FormulaReferences.follow(before, List.of("", "jo's")::contains, MOVES, NONE))
        .isEqualTo(after);
  }

  @Test
  void aRangeDoesNotGrowForAFormulaInsideTheTable() {
    assertThat(FormulaReferences.follow("SUM(F$2:F4)", String::isEmpty, MOVES, 3))
        .isEqualTo("SUM(F$3:F4)");
  }

  @Test
  void shiftingSparesWhatIsFixed() {
    assertThat(FormulaReferences.shift("Z1+$A1+A$1+x!B2:C3+D:D", 2, 1))
        .isEqualTo("AA3+$A3+B$1+x!C4:D5+E:E");
  }
}
