package dev.narc.compiler.translation;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.narc.compiler.Snippets.say;
import static dev.narc.compiler.translation.TestPacks.speaking;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.ibm.icu.number.FormattedNumber;
import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Concept;
import dev.narc.runtime.Event;
import dev.narc.runtime.LanguagePack;
import dev.narc.runtime.Line;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LanguagesTest {
  @Tag("slow")
  @Test
  void pluralsAgreeWithIcuInEveryLanguage() {
    String source = "@var world.n = 0\n{world.n} x {@id a}";
    double[] numbers =
        DoubleStream.concat(
                IntStream.range(-2, 1125).asDoubleStream(),
                DoubleStream.concat(
                    IntStream.range(0, 2300).mapToDouble(n -> n / 100.0),
                    DoubleStream.of(0.001, 1.001, 101.1, 1e4, 1e5, 1e6, 1e6 + 0.5, 2e6, 1e9)))
            .toArray();
    // Given a bare double, ICU takes 1.001 to have the fraction 000.
    LocalizedNumberFormatter digits = NumberFormatter.withLocale(ULocale.ROOT);
    List<FormattedNumber> formatted = DoubleStream.of(numbers).mapToObj(digits::format).toList();
    for (ULocale language : PluralRules.getAvailableULocales()) {
      PluralRules rules = PluralRules.forLocale(language);
      String arms =
          rules.getKeywords().stream()
              .map(form -> form + ": " + form)
              .collect(Collectors.joining("|"));
      World world = speaking(source, language.toLanguageTag(), "a", "{?world.n " + arms + "}");
      List<String> said = new ArrayList<>();
      for (double number : numbers) {
        world.set(world.variable("world.n"), number);
        said.add(say(world));
      }
      assertWithMessage("%s", language)
          .that(said)
          .isEqualTo(formatted.stream().map(rules::select).toList());
    }
  }

  @Test
  void aRegionFallsBackOnItsParentAndThenOnTheSource() {
    String source = "# [deal loop]\nOne {@id a}\nTwo {@id b}\nThree {@id c}";
    World world = speaking(source, "fr", "a", "Un", "b", "Deux");
    world.addLanguage(TestPacks.load(source, "fr-CA", "a", "Un, là"));
    assertThat(threeIn(world, "FR_ca")).containsExactly("Un, là", "Deux", "Three").inOrder();
    assertThat(threeIn(world, "fr-BE")).containsExactly("Un", "Deux", "Three").inOrder();
    assertThat(threeIn(world, "fry")).containsExactly("One", "Two", "Three").inOrder();
    assertThat(world.setLanguage("de")).isFalse();
    assertThat(world.setLanguage("")).isFalse();
  }

  private static List<String> threeIn(World world, String language) {
    world.setLanguage(language);
    return List.of(say(world), say(world), say(world));
  }

  @Test
  void aParentsTranslationBeatsARegionsCopyOfALineWithNoWords() {
    String source = "@concept hi\n{#name}! {@id a}\n@concept name\nJohn {@id b}";
    World world = speaking(source, "fr-CA", "b", "Jean");
    assertThat(say(world)).isEqualTo("Jean!");
    world.addLanguage(TestPacks.load(source, "fr", "a", "{#name} !"));
    assertThat(say(world)).isEqualTo("Jean !");
  }

  @Test
  void aLineUnderWayIsToldAgainInAnyLanguageWithTheValuesThatItBeganWith() {
    String source = "@var world.n = 1.5\n@on go\nme: {world.n} left. {@id a}";
    World world = Snippets.world(source);
    world.signal("go").raiseOn(world.player());
    Event started = world.poll();
    Line english = started.line();
    world.set(world.variable("world.n"), 7);
    byte[] save = world.save();

    LanguagePack french = TestPacks.load(source, "fr", "a", "Il en reste {world.n}.");
    World restored = World.restore(Snippets.load(source), save);
    for (World each : List.of(world, restored)) {
      each.addLanguage(french);
      each.setLanguage("fr");
    }
    assertThat(started.line().text()).isEqualTo("Il en reste 1,5.");
    assertThat(restored.poll().line().text()).isEqualTo("Il en reste 1,5.");
    assertThat(english.text()).isEqualTo("1.5 left.");
    assertThat(started.line().millis()).isEqualTo(english.millis());
  }

  @Test
  void aNameThatTheGameGaveStaysAsItIs() {
    String source = "@actor player \"stranger\"\nHi, {me}. {@id a}";
    World world = speaking(source, "fr", "a", "Salut, {me}.", "actor:player", "l'{inconnu}");
    assertThat(say(world)).isEqualTo("Salut, l'{inconnu}.");
    assertThat(world.player().displayName()).isEqualTo("l'{inconnu}");
    world.player().setDisplayName("Ada");
    assertThat(say(world)).isEqualTo("Salut, Ada.");
  }

  @Test
  void aPlainLineIsReusedUnlessItsTranslationAgreesWithItsSpeaker() {
    String source = "@tag female\n@concept hi\nReady. {@id a}\n@concept bye\nBye. {@id b}";
    World world =
        speaking(source, "fr", "a", "{?speaker female: Prête | other: Prêt}.", "b", "Salut.");
    Actor ada = world.createActor("ada");
    ada.tag("female");
    assertThat(say(world)).isEqualTo("Prêt.");
    assertThat(world.say(ada, world.concept("hi")).text()).isEqualTo("Prête.");
    Concept bye = world.concept("bye");
    assertThat(world.say(ada, bye).text()).isEqualTo("Salut.");
    assertThat(Snippets.allocatedBy(() -> world.say(ada, bye))).isEqualTo(0);
  }

  @Test
  void repeatingCallsAtEveryDepthIsCutAtTheLimit() {
    StringBuilder source = new StringBuilder("@concept hi\n{#c0}\n");
    List<String> pairs = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      String call = "{#c" + (i + 1) + "}";
      source.append("@concept c" + i + "\nx" + call + " {@id l" + i + "}\n");
      pairs.addAll(List.of("l" + i, call.repeat(100)));
    }
    World world = speaking(source + "@concept c30\nz", "fr", pairs.toArray(String[]::new));
    assertThat(say(world)).isEqualTo("z".repeat(Limits.LINE_BYTES));
  }

  @Test
  void otherFilesAreRefused() {
    byte[] pack = TestPacks.build("Hi {@id a}", "fr", "a", "Salut").pack().orElseThrow().write();
    assertThat(LanguagePack.load(pack).language()).isEqualTo("fr");
    assertThat(assertThrows(LoadException.class, () -> Tables.load(pack)).reason())
        .isEqualTo(LoadException.Reason.FOREIGN);
    assertThat(
            assertThrows(LoadException.class, () -> LanguagePack.load(Snippets.tables("Hi")))
                .reason())
        .isEqualTo(LoadException.Reason.FOREIGN);
    assertThat(
            assertThrows(LoadException.class, () -> LanguagePack.load(Arrays.copyOf(pack, 30)))
                .reason())
        .isEqualTo(LoadException.Reason.TRUNCATED);
  }
}
