package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.base.Ascii;
import dev.narc.compiler.translation.Message;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MergeTest {
  private static String after(Desk desk, String before, String source) {
    return desk.export(source, desk.translated(before, Ascii::toUpperCase));
  }

  @ParameterizedTest
  @EnumSource
  void anEditedLineStaysMarkedAndRemembersWhatWasTranslated(Format format) {
    Desk desk = new Desk(format);
    String file = after(desk, "Mind the step. {@id a}", "Watch out. {@id a}");
    file = desk.export("Careful. {@id a}", file);
    assertThat(desk.summary(file)).containsExactly("Careful. > MIND THE STEP. NEEDS_REVIEW");
    assertThat(file).contains("Mind the step.");

    String cleared =
        file.replace("#, fuzzy\n", "")
            .replace("needs-translation", "translated")
            .replace("needs review", "");
    file = desk.export("Careful. {@id a}", cleared);
    assertThat(desk.summary(file)).containsExactly("Careful. > MIND THE STEP. CURRENT");
    assertThat(file).doesNotContain("Mind the step.");
  }

  @ParameterizedTest
  @EnumSource
  void translationsFollowLinesWhoseIdsChange(Format format) {
    Desk desk = new Desk(format);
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
    assertThat(desk.summary(after(desk, before, source)))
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
  void anObsoleteTranslationComesBackAsItWas(Format format) {
    Desk desk = new Desk(format);
    String source = "Watch out. {@id a}\nSo long.";
    String file = after(desk, "Mind the step. {@id a}\nSo long.", source);
    assertThat(desk.export(source, desk.export("Hm?", file))).isEqualTo(file);
  }

  @Test
  @Timeout(60)
  void aLargeBlockIsFollowedThoughEveryLineIsEdited() {
    String source =
        IntStream.range(0, 20_000)
            .mapToObj(i -> "I have counted " + i + " sheep!")
            .collect(Collectors.joining("\n"));
    List<Message> messages = Message.allOf(Desk.project(source));
    List<Unit> old =
        messages.stream()
            .map(Message::text)
            .map(
                it ->
                    new Unit(
                        "bye-000000000000", it + "!", it, 0, Unit.Standing.PLAIN, Unit.Origin.NEW))
            .toList();
    assertThat(
            Merge.of(messages, old).live().stream()
                .filter(live -> !live.unit().text().equals(live.message().text()))
                .count())
        .isEqualTo(0);
  }
}
