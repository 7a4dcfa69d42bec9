package dev.narc.bridge;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.bridge.Programs.ROOT;
import static dev.narc.bridge.Programs.TARGET;

import dev.narc.runtime.LanguagePack;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Gives damaged tables, packs and saves to the library, under the sanitizers. It must refuse those
 * that the JVM does, for the same reasons, and play on with the rest.
 */
class DamageTest {
  private static final int COPIES = 60;

  @TempDir Path folder;
  private final Random random = new Random(1);
  private final List<String> calls = new ArrayList<>();
  private final List<String> refusals = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(strings = {"samples/squad", "runtime/native/src/test/resources/quay.txt"})
  void damageIsRefusedOrHarmless(String project) throws Exception {
    Path path = Programs.compile(ROOT.resolve(project), folder);
    byte[] tables = Files.readAllBytes(path);
    byte[] pack = Files.readAllBytes(Programs.packOf(path));
    Tables whole = Tables.load(tables);
    Layout layout = TableFile.read(tables);
    byte[] save = busySave(whole, layout);

    for (int i = 0; i < COPIES; i++) {
      byte[] copy = damaged(tables);
      tryOut("load\t" + written(copy), () -> Tables.load(copy), "create\t1", layout);
    }
    calls.add("load\t" + path);
    for (int i = 0; i < COPIES; i++) {
      byte[] copy = damaged(save);
      String restore = "restore\t" + HexFormat.of().formatHex(copy);
      tryOut(restore, () -> World.restore(whole, copy), "poll", layout);
    }
    calls.add("create\t1");
    for (int i = 0; i < COPIES; i++) {
      byte[] copy = damaged(pack);
      tryOut("pack\t" + written(copy), () -> LanguagePack.load(copy), "language\tpseudo", layout);
    }

    Path file = Files.write(folder.resolve("calls.tsv"), calls);
    String answers = Programs.run(TARGET.resolve("sanitized/caller"), file);
    assertThat(answers.lines().filter(line -> line.startsWith("!load")).toList())
        .isEqualTo(refusals);
    assertThat(refusals).containsAtLeast("!load\tTRUNCATED", "!load\tDAMAGED");
    assertThat(calls).containsAtLeast("language\tpseudo", "save");
  }

  private void tryOut(String call, Runnable onTheJvm, String then, Layout layout) {
    calls.add(call);
    try {
      onTheJvm.run();
    } catch (LoadException e) {
      refusals.add("!load\t" + e.reason());
      return;
    }
    calls.add(then);
    List<Declarations.Event> events = layout.names().events();
    for (int turn = 0; turn < 6; turn++) {
      int event = random.nextInt(events.size());
      String form = layout.isSignal(event) ? "signal\tfinn\tplayer\t%s" : "say\tfinn\t%s\tplayer";
      calls.addAll(List.of(form.formatted(events.get(event).name()), "advance\t1500", "poll"));
    }
    calls.add("save");
  }

  private static byte[] busySave(Tables tables, Layout layout) {
    World world = World.create(tables, 1);
    for (int event = 0; event < layout.names().events().size(); event++) {
      if (layout.isSignal(event)) {
        String name = layout.names().events().get(event).name();
        world.signal(name).raiseOn(world.createActor("finn"), world.player());
        world.advance(100);
      }
    }
    return world.save();
  }

  /** Most copies get a right length and checksum again, so that their sections are read. */
  private byte[] damaged(byte[] whole) {
    int size = random.nextInt(8) == 0 ? 16 + random.nextInt(whole.length - 16) : whole.length;
    byte[] file = Arrays.copyOf(whole, size);
    file[random.nextInt(size)] ^= (byte) (1 + random.nextInt(random.nextBoolean() ? 3 : 255));
    if (random.nextInt(4) > 0) {
      ByteBuffer.wrap(file).putInt(8, size);
      CRC32 checksum = new CRC32();
      checksum.update(file, 0, size - 4);
      ByteBuffer.wrap(file).putInt(size - 4, (int) checksum.getValue());
    }
    return file;
  }

  private Path written(byte[] bytes) throws IOException {
    return Files.write(folder.resolve(calls.size() + ".narc"), bytes);
  }
}
