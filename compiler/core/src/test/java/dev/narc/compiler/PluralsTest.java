package dev.narc.compiler;

import static com.google.common.truth.Truth.assertWithMessage;

import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.text.PluralRules.PluralType;
import com.ibm.icu.util.ULocale;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PluralsTest {
  @ParameterizedTest
  @EnumSource(PluralType.class)
  void everyLanguageAgreesWithIcu(PluralType type) {
    String subject = type == PluralType.ORDINAL ? "ordinal(world.n)" : "world.n";
    double[] numbers =
        DoubleStream.concat(
                IntStream.range(-2, 225).asDoubleStream(),
                DoubleStream.of(
                    0.1, 0.11, 0.5, 1.001, 1.1, 1.5, 2.2, 3.5, 11.11, 21.4, 300, 800, 801, 1e3, 1e5,
                    1e6))
            .toArray();
    // Given a bare double, ICU takes 1.001 to have the fraction 000.
    LocalizedNumberFormatter digits = NumberFormatter.withLocale(ULocale.ROOT);
    for (ULocale language : PluralRules.getAvailableULocales()) {
      if (language.getName().equals("root")) {
        continue;
      }
      String source =
          ("@set language = \"" + language + "\"\n@var world.n = 0\n")
              + ("{?" + subject)
              + " zero: zero | one: one | two: two | few: few | many: many | other: other}";
      Compilation compilation =
          Compilation.of(List.of(SourceFile.of("hi.txt", source)), Set.of(Fault.UNUSED_PLURAL));
      assertWithMessage("%s", language).that(compilation.diagnostics()).isEmpty();
      World world = World.create(Tables.load(compilation.tables(true).orElseThrow()), 0);
      for (double number : numbers) {
        world.set(world.variable("world.n"), number);
        assertWithMessage("%s in %s", number, language)
            .that(Snippets.say(world))
            .isEqualTo(PluralRules.forLocale(language, type).select(digits.format(number)));
      }
    }
  }
}
