package dev.narc.formats.voice;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.catalogue.OmissionReason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that no voice records more than it could say. In each source, a semicolon ends a line. */
class SpeakersTest {
  private static final String CAST =
      "@trait trade: cook, groom, guard; @tag hot; @actor ann: cook, hot; @actor bo: groom; @actor cy; @set scene-lines = 0..9; ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
          @concept a; X. ~ ann bo cy
          @concept a; #ann|bo; X. ~ ann bo
          @concept a; #!ann; X. ~ bo cy
          @concept a; #cook; X. ~ ann
          @concept a; #!cook; X. ~ bo cy
          @concept a; #hot; X. ~ ann bo cy
          @concept a; #?cook; X. ~ ann bo cy
          @concept a; #you.cook; X. ~ ann bo cy
          @concept a; X. {@if me == bo} ~ bo
          @define indoor = cook or cy; @concept a; #indoor; X. ~ ann cy
          `@concept a; #cook; X.; @on b; ~ tag bo cook` ~ ann bo
          `@concept a; #cook; X.; @on b; ~ tag me guard` ~ ann bo cy
          @place inn: guard; @concept a; #cook; X. ~ ann bo cy
          @concept a; X. {#b}; @concept b; #groom; Whoa. ~ bo
          @concept a; #; X.; #ann [priority 1]; Mine. ~ bo cy
          @concept a; #; X.; #ann; Mine, but it fades. ~ ann bo cy
          @on a; #; me: X.; #ann; me: Mine. ~ bo cy
          @on a; #; me: X.; #ann [cooldown 5s]; me: Mine. ~ ann bo cy
          @on a; #you.groom; me: Hm.; ##; you: X. ~ bo
          @signal a(who: actor); @on a; #!who.ann; who: X. ~ bo cy
          `@on a; #ann; ~ as bo; ##; me: X.` ~ bo
          `@on a; #ann; ~ go b; @on b; me: X.` ~ ann bo cy
          @on a; > X. ~ player
          @on start; me: X. ~ player
          @actor player; @concept a; X. ~ ann bo cy player
          @actor player [unvoiced]; @on a; > X. ~ ``
          @point p; @slot s: cook; @slot t: cook, groom; @scenes p; s: X. ~ ann
          @point p; @slot s: hot [count 2]; @scenes p [cast a]; ann: Hm.; a: X. ~ bo cy
          @point p; @slot s: hot [count 2]; @scenes p [cast a b]; #b.groom; a: Hm.; you: X. ~ bo
          @actor player; @talk t; @node n; me: X. ~ ann bo cy
          @set voice = trade; @concept a; #guard|cook; X. ~ ann cook guard
          """)
  void aLineGoesToThoseWhoCouldSayIt(String source, String voices) {
    assertThat(
            String.join(
                " ",
                script(source).clips().stream()
                    .filter(clip -> clip.words().equals("X."))
                    .map(VoiceClip::folder)
                    .toList()))
        .isEqualTo(voices);
  }

  @Test
  void twentyTwoBarksForThreeActorsAreSixtySixFiles() {
    RecordingScript script = script("@concept bark" + "; Get down, now.".repeat(22));
    assertThat(
            script.parts().stream()
                .map(part -> part.voice().name() + " " + part.clips().size())
                .toList())
        .containsExactly("ann 22", "bo 22", "cy 22");
    assertThat(script.wordCount()).isEqualTo(3 * 22 * 3);
  }

  @Test
  void aLineThatNoVoiceCanSayIsListedWithItsReason() {
    assertThat(
            script("@concept a; #guard; X.; # if me == ann and me == bo; Y.").omissions().stream()
                .map(OmittedLine::reason)
                .toList())
        .containsExactly(OmissionReason.NO_VOICE, OmissionReason.NEVER_SAID)
        .inOrder();
  }

  @Test
  void theScriptSaysWhatWouldTellVoicesApart() {
    assertThat(String.join(" ", script("@concept a; #hot; X.").advice()))
        .containsMatch("`@actor player`.*`@set voice`.*given `hot`");
    assertThat(script("@on a; ann: X.").advice()).isEmpty();
  }

  @Test
  void noFolderHasANameThatWindowsRefuses() {
    assertThat(script("@actor con; @on a; con: X. {@id x}").clips().get(0).path())
        .isEqualTo("con_/x");
  }

  private static RecordingScript script(String source) {
    return SampleScripts.of((CAST + source).replace("; ", "\n"));
  }
}
