package dev.narc.fuzz;

import static com.google.common.truth.Truth.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.replay.Edition;
import dev.narc.cli.replay.Playtest;
import dev.narc.cli.replay.Replay;
import dev.narc.cli.replay.ReplayListener;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.TableFile;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class RecordingsFuzzTest {
  /**
   * A recording may hold one step of any length, which takes as long to replay as it took to play.
   */
  private static final long LONGEST = 60_000;

  private static final byte[] FILE = FuzzInputs.released("1/tables.narc");
  private static final List<Edition> EDITIONS =
      List.of(
          Edition.of(TableFile.read(FILE)),
          Edition.of(TableFile.read(FuzzInputs.released("1/social.narc"))));

  /** Returns recordings of one chunk each, and of several. */
  static List<byte[]> recordings() {
    Tables tables = Tables.load(FILE);
    World world = World.create(tables, 0);
    world.startRecording();
    TablesPlayer.play(world, tables, EDITIONS.get(0).layout().names());
    return List.of(
        world.takeRecording(),
        FuzzInputs.released("recording-1/entries.rec"),
        FuzzInputs.released("recording-1/market.rec"));
  }

  /**
   * Any file is either refused by name or replays, with the tables that it was made with or others.
   */
  @MethodSource("recordings")
  @FuzzTest(maxDuration = "1m")
  void replay(byte[] bytes) {
    for (byte[] file : List.of(bytes, FuzzInputs.withValidChecksum(bytes), asOneChunk(bytes))) {
      try {
        Playtest playtest = Playtest.of("a.rec", file);
        EDITIONS.forEach(
            edition -> new Replay(playtest, edition, new ReplayListener() {}).playUntil(LONGEST));
      } catch (CommandFailure refusal) {
        assertThat(refusal).hasMessageThat().startsWith("cannot replay a.rec: the file ");
      }
    }
  }

  /**
   * Also mends the length of the chunk's section, so that what the fuzzer inserts reaches the
   * entries.
   */
  private static byte[] asOneChunk(byte[] bytes) {
    byte[] file = bytes.clone();
    if (file.length >= 22) {
      ByteBuffer.wrap(file).putInt(14, file.length - 22);
    }
    return FuzzInputs.withValidChecksum(file);
  }
}
