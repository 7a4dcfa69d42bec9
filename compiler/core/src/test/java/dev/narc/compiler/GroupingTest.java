package dev.narc.compiler;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.text.NumberingSystem;
import com.ibm.icu.util.ULocale;
import dev.narc.runtime.World;
import org.junit.jupiter.api.Test;

class GroupingTest {
  @Test
  void everyLocaleAgreesWithIcu() {
    double[] numbers = {0, 999, 1000, 9999.5, 10_000, 123_456, 1_250_000.125, 98_765_432_109_876.0};
    assertThat(ULocale.getAvailableLocales().length).isGreaterThan(800);
    for (ULocale locale : ULocale.getAvailableLocales()) {
      // This one has no tag that names a language and its variant alone.
      if (!locale.getName().equals("en_US_POSIX")) {
        World world =
            Snippets.world(
                "@set language = \""
                    + locale.toLanguageTag()
                    + "\"\n@var world.n = 0\n{*grouped: {world.n}}");
        LocalizedNumberFormatter expected =
            NumberFormatter.withLocale(locale).symbols(NumberingSystem.LATIN);
        for (double number : numbers) {
          world.set(world.variable("world.n"), number);
          assertWithMessage("%s", locale)
              .that(Snippets.say(world))
              .isEqualTo(expected.format(number).toString());
        }
      }
    }
  }
}
