package dev.narc.fuzz;

import dev.narc.driver.Command;
import dev.narc.driver.Driver;
import dev.narc.driver.Listing;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What the fuzz targets share. */
final class Exercise {
  private Exercise() {}

  /** Returns the contents of the conformance suite's files with that ending. */
  static List<byte[]> seeds(String ending) throws IOException {
    List<byte[]> seeds = new ArrayList<>();
    try (Stream<Path> all =
        Files.walk(Path.of(System.getProperty("narc.root"), "tests/conformance"))) {
      for (Path file : all.filter(each -> each.toString().endsWith(ending)).sorted().toList()) {
        seeds.add(Files.readAllBytes(file));
      }
    }
    return seeds;
  }

  /** Loads tables and uses all of them. Only the loading may throw. */
  static void play(byte[] bytes) {
    World world = World.create(Tables.load(bytes), 0);
    Layout layout = Layout.read(bytes);
    Declarations names = layout.names();
    Actor speaker = world.createActor("speaker");
    Driver driver = new Driver(layout, 0);
    for (int round = 0; round < 4; round++) {
      for (int concept = 0; concept < Math.min(names.concepts(), 20); concept++) {
        Actor listener = round % 2 == 0 ? null : world.player();
        world.say(speaker, world.concept(names.events().get(concept).name()), listener);
        driver.run(new Command.Say("player", concept, null));
        driver.run(new Command.Why());
      }
      names.tags().stream()
          .skip(round)
          .filter(tag -> !tag.name().isEmpty())
          .forEach(tag -> speaker.tag(tag.name()));
      world.advance(20_000);
    }
    driver.run(new Command.Show("player"));
    driver.run(new Command.Show("world"));
    for (int node = 0; node < layout.code().size(); node++) {
      new Listing(layout).node(node);
    }
  }
}
