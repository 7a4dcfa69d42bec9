package dev.narc.compiler.syntax;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StyleRemoverTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      textBlock =
          """
          {~{*face glad} Hi|Ho} there. = {~Hi|Ho} there.
          Oh, {~hi|{*face glad} ho} there. = Oh, {~hi|ho} there.
          Oh, {~hi {*pause 1s}|ho {*pause 1s}} there. = Oh, {~hi|ho} there.
          Oh, {~{~{*face glad} hi|hey {*pause 1s}}|ho} = Oh, {~{~hi|hey}|ho}
          {*cap: eel {*pause 1s}} there. = {*cap: eel} there.
          {?n one: a coin {*pause 1s} | other: coins {*pause 1s}} = {?n one: a coin | other: coins}
          """)
  void aCueAtTheEdgeOfAnArmTakesItsSpaceAlong(String styled, String plain) {
    assertThat(StyleRemover.remove(styled)).isEqualTo(plain);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      textBlock =
          """
          This |{*pause 1s} that. = This | that.
          Go{~{*pause 1s} now|}. = Go{~ now|}.
          {~Well, {*pause 1s}|}no. = {~Well, |}no.
          Oh, {~ {*i: hi} | {*i: ho} } there. = Oh, {~ hi | ho } there.
          Oh, {~hi {*i: there}|ho} you. = Oh, {~hi there|ho} you.
          """)
  void aSpaceThatIsShownOrWasThereBeforeStays(String styled, String plain) {
    assertThat(StyleRemover.remove(styled)).isEqualTo(plain);
  }
}
