package dev.narc.runtime.core.text;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.util.VersionInfo;
import org.junit.jupiter.api.Test;

class CaselessTest {
  @Test
  void theTableIsTheSimpleFoldingOfUnicode17() {
    for (int each = 0; each <= Character.MAX_CODE_POINT; each++) {
      int folded = UCharacter.foldCase(each, true);
      boolean frozen = UCharacter.getAge(each).compareTo(VersionInfo.getInstance(17)) <= 0;
      int expected = each == 'İ' ? 'i' : frozen ? folded : each;
      if (Caseless.fold(each) != expected
          || Character.charCount(expected) != Character.charCount(each)) {
        assertWithMessage("U+%s", Integer.toHexString(each)).fail();
      }
    }
  }

  @Test
  void turkishKeepsItsTwoLetters() {
    assertThat(Caseless.fold("İSTANBUL")).isEqualTo("istanbul");
    assertThat(Caseless.same("ılık", "ilik")).isFalse();
  }

  @Test
  void comparesBeyondTheBasicPlane() {
    assertThat(Caseless.same("Ωx𐐀", "ωX𐐨")).isTrue();
    assertThat(Caseless.same("a𐐀", "a𐐁")).isFalse();
    assertThat(Caseless.same("a", "ab")).isFalse();
  }
}
