package dev.narc.cli.replay;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.TextReport;
import dev.narc.compiler.session.TranscriptSyntax;
import dev.narc.compiler.session.Workspace;
import dev.narc.driver.Driver;
import dev.narc.driver.OutputLine;
import dev.narc.runtime.core.table.Layout;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Carries out the command {@code replay}, with which a transcript or the REPL plays a recording.
 */
public final class ReplayInSession {
  private ReplayInSession() {}

  /** Plays all of it, has the driver go on from its end, and returns what both print. */
  public static List<OutputLine> run(Supplier<Playtest> playtest, Driver driver) {
    List<OutputLine> lines = new ArrayList<>();
    ReplayListener listener =
        new ReplayListener() {
          @Override
          public void printed(long time, OutputLine line) {
            lines.add(line);
          }

          @Override
          public void warned(long time, String warning) {
            lines.add(OutputLine.note("warning: " + warning));
          }
        };
    try {
      Replay replay = new Replay(playtest.get(), Edition.of(driver.layout()), listener);
      replay.playToEnd();
      // A menu that is still open is offered again, which need not be shown twice.
      lines.addAll(
          replay.handTo(driver).stream()
              .filter(line -> line.kind() != OutputLine.Kind.NOTE || !lines.contains(line))
              .toList());
      return lines;
    } catch (CommandFailure | InvalidPathException failure) {
      throw new Workspace.Refusal(String.valueOf(failure.getMessage()));
    }
  }

  /** Returns a transcript that plays a recording beside it, and expects what that says now. */
  public static String transcript(String comment, String file, byte[] recording, Layout layout) {
    Stream<String> expected =
        run(() -> Playtest.of(file, recording), new Driver(layout, 0)).stream()
            .filter(
                line ->
                    Differences.isHeard(line) || line.text().startsWith("(" + CallWording.PREFIX))
            .map(TranscriptSyntax::written);
    return Stream.concat(
            Stream.of("// " + TextReport.printable(comment), "> replay \"" + file + "\""), expected)
        .collect(Collectors.joining("\n", "", "\n"));
  }
}
