package dev.narc.compiler.api;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.compiler.Snippets.events;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.Snippets;
import dev.narc.compiler.since.SaveLosses;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.runtime.Actor;
import dev.narc.runtime.LanguagePack;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Opens the files of {@code tests/formats}, which must never be written again. */
class FormatsTest {
  private static final Path FIRST = Path.of(System.getProperty("narc.root"), "tests/formats/1");

  @Test
  void theFirstSaveGoesOn() throws IOException {
    for (World world : restored("source.txt", "tables.narc", "world.sav")) {
      goesOn(world);
    }
  }

  @Test
  void theFirstSaveGoesOnAfterAPatchAndSinceSaysSo() throws IOException {
    String patched =
        Files.readString(FIRST.resolve("source.txt"))
            .replace("supper", "dinner")
            .replace("} dinner.", "} supper.")
            .replace("guest: actor)", "guest: actor) [was supper]")
            .replace("bread", "rolls")
            .replace("[0..9]", "[0..9, was bread]")
            .replace("[once, priority 1", "[once each, priority 1")
            .replace("# [cooldown 20s each", "#?tired [cooldown 20s each")
            .replace("Card one.", "Card won.")
            .replace("me: Sit down,", "~ tag me hospitable\nme: Do sit down,")
            .replace("alarm, tired", "alarm, tired, hospitable")
            .replace("me: Wolf!", "me: A wolf!")
            .replace("[while, resume 5min]", "[once, while, resume 5min]\n~ untag me hospitable");
    Compilation compilation = Snippets.compile(patched);
    goesOn(
        World.restore(
            Tables.load(compilation.tables(true).orElseThrow()),
            Files.readAllBytes(FIRST.resolve("world.sav"))));
    Layout shipped = TableFile.read(Files.readAllBytes(FIRST.resolve("tables.narc")));
    assertThat(SaveLosses.of(shipped, "tables.narc", compilation.project().orElseThrow(), Set.of()))
        .isEmpty();
  }

  @Test
  void theFirstSaveWithPointsGoesOn() throws IOException {
    for (World world : restored("points.txt", "points.narc", "points.sav")) {
      assertThat(events(world))
          .containsExactly(
              "ANIMATE: nan: p.seller",
              "ANIMATE: wat: p.buyer",
              "GO_TO: bess: p.buyer",
              "GO_TO: hob",
              "LINE_STARTED: wat: One.");
      world.createActor("bess").moveTo(0, 0);
      world.advance(60_000);
      assertThat(lines(world))
          .containsExactly(
              "LINE_STARTED: nan: Two.",
              "LINE_STARTED: wat: Three.",
              "LINE_STARTED: wat: Four.",
              "LINE_STARTED: bess: Five.",
              "LINE_STARTED: nan: Six.")
          .inOrder();
    }
  }

  @Test
  void theFirstSaveWithAnExchangeAndATalkGoesOn() throws IOException {
    for (World world : restored("social.txt", "social.narc", "social.sav")) {
      assertThat(events(world))
          .containsExactly("LINE_STARTED: ann: Lend me a coin?", "PICKS_OFFERED: dee: chat.first");
      world.advance(10_000);
      assertThat(lines(world))
          .containsExactly(
              "LINE_STARTED: bo: Here.",
              "LINE_STARTED: cy: Lend me a coin?",
              "LINE_STARTED: bo: Maybe.")
          .inOrder();
      assertThat(world.getNumber(world.variable("world.vows"))).isEqualTo(1);
      world.controls().pick(1, 0);
      world.advance(5_000);
      assertThat(lines(world))
          .containsExactly("LINE_STARTED: player: Bad day.", "LINE_STARTED: dee: It is now.")
          .inOrder();
    }
  }

  @Test
  void theFirstLanguagePackSpeaks() throws IOException {
    for (World world : restored("french.txt", "french.narc", "french.sav")) {
      world.addLanguage(LanguagePack.load(Files.readAllBytes(FIRST.resolve("french.fr.narc"))));
      world.setLanguage("fr");
      assertThat(world.poll().line().text())
          .isEqualTo("Alors, la vieille Mara, mon amie : 1,5 pièce. Il pleut.");
    }
  }

  /** Restores a save into the tables of its day, and into their source compiled today. */
  private static List<World> restored(String source, String tables, String save)
      throws IOException {
    byte[] saved = Files.readAllBytes(FIRST.resolve(save));
    return Stream.of(
            Files.readAllBytes(FIRST.resolve(tables)),
            Compilation.of(ProjectFiles.read(FIRST.resolve(source)), Set.of())
                .tables(true)
                .orElseThrow())
        .map(bytes -> World.restore(Tables.load(bytes), saved))
        .toList();
  }

  private static List<String> lines(World world) {
    return events(world).stream().filter(event -> event.startsWith("LINE_STARTED")).toList();
  }

  private static void goesOn(World world) throws IOException {
    world.answer("is_lit", question -> question.reply(true));
    Actor ola = world.createActor("ola");
    List<String> log = new ArrayList<>(events(world));
    for (int i = 0; i < 4; i++) {
      log.add(world.say(ola, world.concept("report"), world.player()).text());
    }
    world.untag("alarm");
    for (int second = 0; second < 30; second++) {
      world.advance(1000);
      events(world).forEach(event -> log.add(world.now() + " " + event));
    }
    log.add(world.say(ola, world.concept("report"), world.player()).text());
    assertThat(log).isEqualTo(Files.readAllLines(FIRST.resolve("sequel.log")));
  }
}
