package dev.narc.portability;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.cli.project.ProjectLoader;
import dev.narc.cli.replay.Edition;
import dev.narc.cli.replay.Playtest;
import dev.narc.cli.replay.Replay;
import dev.narc.cli.replay.ReplayListener;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.runtime.Event;
import dev.narc.runtime.Line;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.languages.PackFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** Replays what a made-up game recorded, and holds that to what the game had. */
final class ReplayComparison implements ReplayListener {
  private final List<Event> events = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();
  private final List<String> askedLines = new ArrayList<>();
  private final List<String> finalSaves = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  /** The files are the tables, and then the packs. */
  static void assertReplays(String name, List<Path> files, CallLog.Recorded game) {
    List<PackFile> packs =
        files.stream().skip(1).map(file -> ProjectLoader.load(file, PackFile::read)).toList();
    ReplayComparison replay = new ReplayComparison();
    new Replay(
            Playtest.of(name, game.bytes().toByteArray()),
            List.of(Edition.of(ProjectLoader.load(files.get(0)).layout())),
            code -> packs.stream().filter(pack -> pack.language().equals(code)).toList(),
            replay)
        .playToEnd();

    assertWithMessage(name).that(replay.warnings).isEmpty();
    assertWithMessage(name).that(described(replay.events)).isEqualTo(described(game.events()));
    assertWithMessage(name)
        .that(replay.problems)
        .isEqualTo(
            game.events().stream()
                .filter(ReplayComparison::isProblem)
                .map(Event::message)
                .toList());
    assertWithMessage(name).that(replay.askedLines).isEqualTo(game.askedLines());
    assertWithMessage(name).that(replay.finalSaves).isEqualTo(game.finalSaves());
  }

  /** Replays with stripped tables, and does not let on that they are of the same source. */
  static void assertReplaysAsIfEdited(Path project, CallLog.Recorded game) throws IOException {
    Layout stripped =
        TableFile.read(
            Compilation.of(ProjectFiles.read(project), Set.of()).tables(true).orElseThrow());
    Replay replay =
        new Replay(
            Playtest.of(project.toString(), game.bytes().toByteArray()),
            new Edition(stripped, List.of()),
            new ReplayListener() {});
    replay.playToEnd();
    assertWithMessage(project.toString()).that(replay.isEdited()).isTrue();
    assertWithMessage(project.toString()).that(replay.hasDeparted()).isFalse();
  }

  private static boolean isProblem(Event event) {
    return event.kind() == Event.Kind.PROBLEM;
  }

  private static List<List<Object>> described(List<Event> events) {
    return events.stream()
        .filter(event -> !isProblem(event))
        .map(
            event ->
                List.<Object>of(event.time(), event.ticket(), event.isRepeat(), event.toString()))
        .toList();
  }

  @Override
  public void told(Event event) {
    events.add(event);
  }

  @Override
  public void troubled(String problem) {
    problems.add(problem);
  }

  @Override
  public void spoke(long time, Entity speaker, Line line, boolean scripted) {
    if (!scripted) {
      askedLines.add(line.text());
    }
  }

  @Override
  public void ending(Replay replay) {
    finalSaves.add(HexFormat.of().formatHex(replay.world().save()));
  }

  @Override
  public void warned(long time, String warning) {
    warnings.add(warning);
  }
}
