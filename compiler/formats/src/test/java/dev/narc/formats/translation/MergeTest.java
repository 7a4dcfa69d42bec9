package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.base.Ascii;
import dev.narc.compiler.translation.TranslatableText;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MergeTest {
  private static String after(TranslationFixture fixture, String before, String source) {
    return fixture.export(source, fixture.translated(before, Ascii::toUpperCase));
  }

  @ParameterizedTest
  @EnumSource(names = {"PO", "XLIFF", "CSV"})
  void anEditedLineStaysMarkedAndRemembersWhatWasTranslated(TranslationFormat format) {
    TranslationFixture fixture = new TranslationFixture(format);
    String file = after(fixture, "Mind the step. {@id a}", "Watch out. {@id a}");
    file = fixture.export("Careful. {@id a}", file);
    assertThat(fixture.summary(file)).containsExactly("Careful. > MIND THE STEP. NEEDS_REVIEW");
    assertThat(file).contains("Mind the step.");

    String cleared =
        file.replace("#, fuzzy\n", "")
            .replace("needs-translation", "translated")
            .replace("needs review", "");
    file = fixture.export("Careful. {@id a}", cleared);
    assertThat(fixture.summary(file)).containsExactly("Careful. > MIND THE STEP. CURRENT");
    assertThat(file).doesNotContain("Mind the step.");
  }

  @ParameterizedTest
  @EnumSource
  void translationsFollowLinesWhoseIdsChange(TranslationFormat format) {
    TranslationFixture fixture = new TranslationFixture(format);
    String before = "Fair winds.\nMind the step.\nSo long.\nKeep the land on your left.\nGo.";
    String source =
        """
        @tag sailor
        #sailor
        Fair winds.
        Mind the steps.
        Mind the step!!!!!
        Never return.
        Go. {@id go}
        @concept hello
        So long.
        Keep the land on your right.
        """;
    assertThat(fixture.summary(after(fixture, before, source)))
        .containsExactly(
            "Fair winds. > FAIR WINDS. CURRENT",
            "Mind the steps. > MIND THE STEP. NEEDS_REVIEW",
            "Mind the step!!!!! >  CURRENT",
            "Never return. >  CURRENT",
            "Go. > GO. CURRENT",
            "So long. > SO LONG. NEEDS_REVIEW",
            "Keep the land on your right. >  CURRENT",
            "Keep the land on your left. > KEEP THE LAND ON YOUR LEFT. OBSOLETE")
        .inOrder();
  }

  @ParameterizedTest
  @EnumSource
  void anObsoleteTranslationComesBackAsItWas(TranslationFormat format) {
    TranslationFixture fixture = new TranslationFixture(format);
    String source = "Watch out. {@id a}\nSo long.";
    String file = after(fixture, "Mind the step. {@id a}\nSo long.", source);
    // A workbook's row does not shrink again after it has held a longer text.
    UnaryOperator<String> content =
        whole -> fixture.markup(whole).replaceAll(" ht=\"[.\\d]+\"", "");
    assertThat(content.apply(fixture.export(source, fixture.export("Hm?", file))))
        .isEqualTo(content.apply(file));
  }

  @Test
  @Timeout(60)
  void aLargeBlockIsFollowedThoughEveryLineIsEdited() {
    String source =
        IntStream.range(0, 20_000)
            .mapToObj(i -> "I have counted " + i + " sheep!")
            .collect(Collectors.joining("\n"));
    List<TranslatableText> messages = TranslatableText.allOf(TranslationFixture.project(source));
    List<TranslationUnit> old =
        messages.stream()
            .map(TranslatableText::text)
            .map(
                it ->
                    new TranslationUnit(
                        "bye-000000000000",
                        it + "!",
                        it,
                        0,
                        TranslationUnit.ReviewState.PLAIN,
                        TranslationUnit.Origin.NEW))
            .toList();
    assertThat(
            UnitMatcher.of(messages, old).live().stream()
                .filter(live -> !live.unit().text().equals(live.message().text()))
                .count())
        .isEqualTo(0);
  }

  @ParameterizedTest
  @EnumSource
  void aChangeOfStyleNeedsNoReviewAndAChangeToTheTextDoes(TranslationFormat format) {
    TranslationFixture fixture = new TranslationFixture(format);
    String before = "@tag old\n#\nGo now. {@id a}\n{*b: Stop} here.\nwait. {@id c}";
    String file = fixture.translated(before, text -> text.length() + " letters");
    String after =
        "@tag old\n#old\nGo {*pause 1s} {*i: now}. {@id a}\nStop {*i: here}.\n{*cap: wait}. {@id c}";
    assertThat(fixture.summary(fixture.export(after, file)))
        .containsExactly(
            "Go {*pause 1s} {*i: now}. > 7 letters CURRENT",
            "Stop {*i: here}. > 16 letters CURRENT",
            "{*cap: wait}. > 5 letters NEEDS_REVIEW");
  }
}
