package dev.narc.runtime.words;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class EnglishArticleTest {
  /**
   * The CMU Pronouncing Dictionary, from Carnegie Mellon University, as a test dependency of the
   * profile `thorough` has it.
   */
  private static final String DICTIONARY = "/edu/cmu/sphinx/models/en-us/cmudict-en-us.dict";

  @Test
  @Tag("slow")
  void itIsRightForAlmostEveryWordOfAPronouncingDictionary() throws IOException {
    Map<String, Set<String>> articles = new TreeMap<>();
    try (InputStream entries = getClass().getResourceAsStream(DICTIONARY)) {
      assertWithMessage("the dictionary, which -Pthorough brings").that(entries).isNotNull();
      for (String entry : new String(entries.readAllBytes(), UTF_8).lines().toList()) {
        // An entry is a word, with a number if it has another way to be said, and then its sounds.
        String[] fields = entry.split(" ", 3);
        articles
            .computeIfAbsent(fields[0].replaceFirst("\\(\\d\\)$", ""), unused -> new HashSet<>())
            .add(fields[1].matches("[AEIOU].*") ? "an" : "a");
      }
    }
    List<String> wrong =
        articles.keySet().stream()
            .filter(word -> !articles.get(word).contains(EnglishArticle.before(word)))
            .toList();
    System.out.println(
        "The article is wrong for " + wrong.size() + " of " + articles.size() + " words.");
    assertThat(articles.size()).isGreaterThan(100_000);
    assertWithMessage("%s", wrong).that(wrong.size()).isAtMost(articles.size() / 500);
  }
}
