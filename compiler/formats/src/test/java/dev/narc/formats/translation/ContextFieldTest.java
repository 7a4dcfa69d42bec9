package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.formats.FileNotices;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a sheet says of each line: its speaker, its listener, when, and the lines around it. */
class ContextFieldTest {
  private static List<String> settings(String source) {
    String sheet = new TranslationFixture(TranslationFormat.CSV).export(source, "");
    return CsvRows.of(sheet, 1, CsvRows.format(',', false), Integer.MAX_VALUE, new FileNotices())
        .stream()
        .skip(1)
        .filter(row -> !row.cell(0).startsWith("actor:"))
        .map(
            row ->
                row.cell(1)
                    + " "
                    + String.join("|", IntStream.range(5, 10).mapToObj(row::cell).toList()))
        .toList();
  }

  @Test
  void ofConcepts() {
    assertThat(
            settings(
                """
                @actor mara
                @actor finn
                #
                A
                B
                #mara_you.finn
                C
                #!mara
                D
                """))
        .containsExactly(
            "A anyone (me)|anyone (you)|@concept bye||(instead) B",
            "B anyone (me)|anyone (you)|@concept bye|(instead) A|",
            "C mara|finn|@concept bye #mara_you.finn||",
            "D anyone (me)|anyone (you)|@concept bye #!mara||");
  }

  @Test
  void ofResponses() {
    assertThat(
            settings(
                """
                @actor mara
                @actor finn
                @on hit
                #finn
                me: A
                | B
                you: C
                ~ as mara
                me: D
                ##
                me: E
                finn: F
                """))
        .containsExactly(
            "A finn|anyone (you)|@on hit #finn||you: C",
            "B finn|anyone (you)|@on hit #finn||you: C",
            "C anyone (you)|finn|@on hit #finn|finn: A|mara: D",
            "D mara|anyone (you)|@on hit #finn|you: C|",
            "E mara|anyone (you)|@on hit #finn ##|mara: D|finn: F",
            "F finn|mara|@on hit #finn ##|mara: E|");
  }

  @Test
  void ofScenes() {
    assertThat(
            settings(
                """
                @tag cook, groom
                @point pump
                @slot pumper: groom
                @slot queue: cook
                @scenes pump
                #
                queue: A
                pumper: B
                queue: C
                """))
        .containsExactly(
            "A queue|pumper|@scenes pump||pumper: B",
            "B pumper|queue|@scenes pump|queue: A|queue: C",
            "C queue|pumper|@scenes pump|pumper: B|");
  }

  @Test
  void ofExchanges() {
    assertThat(
            settings(
                """
                @exchange flirt
                @want
                + 1
                #
                me: A
                ##accepted
                you: B
                ##rejected
                you: C
                """))
        .containsExactly(
            "A anyone (me)|anyone (you)|@exchange flirt||",
            "B anyone (you)|anyone (me)|@exchange flirt # ##accepted|me: A|",
            "C anyone (you)|anyone (me)|@exchange flirt # ##rejected|me: A|");
  }

  @Test
  void ofTalks() {
    assertThat(
            settings(
                """
                @emotion trust [0..10]
                @talk ferry [trust 4]
                @node refusal -> crossing
                me: A
                @pick
                B {@feel trust +1}
                C
                @node crossing [trust 5]
                me: D
                """))
        .containsExactly(
            "A anyone (me)|player|@node ferry.refusal||",
            "B player|anyone (me)|@pick in ferry.refusal||(instead) C",
            "C player|anyone (me)|@pick in ferry.refusal|(instead) B|",
            "D anyone (me)|player|@node ferry.crossing||");
  }
}
