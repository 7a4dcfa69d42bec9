package dev.narc.csharp;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Builds {@code samples/csharp} against the NuGet package, and plays both of its games. */
@EnabledIfSystemProperty(named = Programs.ENGINES, matches = "true")
class SampleTest {
  private static final Path SAMPLES = Programs.ROOT.resolve("samples");

  @TempDir static Path folder;

  /** NuGet would otherwise keep using the first package of this version that it saw. */
  @BeforeAll
  static void build() throws Exception {
    Programs.run(
        "",
        Programs.DOTNET,
        "build",
        SAMPLES.resolve("csharp"),
        "--artifacts-path",
        folder,
        "-p:RestorePackagesPath=" + folder.resolve("packages"));
  }

  @Test
  void theHubIsPlayedThroughItsMenus() throws Exception {
    assertThat(play("hub", "hub", "osk\n1\n4\nrun\nosk\n2\n").lines().toList())
        .containsAtLeast(
            "[thrupp!, parcel!, dilys!, osk!, run]",
            "  - Lantern (5d)",
            "  4 Leave",
            "Mrs Thrupp: Do not bend it.",
            "  2 Lantern (5d)")
        .inOrder();
  }

  @Test
  void nobodyHearsThroughTheCeiling() throws Exception {
    assertThat(play("house", "csharp/house.txt", ""))
        .isEqualTo(
            """
            (You are in the kitchen. Two maids are at a keyhole right above you.)
            (The cook calls.)
            Cook: Dinner!
            Boots: Coming!
            (You go upstairs.)
            Nan: What's he saying?
            Tilly: That somebody listens at his door.
            Nan: Does he say who?
            """);
  }

  private static String play(String game, String project, String typed) throws Exception {
    Path tables = Programs.compile(SAMPLES.resolve(project), folder.resolve(game + ".narc"));
    return Programs.run(
        typed, Programs.DOTNET, folder.resolve("bin/Sample/debug/Sample.dll"), game, tables);
  }
}
