package dev.narc.fuzz;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.source.SourceFile;
import dev.narc.driver.Command;
import dev.narc.driver.Driver;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class SavesFuzzTest {
  private static final byte[] FILE = FuzzInputs.released("1/tables.narc");
  private static final byte[] MARKET =
      Compilation.of(
              List.of(
                  SourceFile.of(
                      "market.txt",
                      """
      @point stall [again 1s]
      @slot seller: cook [permanent, animation chop]
      @slot buyer: cook, groom [count 2]
      @scenes stall [cooldown 5s]
      # [cast other]
      buyer: One.
      seller: Two.
      ## if now > 1
      other: Three.
      """)),
              Set.of())
          .tables(false)
          .orElseThrow();

  private static final List<Project> PROJECTS = List.of(new Project(FILE), new Project(MARKET));

  private record Project(Tables tables, Layout layout) {
    Project(byte[] file) {
      this(Tables.load(file), TableFile.read(file));
    }
  }

  /**
   * Returns the busy save of the first format, some from later in its game, and some with scenes.
   */
  static List<byte[]> saves() {
    List<byte[]> saves = new ArrayList<>(List.of(FuzzInputs.released("1/world.sav")));
    World world = World.restore(Tables.load(FILE), saves.get(0));
    for (int i = 0; i < 8; i++) {
      world.advance(1500);
      saves.add(world.save());
    }
    World market = World.create(Tables.load(MARKET), 0);
    TablesPlayer.populate(market, TableFile.read(MARKET));
    for (int i = 0; i < 4; i++) {
      saves.add(market.save());
      market.advance(2500);
      market.poll();
    }
    return saves;
  }

  /** Any file is either refused by a {@link LoadException}, or safe to play and to save again. */
  @MethodSource("saves")
  @FuzzTest(maxDuration = "2m")
  void restore(byte[] bytes) {
    for (byte[] file : List.of(bytes, FuzzInputs.withValidChecksum(bytes))) {
      PROJECTS.forEach(project -> restore(project, file));
    }
  }

  private static void restore(Project project, byte[] file) {
    World world;
    try {
      world = World.restore(project.tables, file);
    } catch (LoadException e) {
      return;
    }
    TablesPlayer.play(world, project.tables, project.layout.names());
    Driver driver = new Driver(project.layout, 0);
    driver.load(file);
    List.of(
            new Command.Wait(10_000),
            new Command.Why(),
            new Command.Show("world"),
            new Command.Chart())
        .forEach(driver::run);
    driver.knownNames().points().keySet().forEach(point -> driver.run(new Command.Show(point)));
  }
}
