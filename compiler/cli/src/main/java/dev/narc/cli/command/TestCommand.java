package dev.narc.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.console.Colour;
import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.console.TextReport;
import dev.narc.cli.files.FileKind;
import dev.narc.cli.files.OutputFile;
import dev.narc.cli.project.ProjectLanguages;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.cli.repl.TranscriptReplay;
import dev.narc.compiler.session.PackSource;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.core.table.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "test",
    description = {
      "Replay a project's .play transcripts, and report where the output differs.",
      "The transcript of a single file, bye.txt, is bye.play beside it."
    },
    footer = {"  narc test dialogue", "  narc test dialogue --update"})
final class TestCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "SRC", arity = "1..*", description = ProjectLoader.SOURCE)
  private List<Path> sources;

  @Option(names = "--update", description = "Rewrite what differs with what is printed now.")
  private boolean update;

  @Mixin private AllowOption allow;

  private int passed;
  private int failed;

  TestCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    for (Path source : sources) {
      try {
        test(source);
      } catch (IOException e) {
        throw CommandFailure.reading(source, e);
      } catch (CommandFailure failure) {
        if (failure.exitCode != CommandFailure.CONTENT) {
          throw failure;
        }
        conclude(false, "FAILED", source + ": " + failure.getMessage());
      }
    }
    console.println(passed + " passed, " + failed + " failed");
    return failed == 0 ? 0 : CommandFailure.CONTENT;
  }

  private void test(Path source) throws IOException {
    if (ProjectFiles.hasEnding(source.toString(), ".play")) {
      throw new CommandFailure(
          CommandFailure.USAGE, source + " is a transcript; name the project that it tests");
    }
    Layout layout = ProjectLoader.open(source, allow.faults(), console).layout();
    Path where = Files.isDirectory(source) ? source : besideFile(source);
    List<ProjectFiles.Entry> transcripts =
        Files.exists(where) ? ProjectFiles.list(where, ".play") : List.of();
    if (transcripts.isEmpty()) {
      throw new CommandFailure(CommandFailure.CONTENT, "there is no .play transcript to replay");
    }
    PackSource languages = new ProjectLanguages(source, List.of(), allow.faults());
    for (ProjectFiles.Entry transcript : transcripts) {
      SourceFile file = transcript.read();
      judge(transcript, file, TranscriptReplay.of(file, layout, languages));
    }
  }

  private void judge(ProjectFiles.Entry transcript, SourceFile file, TranscriptReplay replay) {
    boolean sound = replay.mistakes().isEmpty();
    if (sound && replay.differences().isEmpty()) {
      conclude(true, "ok", transcript.shown());
    } else if (sound && update) {
      OutputFile.claimAsRead(transcript.path(), FileKind.TRANSCRIPT, file.bytes())
          .write(replay.updatedText().getBytes(UTF_8));
      conclude(true, "updated", transcript.shown());
    } else {
      conclude(false, "FAILED", transcript.shown());
      TextReport.print(sound ? replay.differences() : replay.mistakes(), console);
    }
  }

  private void conclude(boolean passes, String verdict, String subject) {
    passed += passes ? 1 : 0;
    failed += passes ? 0 : 1;
    String label = (passes ? Colour.GOOD : Colour.ERROR).paint(verdict, console.outIsColoured());
    console.println(label + " ".repeat(8 - verdict.length()) + subject);
  }

  private static Path besideFile(Path file) {
    String name = String.valueOf(file.getFileName());
    return file.resolveSibling(name.replaceFirst("\\.[^.]*$", "") + ".play");
  }
}
