package dev.narc.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.console.CountFormat;
import dev.narc.cli.console.TextReport;
import dev.narc.cli.files.FileKind;
import dev.narc.cli.files.OutputFile;
import dev.narc.cli.playground.PlaygroundPage;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.syntax.SourceBytesChecker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "playground",
    description = {
      "Write a web page on which anybody can edit and play a project.",
      "It needs no server, and holds all of the project's text, comments too."
    },
    footer = "  narc playground dialogue -o site")
final class PlaygroundCommand implements Runnable {
  private final Console console;

  @Parameters(
      paramLabel = "SRC",
      arity = "0..1",
      description = ProjectLoader.SOURCE + " Without it, the page has only the samples.")
  private @Nullable Path source;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      required = true,
      description = "The folder to write index.html in.")
  private Path folder;

  PlaygroundCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    if (Files.isRegularFile(folder) || ProjectFiles.hasEnding(folder.toString(), ".html")) {
      throw new CommandFailure(
          CommandFailure.USAGE, "-o takes a folder to write index.html in, not the file " + folder);
    }
    Path page = folder.resolve("index.html");
    OutputFile output = OutputFile.claim(page, FileKind.PLAYGROUND);
    if (source == null) {
      output.write(PlaygroundPage.withSamples().getBytes(UTF_8));
      console.println("wrote " + page + "; open it in a browser");
      return;
    }
    List<SourceFile> files = filesOf(source);
    output.write(PlaygroundPage.with(nameOf(source), files).getBytes(UTF_8));
    String count = CountFormat.count(files.size(), "file");
    console.println("wrote " + page + ", with " + count + " in it; open it in a browser");
  }

  /** Returns the source and the transcripts, if the page could play them. */
  private List<SourceFile> filesOf(Path project) {
    List<SourceFile> files = read(project);
    ProjectLoader.checked(project, Set.of(), console);
    Diagnostics unreadable = new Diagnostics();
    if (!files.stream().allMatch(file -> SourceBytesChecker.check(file, unreadable))) {
      TextReport.print(unreadable.sorted(), console);
      throw new CommandFailure(CommandFailure.CONTENT, ProjectLoader.summary(unreadable.sorted()));
    }
    return files;
  }

  private static List<SourceFile> read(Path project) {
    try {
      List<ProjectFiles.Entry> entries = new ArrayList<>(ProjectFiles.list(project, ".txt"));
      entries.addAll(ProjectFiles.list(project, ".play"));
      List<SourceFile> files = new ArrayList<>();
      long size = 0;
      for (ProjectFiles.Entry entry : entries) {
        size += Files.size(entry.path());
        if (size > PlaygroundPage.MOST_BYTES || entries.size() > PlaygroundPage.MOST_FILES) {
          throw tooLarge(project);
        }
        files.add(entry.read());
      }
      return files;
    } catch (IOException e) {
      throw CommandFailure.reading(project, e);
    }
  }

  private static CommandFailure tooLarge(Path project) {
    return new CommandFailure(
        CommandFailure.CONTENT,
        (project + " is too large: the playground takes up to ")
            + ((PlaygroundPage.MOST_BYTES >> 20) + " MB of text, in up to ")
            + CountFormat.count(PlaygroundPage.MOST_FILES, "file"));
  }

  private static String nameOf(Path project) {
    Path name = project.toAbsolutePath().normalize().getFileName();
    return Objects.toString(name, "project").replaceFirst("(?i)\\.txt$", "");
  }
}
