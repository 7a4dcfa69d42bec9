package dev.narc.compiler.api;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.compiler.Snippets.events;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.source.Folder;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Opens the files of {@code tests/formats}, which must never be written again. */
class FormatsTest {
  private static final Path FIRST = Path.of(System.getProperty("narc.root"), "tests/formats/1");

  @Test
  void theFirstSaveGoesOnInTheFirstTables() throws IOException {
    goesOn(Files.readAllBytes(FIRST.resolve("tables.narc")));
  }

  @Test
  void theFirstSaveGoesOnInItsSourceCompiledToday() throws IOException {
    goesOn(
        Compilation.of(Folder.read(FIRST.resolve("source.txt")), Set.of())
            .tables(true)
            .orElseThrow());
  }

  @Test
  void theFirstSaveWithPointsGoesOn() throws IOException {
    byte[] today =
        Compilation.of(Folder.read(FIRST.resolve("points.txt")), Set.of())
            .tables(true)
            .orElseThrow();
    for (byte[] tables : List.of(Files.readAllBytes(FIRST.resolve("points.narc")), today)) {
      World world =
          World.restore(Tables.load(tables), Files.readAllBytes(FIRST.resolve("points.sav")));
      assertThat(events(world))
          .containsExactly(
              "ANIMATE: nan: p.seller",
              "ANIMATE: wat: p.buyer",
              "GO_TO: bess: p.buyer",
              "GO_TO: hob",
              "LINE_STARTED: wat: One.");
      world.createActor("bess").moveTo(0, 0);
      world.advance(60_000);
      assertThat(events(world).stream().filter(event -> event.startsWith("LINE_STARTED")).toList())
          .containsExactly(
              "LINE_STARTED: nan: Two.",
              "LINE_STARTED: wat: Three.",
              "LINE_STARTED: wat: Four.",
              "LINE_STARTED: bess: Five.",
              "LINE_STARTED: nan: Six.")
          .inOrder();
    }
  }

  private static void goesOn(byte[] tables) throws IOException {
    World world =
        World.restore(Tables.load(tables), Files.readAllBytes(FIRST.resolve("world.sav")));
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
