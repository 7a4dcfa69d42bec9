package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.runtime.Line;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.TableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a running game can show of where a line came from, and why. */
class DebugOverlayTest {
  private static QuayGame game(boolean strip) {
    return new QuayGame(World.create(QuayGame.tables(QuayGame.SOURCE, strip), 1));
  }

  @ParameterizedTest
  @CsvSource({"false, quay.txt:11, quay.txt:24", "true, '', ''"})
  void aLineTellsItsSourceUnlessTheTablesWereStripped(
      boolean strip, String asked, String scripted) {
    QuayGame game = game(strip);
    Line line = game.world.say(game.mara, game.world.concept("bye"));
    game.offerCrossing();
    assertThat(line.source()).isEqualTo(asked);
    assertThat(game.world.poll().line().source()).isEqualTo(scripted);
  }

  @Test
  void theFirstReleasesTablesKnowNoLinesSource() throws IOException {
    byte[] file = Files.readAllBytes(Run.ROOT.resolve("tests/formats/1/french.narc"));
    String id = TableFile.read(file).lineId(0, 0);
    assertThat(Tables.load(file).sourceOf(id)).isEmpty();
  }

  @Test
  void theLastChoiceIsKeptOnlyWhileTheGameAsksForThat() {
    QuayGame game = game(false);
    game.sayBye();
    assertThat(game.world.lastChoice()).isEmpty();

    game.world.setExplaining(true);
    game.world.reload(QuayGame.tables(QuayGame.SOURCE, false));
    game.sayBye();
    assertThat(game.world.lastChoice()).startsWith("why bye\n+ quay.txt:10 #: chosen");
    assertThat(game.world.lastChoice()).contains("\n- quay.txt:12 #trusted: fails on trusted");
    game.offerCrossing();
    assertThat(game.world.lastChoice()).startsWith("why ferried on mara\n+ quay.txt:23 #: chosen");

    game.world.setExplaining(false);
    game.sayBye();
    assertThat(game.world.lastChoice()).isEmpty();
  }

  @Test
  void explainingChangesNeitherASaveNorARecording() {
    List<String> results = new ArrayList<>();
    for (boolean explaining : List.of(false, true)) {
      QuayGame game = game(true);
      game.world.setExplaining(explaining);
      game.world.startRecording();
      game.mara.tag("trusted");
      game.sayBye();
      game.offerCrossing();
      game.pass(5000);
      assertThat(game.world.lastChoice().isEmpty()).isEqualTo(!explaining);
      results.add(Arrays.toString(game.world.save()) + Arrays.toString(game.world.takeRecording()));
    }
    assertThat(results.get(1)).isEqualTo(results.get(0));
  }
}
