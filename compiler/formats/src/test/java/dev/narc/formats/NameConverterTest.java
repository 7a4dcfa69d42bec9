package dev.narc.formats;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameConverterTest {
  @ParameterizedTest
  @CsvSource({
    "selfDoubt, selfDoubt",
    "old_mill-2, old_mill-2",
    "Допрос, Допрос",
    "cafe\u0301, café",
    "the old mill, the_old_mill",
    "mill (copy), mill_-copy",
    "../a.b, a-b",
    "2nd, talk-2nd",
    "_draft, _draft",
    "_2, talk_2",
    "Rejected, talk-Rejected",
    "?!, talk",
    "'', talk"
  })
  void changesAsLittleAsItCan(String wish, String name) {
    assertThat(NameConverter.of(wish, "talk")).isEqualTo(name);
  }

  @Test
  void aSoundNameIsNeverDisplaced() {
    assertThat(NameConverter.distinct(List.of("a.b", "a-b", "A-B", "a-b-2"), "node"))
        .containsExactly("a-b", "a-b", "a-b-2", "a-b-2", "a.b", "a-b-3", "A-B", "A-B-4");
  }
}
