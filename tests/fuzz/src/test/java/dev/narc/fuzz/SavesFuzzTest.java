package dev.narc.fuzz;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.narc.driver.Command;
import dev.narc.driver.Driver;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.table.Layout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.provider.MethodSource;

class SavesFuzzTest {
  private static final byte[] FILE = fixture("tables.narc");
  private static final Tables TABLES = Tables.load(FILE);
  private static final Layout LAYOUT = Layout.read(FILE);

  /** Returns the busy save of the first format, and some from later in its game. */
  static List<byte[]> saves() {
    List<byte[]> saves = new ArrayList<>(List.of(fixture("world.sav")));
    World world = World.restore(TABLES, saves.get(0));
    for (int i = 0; i < 8; i++) {
      world.advance(1500);
      saves.add(world.save());
    }
    return saves;
  }

  /** Any file is either refused by a {@link LoadException}, or safe to play and to save again. */
  @MethodSource("saves")
  @FuzzTest(maxDuration = "2m")
  void restore(byte[] bytes) {
    for (byte[] file : List.of(bytes, Exercise.sealed(bytes))) {
      World world;
      try {
        world = World.restore(TABLES, file);
      } catch (LoadException e) {
        continue;
      }
      Exercise.play(world, TABLES, LAYOUT.names());
      Driver driver = new Driver(LAYOUT, 0);
      driver.load(file);
      List.of(new Command.WaitForQuiet(), new Command.Why(), new Command.Show("world"))
          .forEach(driver::run);
    }
  }

  private static byte[] fixture(String name) {
    try {
      return Files.readAllBytes(Path.of(System.getProperty("narc.root"), "tests/formats/1", name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
