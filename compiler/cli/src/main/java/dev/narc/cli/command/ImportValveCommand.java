package dev.narc.cli.command;

import static java.util.stream.Collectors.joining;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.console.CountFormat;
import dev.narc.cli.console.TextReport;
import dev.narc.cli.files.NewFolder;
import dev.narc.formats.valve.ImportDiagnostic;
import dev.narc.formats.valve.ValveImport;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "valve",
    description = "Turn Valve's response rules into a project.",
    footer = ImportValveCommand.EXAMPLE)
final class ImportValveCommand implements Runnable {
  static final String EXAMPLE = "  narc import valve scripts/talker/response_rules.txt -o dialogue";

  private static final String LOG = "import.log";

  /**
   * How many diagnostics of one kind are printed. A shipped game has thousands of some kinds, which
   * would bury the rest.
   */
  private static final int MOST_SHOWN = 10;

  private final Console console;

  @Parameters(paramLabel = "ENTRY", description = "The rule file that includes the others.")
  private Path entry;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      required = true,
      description = "The folder to write the project in. It must be new or empty.")
  private Path folder;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      defaultValue = "windows-1252",
      description = "The encoding of the rule files (default: ${DEFAULT-VALUE}).")
  private String encoding;

  ImportValveCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    NewFolder.check(folder);
    ValveImport imported = read();
    Map<ImportDiagnostic.Kind, Integer> counts = new EnumMap<>(ImportDiagnostic.Kind.class);
    for (ImportDiagnostic diagnostic : imported.diagnostics()) {
      if (counts.merge(diagnostic.kind(), 1, Integer::sum) <= MOST_SHOWN) {
        console.tell(worded(diagnostic));
      }
    }
    if (imported.origins().isEmpty()) {
      throw new CommandFailure(
          CommandFailure.CONTENT,
          imported.files().isEmpty()
              ? "nothing was written"
              : entry + " leads to no rule that could be imported, so nothing was written");
    }
    Map<String, String> files = new TreeMap<>(imported.files());
    if (!counts.isEmpty()) {
      files.put(
          LOG,
          imported.diagnostics().stream()
              .map(diagnostic -> worded(diagnostic) + "\n")
              .collect(joining()));
    }
    NewFolder.write(folder, files);
    console.println(
        "wrote "
            + CountFormat.count(imported.rules(), "rule")
            + " to "
            + CountFormat.count(imported.files().size(), "file")
            + " in "
            + folder);
    counts.forEach(
        (kind, count) ->
            console.println(String.format(Locale.ROOT, "  %s: %,d", kind.summary(), count)));
    if (!counts.isEmpty()) {
      console.println(folder.resolve(LOG) + " lists each of those, with its file and line");
    }
  }

  private ValveImport read() {
    try {
      return ValveImport.of(entry, charset());
    } catch (IOException e) {
      throw CommandFailure.reading(entry, e);
    }
  }

  private Charset charset() {
    try {
      return Charset.forName(encoding);
    } catch (IllegalArgumentException e) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          "there is no encoding called `" + encoding + "`; try windows-1252, utf-8 or utf-16");
    }
  }

  private static String worded(ImportDiagnostic diagnostic) {
    return TextReport.printable(
        diagnostic.position()
            + (diagnostic.kind().isError() ? ": error: " : ": warning: ")
            + diagnostic.message());
  }
}
