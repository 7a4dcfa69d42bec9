package dev.narc.compiler.scripts;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.Snippets;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.Tables;
import dev.narc.runtime.assembly.SaveFile;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.scenes.PlacedPoint;
import dev.narc.runtime.scenes.PointTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.statistics.Statistics;

@PropertyDefaults(tries = 120, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class PropertiesTest {
  private static final int MOVES = 120;

  /**
   * {@link RandomGame} checks that lines never overlap and always end, whenever it reads its
   * events.
   */
  @Property(seed = "1")
  void noVoiceOrChannelHasTwoLinesAndEveryLineEnds(@ForAll long project, @ForAll long inputs) {
    List<String> log = play(tables(project), inputs, game -> {});
    for (String sign :
        List.of(
            "LINE_ENDED",
            "LINE_CUT",
            ": So.",
            ": go",
            "REPLY_WANTED",
            "PICKS_OFFERED",
            ": seen",
            ": echo")) {
      Statistics.label(sign).collect(log.stream().anyMatch(line -> line.contains(sign)));
      Statistics.label(sign)
          .coverage(checker -> checker.check(true).percentage(share -> share > 15));
    }
    assertThat(log.stream().filter(line -> line.contains("limit")).toList()).isEmpty();
  }

  @Property(seed = "2")
  void oneLongStepEqualsManyShortOnes(@ForAll long project, @ForAll long inputs) {
    Tables tables = tables(project);
    Random frames = new Random(inputs);
    Consumer<RandomGame> inFrames =
        game ->
            game.clock =
                (world, millis) -> {
                  for (long end = world.now() + millis; world.now() < end; ) {
                    world.advance(Math.min(end - world.now(), frames.nextInt(200)));
                  }
                };
    assertThat(play(tables, inputs, inFrames)).isEqualTo(play(tables, inputs, game -> {}));
  }

  @Tag("slow")
  @Property(seed = "3")
  void savingAndRestoringAnywhereChangesNothing(@ForAll long project, @ForAll long inputs) {
    Tables tables = tables(project);
    assertThat(play(tables, inputs, game -> game.restore(tables)))
        .isEqualTo(play(tables, inputs, game -> {}));
  }

  @Tag("slow")
  @Property(seed = "4", tries = 60)
  void reloadingTheSameTablesLeavesTheSameSave(@ForAll long project, @ForAll long inputs) {
    Tables tables = tables(project);
    play(
        tables,
        inputs,
        game -> {
          byte[] before = game.world.save();
          game.world.reload(tables);
          assertThat(game.world.save()).isEqualTo(before);
        });
  }

  /** A reload has paused scripts looked at again, so both sides have one at each move. */
  @Tag("slow")
  @Property(seed = "5", tries = 60)
  void reorderingAndSplittingFilesChangesNothing(@ForAll long project, @ForAll long inputs) {
    List<String> parts = new ArrayList<>(ScriptProjectGenerator.blocks(project));
    parts.add(ScriptProjectGenerator.DECLARATIONS);
    Collections.shuffle(parts, new Random(inputs));
    List<SourceFile> files = new ArrayList<>();
    parts.forEach(part -> files.add(SourceFile.of("part" + files.size() + ".txt", part)));
    Tables split = Tables.load(Compilation.of(files, Set.of()).tables(true).orElseThrow());
    Tables whole = tables(project);
    Tables moved = Tables.load(Snippets.tables("\n" + ScriptProjectGenerator.project(project)));
    assertThat(play(whole, inputs, alternating(split, whole)))
        .isEqualTo(play(whole, inputs, alternating(moved, whole)));
  }

  @Tag("slow")
  @Property(seed = "6", tries = 60)
  void reloadingAnyOtherProjectStillEndsEveryLine(
      @ForAll long project, @ForAll long other, @ForAll long inputs) {
    Tables first = tables(project);
    List<String> log = play(first, inputs, alternating(tables(other), first));
    Statistics.collect(log.stream().anyMatch(line -> line.contains("so it was ended")));
    Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 50));
  }

  /**
   * {@link RandomPoints} checks counts, tags and cooldowns from the events. The rest needs the
   * inside.
   */
  @Tag("slow")
  @Property(seed = "7")
  void slotsAndCooldownsHoldAndNothingDangles(@ForAll long project, @ForAll long inputs) {
    byte[] file = Snippets.tables(ScriptProjectGenerator.project(project));
    Layout layout = TableFile.read(file);
    List<String> log =
        play(
            Tables.load(file),
            inputs,
            game -> {
              game.hasPoints = true;
              game.checkPoints();
              checkInside(SaveFile.read(layout, game.world.save()));
            });
    Statistics.collect(log.stream().filter(line -> line.contains(": began")).count() > 2);
    Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 50));
  }

  private static void checkInside(WorldParts parts) {
    List<Entity> seated = new ArrayList<>();
    List<ScriptRun> playing = new ArrayList<>();
    for (PlacedPoint spot : parts.addOns().openScenes().points()) {
      spot.seats().stream()
          .map(PlacedPoint.Seat::holder)
          .filter(Objects::nonNull)
          .forEach(seated::add);
      if (spot.scene() != null) {
        playing.add(spot.scene());
        assertThat(spot.members()).contains(spot.scene().raised().actor());
      }
    }
    assertThat(seated).containsNoDuplicates();
    assertThat(
            parts.scheduler().scriptControl().runs().values().stream()
                .filter(run -> PointTable.in(parts.layout()).kindOf(run.raised().signal()) != null)
                .toList())
        .containsExactlyElementsIn(playing);
    assertThat(parts.state().problems().poll()).isNull();
  }

  private static Consumer<RandomGame> alternating(Tables one, Tables other) {
    int[] reloads = {0};
    return game -> game.world.reload(reloads[0]++ % 2 == 0 ? one : other);
  }

  private static Tables tables(long seed) {
    return Tables.load(Snippets.tables(ScriptProjectGenerator.project(seed)));
  }

  private static List<String> play(Tables tables, long seed, Consumer<RandomGame> beforeEachMove) {
    RandomGame game = new RandomGame(tables, seed);
    for (int move = 0; move < MOVES; move++) {
      beforeEachMove.accept(game);
      game.move();
    }
    game.close();
    return game.log;
  }
}
