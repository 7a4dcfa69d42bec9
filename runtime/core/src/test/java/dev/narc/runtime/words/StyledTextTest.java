package dev.narc.runtime.words;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.text.Markers;
import dev.narc.runtime.words.RichTextWriter.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StyledTextTest {
  /**
   * Openings, closings, stray markers and words, in any order, as a damaged file or a cut line
   * could have them.
   */
  private static final List<String> PIECES =
      List.of(
          opening(false, "i"),
          opening(false, "i"),
          opening(false, "b"),
          opening(true, "a"),
          opening(true, "cap"),
          opening(true, "pad", "4"),
          opening(true, "grouped", ",", "3", "2", "4"),
          opening(true, "particle", "은", "는"),
          opening(true, "break"),
          opening(true, "pad"),
          opening(true, "later"),
          Directive.CLOSING,
          Directive.CLOSING,
          Directive.CLOSING,
          Directive.CLOSING,
          Directive.CLOSING,
          String.valueOf(Markers.STYLE),
          String.valueOf(Markers.TEXT),
          " ",
          " ",
          "oar",
          "12",
          "34567",
          "🐟",
          "𐐨",
          "e\u0301",
          "[b]<i>x",
          "\\n",
          "&lt;",
          "</noparse>");

  private static String opening(boolean isChange, String name, String... arguments) {
    return new Directive(isChange, name, List.of(arguments)).opening(true);
  }

  private static Stream<StyledText> generated() {
    Random random = new Random(1);
    return Stream.generate(
            () ->
                StyledText.of(
                    random
                        .ints(random.nextInt(24), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(joining())))
        .limit(20_000);
  }

  @Test
  void spansLieWithinTheTextAndWithinEachOtherAndSplitNoCharacter() {
    generated()
        .forEach(
            line -> {
              assertThat(Markers.areIn(line.text())).isFalse();
              List<StyledRange> around = new ArrayList<>();
              int reached = 0;
              for (StyledRange span : line.spans()) {
                while (around.size() > span.depth()) {
                  reached = Math.max(reached, around.remove(around.size() - 1).end());
                }
                int limit =
                    around.isEmpty() ? line.text().length() : around.get(around.size() - 1).end();
                assertWithMessage("%s", line)
                    .that(List.of(reached, span.start(), span.end(), limit))
                    .isInOrder();
                String within = line.text().substring(span.start(), span.end());
                assertThat(new String(within.getBytes(UTF_8), UTF_8)).isEqualTo(within);
                around.add(span);
                reached = span.start();
              }
            });
  }

  /**
   * Each target's text is read back by that target's rules: a tag is dropped, and an escape is
   * undone.
   */
  @Test
  void richTextShowsJustTheWords() {
    generated()
        .forEach(
            line -> {
              assertThat(
                      shown(
                          line,
                          Target.HTML,
                          "<br>|&[#\\w]+;|<[^>]*>",
                          Map.of("<br>", "\n", "&lt;", "<", "&gt;", ">", "&amp;", "&")))
                  .isEqualTo(line.text());
              assertThat(shown(line, Target.BBCODE, "\\[[^]]*]", Map.of("[lb]", "[", "[rb]", "]")))
                  .isEqualTo(line.text());
              assertThat(
                      shown(
                          line,
                          Target.TEXT_MESH_PRO,
                          "<noparse>.*?</noparse>|<[^>]*>|\\\\n",
                          Map.of("<noparse><</noparse>", "<", "<noparse>\\</noparse>", "\\")))
                  .isEqualTo(line.text());
            });
  }

  private static String shown(
      StyledText line, Target target, String special, Map<String, String> escapes) {
    return Pattern.compile(special)
        .matcher(RichTextWriter.write(line, target, Map.of()))
        .replaceAll(found -> Matcher.quoteReplacement(escapes.getOrDefault(found.group(), "")));
  }

  @Test
  void changesCannotTakeALinePastItsLimit() {
    String digits = "1".repeat(Limits.LINE_BYTES - 100);
    StyledText line =
        StyledText.of(opening(false, "b") + opening(true, "grouped", ",", "3", "3", "4") + digits);
    assertThat(line.text()).hasLength(Limits.LINE_BYTES);
    assertThat(line.spans().get(0).end()).isEqualTo(Limits.LINE_BYTES);
  }
}
