package dev.narc.cli.command;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.console.CountFormat;
import dev.narc.cli.files.FileKind;
import dev.narc.cli.files.OutputFile;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.compiler.pin.FilePins;
import dev.narc.compiler.pin.Pin;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceLine;
import dev.narc.runtime.core.table.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "ids",
    description = "Write each line's id into the source, so that the line keeps it when edited.",
    footer = {"  narc ids dialogue", "  narc ids dialogue --check"})
final class IdsCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "SRC", description = ProjectLoader.SOURCE)
  private Path source;

  @Option(names = "--check", description = "Write nothing, and fail if any line lacks an id.")
  private boolean check;

  @Mixin private AllowOption allow;

  IdsCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    List<FilePins> files =
        FilePins.missingFrom(ProjectLoader.checked(source, allow.faults(), console));
    List<Pin> pins = files.stream().flatMap(file -> file.pins().stream()).toList();
    if (pins.isEmpty()) {
      console.println("Every line's id is pinned.");
      return 0;
    }
    String lines = CountFormat.count(pins.size(), "line");
    if (check) {
      pins.forEach(pin -> console.println(place(pin) + ": " + pin.text().text().strip()));
      throw new CommandFailure(
          CommandFailure.CONTENT, lines + " without a pinned id; run `narc ids`");
    }
    refuseLongLines(pins);
    try {
      prepare(files).forEach(OutputFile::write);
    } catch (IOException e) {
      throw CommandFailure.reading(source, e);
    }
    console.println("Pinned " + lines + " in " + CountFormat.count(files.size(), "file") + ".");
    return 0;
  }

  private void refuseLongLines(List<Pin> pins) {
    List<Pin> tooLong = pins.stream().filter(pin -> !pin.fits()).toList();
    for (Pin pin : tooLong) {
      console.tell(place(pin) + ": this line is too long to take its id; shorten it or split it");
    }
    if (!tooLong.isEmpty()) {
      throw new CommandFailure(CommandFailure.CONTENT, "nothing was changed");
    }
  }

  /**
   * Claims each file, and returns its new contents. Any refusal therefore comes before the first
   * file is written.
   */
  private Map<OutputFile, byte[]> prepare(List<FilePins> files) throws IOException {
    Map<String, Path> paths = pathsByName();
    Map<OutputFile, byte[]> edits = new LinkedHashMap<>();
    for (FilePins pins : files) {
      String shown = pins.file().path();
      Path path = paths.get(pins.file().name());
      if (path == null) {
        throw refusal(
            CommandFailure.USAGE, shown + " was moved while narc was reading it; try again");
      }
      byte[] pinned = pins.applied();
      if (pinned.length > Limits.FILE_BYTES) {
        throw refusal(CommandFailure.CONTENT, shown + " is too large to take its ids; split it");
      }
      edits.put(OutputFile.claimAsRead(path, FileKind.SOURCE, pins.file().bytes()), pinned);
    }
    return edits;
  }

  /**
   * Returns the path of each source file. It refuses a file that links bring in twice, which would
   * need two ids for each line.
   */
  private Map<String, Path> pathsByName() throws IOException {
    Map<String, Path> paths = new HashMap<>();
    Map<Path, String> seen = new HashMap<>();
    for (ProjectFiles.Entry entry : ProjectFiles.list(source, ".txt")) {
      String twin = seen.put(entry.path().toRealPath(), entry.shown());
      if (twin != null) {
        throw refusal(
            CommandFailure.CONTENT,
            twin + " and " + entry.shown() + " are one file, which cannot hold the ids of both");
      }
      paths.put(entry.name(), entry.path());
    }
    return paths;
  }

  private static CommandFailure refusal(int exitCode, String reason) {
    return new CommandFailure(exitCode, "nothing was changed: " + reason);
  }

  private static String place(Pin pin) {
    SourceLine line = pin.text().line();
    return line.file().path() + ":" + line.number();
  }
}
