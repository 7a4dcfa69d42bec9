package dev.narc.runtime.core.text;

import static com.google.common.truth.Truth.assertThat;

import java.math.BigDecimal;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
  @ParameterizedTest
  @CsvSource({
    "0, 0",
    "-0.0, 0",
    "-0.0004, 0",
    "2.50, 2.5",
    "0.0405, 0.041",
    "0.33333, 0.333",
    "-1.9996, -2",
    "9007199254740992, 9007199254740992",
    "1e23, 100000000000000000000000",
    "Infinity, infinity",
    "-Infinity, -infinity"
  })
  void prints(double value, String text) {
    assertThat(Numbers.print(value)).isEqualTo(text);
  }

  @Property(seed = "1")
  void thousandthsPrintExactly(
      @ForAll @LongRange(min = -1_000_000_000_000L, max = 1_000_000_000_000L) long thousandths) {
    assertThat(Numbers.print(thousandths / 1000.0))
        .isEqualTo(BigDecimal.valueOf(thousandths, 3).stripTrailingZeros().toPlainString());
  }
}
