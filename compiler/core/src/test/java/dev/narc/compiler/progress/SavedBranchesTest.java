package dev.narc.compiler.progress;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.sun.management.ThreadMXBean;
import dev.narc.compiler.Snippets;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.SaveFile;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.format.Container;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.format.Sections;
import dev.narc.runtime.core.patch.BranchFingerprint;
import dev.narc.runtime.core.patch.Fingerprinter;
import dev.narc.runtime.core.state.SaveSection;
import dev.narc.runtime.core.table.BranchIdentities;
import dev.narc.runtime.core.table.Layout;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Holds the quick ways of writing and reading a save's branches to the plain ones. */
@PropertyDefaults(tries = 60, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class SavedBranchesTest {
  private static final Container SAVES =
      new Container('S', SaveFile.VERSION, SaveSection.LAST, "a save");

  @Property(seed = "1")
  void readingByRowsGoesOnAsMatchingDoes(@ForAll long seed) {
    PatchedGame game = new PatchedGame(seed);
    byte[] save = game.world.save();
    game.world.reload(Tables.load(game.tables));
    assertThat(game.world.save()).isEqualTo(save);
    assertThat(game.future(save)).isEqualTo(game.future(without(SaveSection.ROWS, save)));

    Sections sections = SAVES.read(save);
    Statistics.collect(sections.get(SaveSection.FINGERPRINTS).count() > rowsOf(sections).size());
    Statistics.coverage(carries -> carries.check(true).percentage(share -> share > 20));
  }

  @Property(seed = "2")
  void eachRowIsDescribedAsItsTextsWouldHaveIt(@ForAll long seed) {
    PatchedGame game = new PatchedGame(seed);
    Layout layout = TableFile.read(game.tables);
    Sections save = SAVES.read(game.world.save());
    List<Integer> rows = rowsOf(save);
    List<String> names = save.get(SaveSection.NAMES).list(Decoder::string);
    Decoder in = save.get(SaveSection.FINGERPRINTS);
    int count = in.count();
    for (int row : rows) {
      BranchFingerprint expected = new Fingerprinter(layout).of(row);
      assertThat(in.optional(count)).isEqualTo(rows.indexOf(expected.parent()));
      assertThat(new BranchIdentities.Identity(in.int32(), in.int32(), in.string()))
          .isEqualTo(expected.identity());
      assertThat(in.count()).isEqualTo(expected.lines().size());
      for (int at = 0; at < expected.lines().size(); at++) {
        int line = layout.branches().firstLine(row) + at;
        assertThat(in.int32()).isEqualTo(BranchIdentities.digest(layout.lineId(row, line)));
        assertThat(in.int32()).isEqualTo(BranchIdentities.digest(layout.lines().text(line)));
      }
      assertThat(names.get(in.optional(names.size()))).isEqualTo(expected.label());
    }
  }

  @Property(seed = "3")
  void aUsedBranchIsDescribedWithItsNamesakesAndLookAlikes(@ForAll long seed) {
    Random random = new Random(seed);
    List<List<String>> branches = new ArrayList<>();
    List<Integer> headers = new ArrayList<>();
    StringBuilder source = new StringBuilder("@concept tale\n");
    for (int row = 0; row < 12; row++) {
      branches.add(
          random
              .ints(0, 8)
              .distinct()
              .limit(1 + random.nextInt(4))
              .mapToObj(n -> "Line " + n + ".")
              .toList());
      headers.add(row == 0 ? 0 : random.nextInt(30));
      source.append("#t" + headers.get(row) + (row == 0 ? " [once]\n" : " [once, priority 9]\n"));
      branches.get(row).forEach(line -> source.append(line + "\n"));
    }
    World world = World.create(Tables.load(Snippets.tables(source.toString())), seed);
    world.player().tag("t0");
    String said = world.say(world.player(), world.concept("tale")).text();
    assertThat(branches.get(0)).contains(said);

    List<Integer> all = IntStream.range(0, branches.size()).boxed().toList();
    List<List<String>> namesakes =
        all.stream().filter(row -> headers.get(row) == 0).map(branches::get).toList();
    List<Integer> described =
        all.stream()
            .filter(row -> headers.get(row) == 0 || looksLike(branches.get(row), namesakes))
            .map(headers::get)
            .toList();
    assertWithMessage("%s", source)
        .that(rowsOf(SAVES.read(world.save())))
        .isEqualTo(all.stream().filter(row -> described.contains(headers.get(row))).toList());
  }

  /** Whether the shared lines are most of a branch's, or of the least of those that share any. */
  private static boolean looksLike(List<String> lines, List<List<String>> others) {
    List<List<String>> sharers =
        others.stream().filter(other -> other.stream().anyMatch(lines::contains)).toList();
    long common =
        lines.stream()
            .filter(line -> sharers.stream().anyMatch(other -> other.contains(line)))
            .count();
    return 2 * common > sharers.stream().mapToInt(List::size).reduce(lines.size(), Math::min);
  }

  @Example
  void savingAndRestoringMakeNoObjectForABranch() {
    int branches = 2_000;
    String source =
        IntStream.range(0, branches)
            .mapToObj(n -> "#\nOne " + n + ".\nTwo " + n + ".\n")
            .collect(Collectors.joining("", "@concept tale\n", ""));
    Tables tables = Tables.load(Snippets.tables(source));
    World world = World.create(tables, 1);
    for (int i = 0; i < branches; i++) {
      world.say(world.player(), world.concept("tale"));
    }
    byte[] save = world.save();
    assertThat(rowsOf(SAVES.read(save))).hasSize(branches);
    // Buffers that double take up to four times what they hold. The JVM may make a CRC32 for a
    // line.
    assertThat(allocatedBy(world::save)).isLessThan(8L * save.length);
    assertThat(allocatedBy(() -> World.restore(tables, save))).isLessThan(50L * branches);
  }

  private static long allocatedBy(Runnable work) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    work.run();
    long before = threads.getCurrentThreadAllocatedBytes();
    work.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  private static List<Integer> rowsOf(Sections save) {
    List<Integer> rows = save.get(SaveSection.ROWS).indices(Integer.MAX_VALUE);
    for (int i = 1; i < rows.size(); i++) {
      rows.set(i, rows.get(i - 1) + 1 + rows.get(i));
    }
    return rows;
  }

  private static byte[] without(int section, byte[] save) {
    List<Container.Section> kept = new ArrayList<>();
    for (int at = 12, size; at < save.length - 4; at += 6 + size) {
      size = ByteBuffer.wrap(save).getInt(at + 2);
      if (save[at] != section) {
        kept.add(new Container.Section(save[at], true, new Encoder().raw(save, at + 6, size)));
      }
    }
    return SAVES.write(kept);
  }

  /** A story that has been played through rash edits, and is left in the middle of a script. */
  private static final class PatchedGame {
    final GeneratedStory story;
    byte[] tables;
    World world;

    PatchedGame(long seed) {
      Random random = new Random(seed);
      story = new GeneratedStory(seed);
      tables = Snippets.tables(story.source());
      world = World.create(Tables.load(tables), seed);
      Actor ann = world.createActor("ann");
      ann.putIn(world.createPlace("inn"));
      IntStream.range(0, 4).forEach(tag -> ann.tag("t" + tag));
      for (int release = 0; release < 2; release++) {
        play(world, random, 4);
        IntStream.range(0, 3).forEach(unused -> story.editRashly());
        tables = Snippets.tables(story.source());
        world = World.restore(Tables.load(tables), world.save());
      }
      play(world, random, 2);
    }

    /** Returns all that is told after a save: with these tables, and then with all content back. */
    List<String> future(byte[] save) {
      Random random = new Random(1);
      World restored = World.restore(Tables.load(tables), save);
      List<String> told = play(restored, random, 4);
      story.hasDlc = true;
      restored.reload(Tables.load(Snippets.tables("\n" + story.source())));
      told.addAll(play(restored, random, 20));
      return told;
    }

    private List<String> play(World played, Random random, int requests) {
      List<String> told = new ArrayList<>();
      Actor ann = played.createActor(story.name("ann"));
      for (int i = 0; i < requests; i++) {
        played.advance(random.nextInt(20_000));
        told.add("" + played.say(ann, played.concept(story.name("c" + random.nextInt(2)))));
        played.signal(story.name("s" + random.nextInt(2))).raiseOn(ann);
        played.advance(random.nextInt(3_000));
        for (Event event; (event = played.poll()) != null; ) {
          told.add(event.time() + " " + event);
        }
      }
      return told;
    }
  }
}
