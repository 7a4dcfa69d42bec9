package dev.narc.runtime.words;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.ibm.icu.lang.UCharacter;
import org.junit.jupiter.api.Test;

class CapitalsTest {
  @Test
  void everyLetterAndDigitAgreesWithIcu() {
    for (int letter = 0; letter <= Character.MAX_CODE_POINT; letter++) {
      if (UCharacter.isLetterOrDigit(letter) && Punctuation.skip(Character.toString(letter)) == 0) {
        String expected = Character.toString(UCharacter.toTitleCase(letter));
        assertThat(Capitals.first(Character.toString(letter), "en").words()).isEqualTo(expected);
      } else if (UCharacter.isLetter(letter)) {
        assertWithMessage("U+%s", Integer.toHexString(letter))
            .that(UCharacter.toTitleCase(letter))
            .isEqualTo(letter);
      }
    }
  }

  @Test
  void dutchAndTurkishHaveTheirOwnWays() {
    assertThat(Capitals.first("ijs", "nl")).isEqualTo(new Replacement(0, 2, "IJ"));
    assertThat(Capitals.first("iki", "tr").words()).isEqualTo("İ");
    assertThat(Capitals.first("ılık", "tr").words()).isEqualTo("I");
  }
}
