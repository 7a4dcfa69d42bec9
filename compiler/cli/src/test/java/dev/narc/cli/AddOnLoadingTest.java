package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.cli.project.ProjectLoader;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A world loads the classes of just those add-ons that its tables or its game need. */
class AddOnLoadingTest {
  private static final List<String> ADD_ONS =
      List.of("explain", "recording", "languages", "scenes", "social", "talks", "voices", "words");

  /** Loads narc's classes afresh, and notes the add-ons among them. */
  private static final class WatchingLoader extends URLClassLoader {
    final Set<String> addOns = new TreeSet<>();

    WatchingLoader() {
      super(
          new URL[] {locationOf(World.class), locationOf(Game.class)},
          ClassLoader.getPlatformClassLoader());
    }

    private static URL locationOf(Class<?> type) {
      return type.getProtectionDomain().getCodeSource().getLocation();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      ADD_ONS.stream()
          .filter(each -> name.startsWith("dev.narc.runtime." + each + "."))
          .forEach(addOns::add);
      return super.findClass(name);
    }
  }

  /** Makes the core's kinds of call, and restores a save. */
  public static final class Game {
    public String apply(byte[] file) {
      Tables tables = Tables.load(file);
      World world = World.create(tables, 1);
      Actor finn = world.createActor("Finn");
      finn.putIn(world.createPlace("quay"));
      finn.moveTo(1, 2);
      finn.setBusy(true);
      world.signal("hurt").raiseOn(finn);
      world.advance(100);
      world.reload(tables);
      World restored = World.restore(tables, world.save());
      finn.remove();
      return restored.poll() + " " + restored.say(restored.player(), restored.concept("hello"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | ''",
        "@point well;@slot drawer: sailor | scenes",
        "@use social | social voices",
        "@actor mara | voices"
      })
  void onlyWhatTheTablesNeedIsLoaded(String more, String expected, @TempDir Path folder)
      throws Exception {
    Path source = folder.resolve("game.txt");
    Files.writeString(
        source, "@concept hello;Hello.;@on hurt;me: Ow.;".concat(more).replace(';', '\n'));
    byte[] tables = ProjectLoader.compile(source, Set.of()).tables(false).orElseThrow();
    try (WatchingLoader loader = new WatchingLoader()) {
      Object game = loader.loadClass(Game.class.getName()).getConstructor().newInstance();
      assertThat(game.getClass().getMethod("apply", byte[].class).invoke(game, (Object) tables))
          .isEqualTo("LINE_STARTED: finn: Ow. Hello.");
      assertThat(String.join(" ", loader.addOns)).isEqualTo(expected);
    }
  }
}
