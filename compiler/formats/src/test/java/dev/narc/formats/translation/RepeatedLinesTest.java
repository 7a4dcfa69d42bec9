package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.narc.compiler.translation.TranslatableText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Scripts in which each question is answered "Right.", which means something else each time. */
class RepeatedLinesTest {
  private static String script(String... questions) {
    return script(List.of(questions));
  }

  private static String script(List<String> questions) {
    return questions.stream()
        .map(question -> "me: " + question + "\nyou: Right.\n")
        .collect(joining("", "@on k\n#\n", ""));
  }

  private static String meaning(TranslatableText line) {
    return line.text().equals("Right.")
        ? "re " + requireNonNull(line.entry()).before().get(0).line().typed()
        : "q " + line.text();
  }

  private static String translated(TranslationFixture fixture, String source) {
    return fixture.translatedLines(source, RepeatedLinesTest::meaning);
  }

  @ParameterizedTest
  @EnumSource
  void aTranslationFollowsItsLineWhenItsTwinGoes(TranslationFormat format) {
    TranslationFixture fixture = new TranslationFixture(format);
    String file =
        fixture.export(script("Which way?"), translated(fixture, script("Safe?", "Which way?")));
    assertThat(fixture.packed(script("Which way?"), file).values())
        .containsExactly("q Which way?", "re Which way?");
    assertThat(fixture.markup(file)).contains("re Safe?");
  }

  @ParameterizedTest
  @EnumSource
  void noEditGivesALineTheTranslationOfItsTwin(TranslationFormat format) {
    TranslationFixture fixture = new TranslationFixture(format);
    Random random = new Random(1);
    for (int round = 0; round < 40; round++) {
      List<String> before = questions(random);
      List<String> after = questions(random);
      String source = script(after);
      String stale = translated(fixture, script(before));
      Map<String, String> unexported = fixture.packed(source, stale);
      Map<String, String> exported = fixture.packed(source, fixture.export(source, stale));
      for (TranslatableText line : TranslatableText.allOf(TranslationFixture.project(source))) {
        String right = meaning(line);
        assertWithMessage("%s to %s", before, after)
            .that(unexported.getOrDefault(line.id(), right))
            .isEqualTo(right);
        assertWithMessage("%s to %s", before, after)
            .that(exported.get(line.id()))
            .isEqualTo(before.stream().anyMatch(right::endsWith) ? right : null);
      }
    }
  }

  /** Returns two or more. A lone line whose neighbours change is still itself, as any other is. */
  private static List<String> questions(Random random) {
    List<String> all = new ArrayList<>(List.of("Safe?", "Which way?", "Hungry?", "Left or not?"));
    Collections.shuffle(all, random);
    return all.subList(0, 2 + random.nextInt(3));
  }

  @Test
  void withoutItsSettingATwinNeedsReviewOnlyIfTheIdsHaveShifted() {
    TranslationFixture fixture = new TranslationFixture(TranslationFormat.PO);
    String source = script("Safe?", "Which way?");
    String bare = translated(fixture, source).replaceAll("(?m)^#[.:].*\n", "");
    assertThat(fixture.packed(source, fixture.export(source, bare))).hasSize(4);
    for (String edited : List.of(script("Which way?"), script("Hungry?", "Safe?", "Which way?"))) {
      assertThat(fixture.packed(edited, fixture.export(edited, bare)).values())
          .containsNoneOf("re Safe?", "re Which way?");
    }
  }

  @Test
  void anIdThatChangedHandsBeforeItWasPinnedNeedsReview() {
    TranslationFixture fixture = new TranslationFixture(TranslationFormat.PO);
    String file = translated(fixture, script("Safe?", "Which way?"));
    String id =
        TranslatableText.allOf(TranslationFixture.project(script("Which way?"))).get(1).id();
    String pinned = script("Which way?").replace("Right.", "Right. {@id " + id + "}");
    assertThat(fixture.packed(pinned, fixture.export(pinned, file))).doesNotContainKey(id);
  }
}
