package dev.narc.formats.voice;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In each source, a semicolon ends a line, and the line in question is "X.". */
class ContextWordingTest {
  private static final String CAST =
      "@actor marrow \"Marrow\"; @var actor.health = 9; @var world.sky = \"fair\"; @var actor.armed = false; @set scene-lines = 0..9; @on b; # [id mother]; marrow: Hm.; ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          @on talk_to; #marrow_seen.mother; me: X.; player: Oh. ~ Marrow, to the player, on “talk to”, after mother
          @on a; #marrow_!seen.mother; marrow: Hm.; ##; > X. ~ The player, to Marrow, as a reply in “a”, before mother
          @concept a; #gloomy_!in-combat_?wet; X. ~ Marrow, for “a”, when gloomy and not in combat
          @concept a; #wet|cold if me.health < 20; X. ~ Marrow, for “a”, when (wet or cold) and Marrow’s health is under 20
          @concept a; X. {@if world.sky != "rain" and not you.armed} ~ Marrow, for “a”, when the sky is not rain and the other person is not marked “armed”
          @concept a; # if times(b) >= 2 and since(b) < 1min; X. ~ Marrow, for “a”, when “b” has happened at least 2 times and “b” was under 60 seconds ago
          @concept a; # if me.health * 2 > min(1, roll); X. ~ Marrow, for “a”, when Marrow’s health times 2 is over the least of 1 and a roll of 1 to 100
          @point well; @slot s: wet [count 2]; @scenes well [cast a hearer]; #hearer.gloomy; a: X. ~ Marrow as person A, to the hearer, at the well, when the hearer is marked “gloomy”
          @concept a, c, d; #!in-combat_snow; X. ~ Marrow, for “a”, “c” or “d”, when snow and not in combat
          @concept a; #marrow_wet|cold; X. ~ Marrow, for “a”, when wet or cold
          """)
  void whenIsInWords(String source, String when) {
    assertThat(contextOfX(source).when()).isEqualTo(when);
  }

  @Test
  void aCueIsInWords() {
    assertThat(
            contextOfX("@on a; marrow: {~Well|So}, {you}, it's {*i: {world.sky}}.; player: X.")
                .cues())
        .containsExactly("Marrow: Well, [name], it's [sky].");
  }

  private static VoiceClip.Moment contextOfX(String source) {
    return SampleScripts.of((CAST + source).replace("; ", "\n")).clips().stream()
        .filter(clip -> clip.words().equals("X."))
        .findFirst()
        .orElseThrow()
        .moment();
  }
}
