package dev.narc.formats.voice;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.catalogue.OmissionReason;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CuesTest {
  /** A semicolon ends a line of source, and the cues are those of the line "X.". */
  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          @on a; #; me: A.; ##; > B.; me: C.; ##; > X. ! me: A.
          @on a; me: A.; ~ go b; @on b; #; > X.; me: B.; ~ go b ! me: A., me: B.
          @on a; me: A.; ~ go b; @on b; ~ go c; @on c; me: X. ! me: A.
          @on a; ~ go b; @on b; #wet; ~ go a; #; me: X. ! ''
          @on a; me: A.; ~ signal me b; me: B.; @on b; > X. ! me: A.
          @on a; me: A. {@then me b}; @on b; > X. ! me: A.
          @on a; me: A.; ~ signal me b; @on b; me: X. ! ''
          @on a; me: A.; me: B. {@if wet}; me: X. ! me: B., me: A.
          @on a; > {@label Nod}; me: X. ! player: (chooses "Nod")
          @on a; #; me: A.; ~ go b; #wet; me: A.; ~ go b; @on b; > X. ! me: A.
          """)
  void aCueIsWhatCanBeHeardJustBefore(String source, String cues) {
    assertThat(String.join(", ", cuesOfX(source))).isEqualTo(cues);
  }

  @Test
  void manyCuesAreCutShort() {
    StringBuilder source = new StringBuilder("@on b; > X.; @on a");
    for (int i = 1; i <= 9; i++) {
      source.append("; #; me: ").append(i).append("; ~ go b");
    }
    assertThat(cuesOfX(source.toString()))
        .containsExactly("me: 1", "me: 2", "me: 3", "me: 4", "(another line)")
        .inOrder();
  }

  @Test
  void labelsAndWordlessRepliesHaveNoFiles() {
    RecordingScript script = script("@on a; #; > Yes. {@label Agree}; #; > {@label Leave}");
    assertThat(script.clips().stream().map(VoiceClip::words).toList()).containsExactly("Yes.");
    assertThat(script.omissions()).isEmpty();
  }

  @Test
  void aLineThatNamesAKindsValueIsToldHowToBeRecorded() {
    RecordingScript script =
        script(
            "@kind k: a, b; @var world.k = \"a\" [k]; @on a; me: So, {world.k}.; me: {you}, {world.k}.");
    assertThat(script.omissions().stream().map(OmittedLine::reason).toList())
        .containsExactly(OmissionReason.KIND, OmissionReason.VALUE)
        .inOrder();
  }

  private static RecordingScript script(String source) {
    return SampleScripts.of(source.replace("; ", "\n"));
  }

  private static List<String> cuesOfX(String source) {
    return script(source).clips().stream()
        .filter(clip -> clip.words().equals("X."))
        .findFirst()
        .orElseThrow()
        .entry()
        .cues();
  }
}
