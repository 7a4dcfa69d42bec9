package dev.narc.formats.valve;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.narc.formats.valve.ValveImportTest.compile;
import static dev.narc.formats.valve.ValveImportTest.heard;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.formats.valve.ImportDiagnostic.Kind;
import dev.narc.runtime.Actor;
import dev.narc.runtime.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What mods add to the format, and rules that name no concept. */
class MapbaseTest {
  private static final String TOP =
      """
      enumeration Damage { Burn 8 }
      criterion ConceptHi concept Hi required
      response Wave print Hello.
      response Hush print Mmf.
      """;

  @TempDir Path game;

  @ParameterizedTest
  @CsvSource({
    "&8, 8, true",
    "~&8, 8, false",
    "~8, 8, false",
    "!&8, 8, false",
    "&[Damage::Burn], 8, true",
    "&1, 1, true",
    "&182, 182, true",
    "~1431655765, 1431655765, false",
    "&-2, -2, true",
    "&2147483648, -2147483648, true",
    "&0, 0, true",
    "~0, 0, false",
    "'>1,&4', 4, true"
  })
  void aBitTestFitsWhenTheBitsDo(String value, int mask, boolean wanted) throws IOException {
    ValveImport imported = importing(greeting("flags \"" + value + "\" required"));
    assertThat(imported.diagnostics()).isEmpty();
    World world = compile(imported);
    assertThat(heard(world, "ann", 9_000)).hasSize(wanted ? 0 : 1);
    IntStream.concat(
            IntStream.range(-20, 300),
            IntStream.concat(IntStream.range(0, 32).map(bit -> 1 << bit), new Random(1).ints(50)))
        .forEach(
            flags -> {
              world.createActor("ann").set(world.variable("actor.flags"), flags);
              assertWithMessage("for %s", flags)
                  .that(heard(world, "ann", 9_000))
                  .hasSize(((flags & mask) != 0) == wanted ? 1 : 0);
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"R&D", "&0x10", "~[Damage::Gone]"})
  void aBitTestWithNoMaskIsTextAndAWarning(String value) throws IOException {
    ValveImport imported = importing(greeting("team \"" + value + "\" required"));
    assertThat(kinds(imported)).containsExactly(Kind.DIALECT);
    World world = compile(imported);
    world.createActor("ann").set(world.variable("actor.team"), value);
    assertThat(heard(world, "ann", 9_000)).containsExactly("Hello.");
  }

  @ParameterizedTest
  @CsvSource({
    "npc_*, npc_*, true",
    "!=*_guard, *_guard, false",
    "npc_c?t, npc_c?t, true",
    "@/npc_\\w+, @/npc_\\w+, true"
  })
  void theGameIsAskedAboutAPattern(String value, String pattern, boolean wanted)
      throws IOException {
    ValveImport imported = importing(greeting("classname \"" + value + "\" required"));
    assertThat(kinds(imported)).containsExactly(Kind.PATTERN);
    World world = compile(imported);
    world.createActor("ann").set(world.variable("actor.classname"), "npc_cat");
    for (boolean matches : List.of(true, false)) {
      List<List<String>> asked = new ArrayList<>();
      world.answer(
          "matches-pattern",
          question -> {
            asked.add(List.of(question.text(0), question.text(1)));
            question.reply(matches);
          });
      assertThat(heard(world, "ann", 9_000)).hasSize(matches == wanted ? 1 : 0);
      assertThat(asked).contains(List.of("npc_cat", pattern));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "7, ++2, 9",
    "7, --2, 5",
    "7, **3, 21",
    "7, *3, 21",
    "7, /=2, 3",
    "-7, /2, -3",
    "7, /=0, 0",
    "7, !, 0",
    "0, !, 1",
    "-7, !1, 0"
  })
  void aContextWorksOnItsFact(int before, String value, double after) throws IOException {
    ValveImport imported = importing(greeting("applycontext \"n:" + value + ":60\""));
    assertThat(imported.diagnostics()).isEmpty();
    World world = compile(imported);
    Actor ann = world.createActor("ann");
    ann.set(world.variable("actor.n"), before);
    heard(world, "ann", 9_000);
    assertThat(ann.getNumber(world.variable("actor.n"))).isWithin(0).of(after);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-2", "+2"})
  void aSignedContextIsANewValueAndAWarning(String value) throws IOException {
    ValveImport imported = importing(greeting("applycontext n:" + value));
    assertThat(kinds(imported)).containsExactly(Kind.DIALECT);
    assertThat(imported.files().get("responses/Hi.txt"))
        .contains("~ set me.n = " + Integer.parseInt(value) + "\n");
  }

  @ParameterizedTest
  @CsvSource({
    "applyContextToSquad, 1, 0",
    "applyContextToEnemy, 0, 0",
    "applyContextToSquad applyContextToWorld, 1, 1",
    "applyContextToEnemy applyContextToWorld, 0, 1",
    "applyContextToPets, 1, 0",
    "matchonec, 1, 0"
  })
  void aRuleIsKeptWithoutAWordThatNarcCannotFollow(String words, double own, double shared)
      throws IOException {
    String rule = greeting("mood 1\napplycontext met:1\n" + words);
    for (String layout :
        List.of(rule, rule.replace("ConceptHi\n", "ConceptHi\r").replace('\n', ' '))) {
      ValveImport imported = importing(layout);
      assertThat(kinds(imported)).containsExactly(Kind.UNREAD);
      assertThat(imported.diagnostics().get(0).message()).contains(words.split(" ", -1)[0]);
      World world = compile(imported);
      assertThat(heard(world, "ann", 9_000)).containsExactly("Hello.");
      assertThat(world.createActor("ann").getNumber(world.variable("actor.met"))).isEqualTo(own);
      assertThat(world.getNumber(world.variable("world.met"))).isEqualTo(shared);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "vscript|\"printl(\\\"a/b\\n\\\")\"|printl(\"a/b\\n\")",
        "vscript_file|\"talk\\wave.nut\"|talk/wave.nut",
        "choreosentence|Guard.Hello|Guard.Hello",
        "entityio|\"door Open 1\"|door Open 1",
        "scene|\"talk\\\" predelay \"1\"|talk/"
      })
  void eachTypeOfResponseReachesTheGame(String type, String written, String value)
      throws IOException {
    World world =
        compile(importing("response Wave " + type + " " + written + " //Halt.\n" + greeting("")));
    world.signal("hi").raiseOn(world.player());
    assertThat(world.poll().line().metadata()).containsEntry(type, value);
  }

  @ParameterizedTest
  @CsvSource({"4, 0, Hello.", "6, 0, Mmf.", "10, 0, Mmf.", "2, 2, Hello.", "2, 4, Mmf."})
  void aRuleThatNamesNoConceptCompetesByItsWeight(int required, int optional, String line)
      throws IOException {
    World world =
        compile(
            importing(
                greeting("")
                    + "rule Gagged\n{\ngagged 1 required weight %d\ngagged >0 weight %d\nresponse Hush\n}"
                        .formatted(required, optional)));
    assertThat(heard(world, "ann", 9_000)).containsExactly("Hello.");
    world.createActor("ann").set(world.variable("actor.gagged"), 1);
    IntStream.range(0, 20)
        .forEach(i -> assertThat(heard(world, "ann", 9_000)).containsExactly(line));
  }

  @Test
  void aRuleThatNamesNoConceptAnswersOneThatOnlyAFollowUpNames() throws IOException {
    ValveImport imported =
        importing(
            """
            response Ask print Well? then self Hi foo:0 0
            response Once print Mmf. speakonce
            rule Asks { concept Ask required response Ask }
            rule Gagged { gagged !=1 required response Once }
            """);
    assertThat(kinds(imported)).containsExactly(Kind.LIMIT, Kind.ANY_CONCEPT);
    World world = compile(imported);
    assertThat(heard(world, "ann", 9_000)).containsExactly("Mmf.");
    assertThat(heard(world, "ann", 9_000)).isEmpty();
  }

  private static String greeting(String more) {
    return "rule Greet\n{\ncriteria ConceptHi\n" + more + "\nresponse Wave\n}\n";
  }

  private static List<Kind> kinds(ValveImport imported) {
    return imported.diagnostics().stream().map(ImportDiagnostic::kind).toList();
  }

  private ValveImport importing(String text) throws IOException {
    return ValveImport.of(Files.writeString(game.resolve("rules.txt"), TOP + text), UTF_8);
  }
}
