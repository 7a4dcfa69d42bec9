package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the commands on a project that has menus, clocks and kinds. */
class ConversationToolsTest {
  private static final String SHOP =
      """
      @clock run: began
      @kind ware: lamp "the lamp", rope
      @tag spoken [lasts 1 run]
      @tag rich
      @var world.offer = "lamp" [ware]
      @signal sold(item: ware)
      @on shop
      # [id pitch, cooldown 2 run each]
      me: Try {world.offer}. {@id try} {@if not spoken}
      ## if not rich [shown]
      > I'll take it. {@label Buy {world.offer}} {@id buy}
      | Mine. {@label Grab} // rude
      ##
      > {@label Leave}
      ## [after 6s]
      ~ go sold item="rope"
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeTheProject() throws IOException {
    Files.writeString(folder.resolve("shop.txt"), SHOP);
  }

  @Test
  void aDumpShowsAllThatWasWritten() {
    String dump = Run.of("dump", folder).out().replaceAll("shop-\\w{12}", "ID");
    for (String part :
        new String[] {
          "4 branches, 4 lines",
          "clock run: began",
          "kind ware: lamp \"the lamp\", rope \"rope\"",
          "tag spoken, lasts 1 run",
          "var world.offer = \"lamp\" [ware]",
          "signal sold(item: ware)",
          "cooldown 2 run each",
          "id pitch]",
          "Try {world.offer}. {@if not spoken}",
          "reply, shown]",
          "after 6s]",
          "buy  > I'll take it.",
          "buy.label  label: Buy {world.offer}",
          "ID.label  label: Leave",
          "~ go sold item=\"rope\""
        }) {
      assertThat(dump).contains(part);
    }
    assertThat(dump).doesNotContain(".id.");
  }

  @Test
  void pinningChangesNoIdOfAReplyOrALabel() throws IOException {
    String before = Run.of("dump", folder).out();
    assertThat(Run.of("ids", folder).out()).contains("Pinned 2 lines");
    assertThat(Run.of("dump", folder).out()).isEqualTo(before);
    assertThat(Run.of("ids", folder, "--check").exitCode()).isEqualTo(0);
    assertThat(Files.readString(folder.resolve("shop.txt")).replaceAll("shop-\\w{12}", "ID"))
        .isEqualTo(SHOP.replace("Grab}", "Grab} {@id ID}").replace("Leave}", "Leave} {@id ID}"));
  }

  @ParameterizedTest
  @CsvSource({
    "java, class Branches, PITCH = \"pitch\", WARE_LAMP = \"lamp\"",
    "cs, class Kinds, PITCH = \"pitch\", WARE_LAMP = \"lamp\"",
    "ts, const Kinds, PITCH: \"pitch\", WARE_LAMP: \"lamp\"",
    "c, NAMES_SIGNAL_BEGAN, NAMES_BRANCH_PITCH \"pitch\", NAMES_KIND_WARE_LAMP \"lamp\""
  })
  void aGameGetsConstants(String language, String group, String id, String value) {
    String code = Run.of("export", "names", folder, "--as", language).out();
    for (String part : new String[] {group, id, value, "advances the clock run", "(item: ware)"}) {
      assertThat(code).contains(part);
    }
    assertThat(code).doesNotContain(".id.");
  }

  @Test
  void aMenuAndAKindsNameAreTranslated() throws IOException {
    Files.writeString(folder.resolve("shop.txt"), SHOP.replace("| Mine. {@label Grab}", ""));
    translate("{?world.offer lamp: Elle | rope: Lui | other: Ça}, {world.offer}.");
    Run run = Run.withInput("language fr\nsignal player shop\nwait\nchoose 1\n", "repl", folder);
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).contains("player: Elle, la lampe.");
    assertThat(run.out()).contains("[1] Acheter la lampe  [2] Leave");
    assertThat(run.out()).contains("player: Je prends.");
    assertThat(Run.withInput("language pseudo\nsignal player shop\nwait\n", "repl", folder).out())
        .contains("[1] [Búý~ [ţĥé~ ĺámp~~]]  [2] [Ĺéávé~~]");
  }

  @Test
  void aTranslationThatSelectsByAnUnlistedValueIsWarnedOf() throws IOException {
    translate("{?world.offer lampe: Elle | other: Ça}.");
    assertThat(Run.of("compile", folder, "-o", folder.resolve("game.narc"), "--lang", "fr").err())
        .containsMatch("(?s)warning.*`lampe`.*`lamp`, `rope`");
  }

  @Test
  void theLabelsOfIdenticalRepliesAreTranslatedEachByItself() throws IOException {
    Files.writeString(
        folder.resolve("shop.txt"),
        "@on shop\n#\n> {@label Right}\nme: A.\n#\n> {@label Right}\nme: B.\n");
    Path sheet = folder.resolve("fr.csv");
    Run.of("export", "csv", folder, "-o", sheet);
    Files.writeString(
        sheet,
        Files.readString(sheet)
            .replaceFirst(",Right,,", ",Right,Droite,")
            .replaceFirst(",Right,,", ",Right,Bien,"));
    assertThat(Run.withInput("language fr\nsignal player shop\n", "repl", folder).out())
        .contains("[1] Droite  [2] Bien");
  }

  private void translate(String pitch) throws IOException {
    Files.writeString(
        folder.resolve("fr.csv"),
        """
        id,translation
        kind:ware.lamp,la lampe
        try,"%s"
        buy,Je prends.
        buy.label,Acheter {world.offer}
        """
            .formatted(pitch));
  }
}
