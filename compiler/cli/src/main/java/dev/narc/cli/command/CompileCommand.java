package dev.narc.cli.command;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.console.CountFormat;
import dev.narc.cli.files.FileKind;
import dev.narc.cli.files.OutputFile;
import dev.narc.cli.project.ProjectLanguages;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.translation.PackResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compile",
    description = "Build the tables that a game loads. On any failure the old file stays whole.",
    footer = {
      "  narc compile dialogue -o build/dialogue.narc --strict",
      "  narc compile dialogue -o build/dialogue.narc --lang fr=fr.po --lang pseudo"
    })
final class CompileCommand implements Callable<Integer> {
  private static final long POLL_MILLIS = 250;

  private final Console console;

  @Parameters(paramLabel = "SRC", description = ProjectLoader.SOURCE)
  private Path source;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The .narc file to write.")
  private Path output;

  @Option(names = "--strip", description = "Leave out file names, line numbers and header texts.")
  private boolean strip;

  @Option(
      names = "--watch",
      description = "Build again whenever a source file or a translation changes.")
  private boolean watch;

  @Option(
      names = "--lang",
      paramLabel = ProjectLanguages.LABEL,
      description =
          "Also build a language pack from a translator's file, by default the project's own that is named for it. Repeat it for more.")
  private List<String> languageOptions = new ArrayList<>();

  @Mixin private ReportOptions reportOptions;
  @Mixin private AllowOption allow;

  CompileCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    OutputFile tables = OutputFile.claim(output, FileKind.TABLES);
    ProjectLanguages languages = new ProjectLanguages(source, languageOptions, allow.faults());
    List<Object> built = watch ? ProjectLoader.fingerprint(source) : List.of();
    boolean succeeded = build(tables, languages);
    while (watch) {
      console.tell(succeeded ? "narc: wrote " + output + "; watching" : "narc: watching");
      built = awaitChange(built, languages);
      succeeded = rebuild(tables, languages);
    }
    return succeeded ? 0 : CommandFailure.CONTENT;
  }

  private boolean build(OutputFile tables, ProjectLanguages languages) throws IOException {
    Compilation compilation = ProjectLoader.compile(source, allow.faults());
    Map<String, PackResult> packings = new LinkedHashMap<>();
    compilation
        .project()
        .ifPresent(
            project ->
                languages
                    .asked()
                    .forEach(code -> packings.put(code, languages.build(project, code))));
    List<Diagnostic> diagnostics = new ArrayList<>(compilation.diagnostics());
    packings.values().forEach(packing -> diagnostics.addAll(packing.diagnostics()));

    boolean passes = reportOptions.report(diagnostics, console);
    if (passes) {
      write(tables, compilation.tables(strip).orElseThrow(), packings);
      packings.forEach(this::tellProgress);
    }
    return passes;
  }

  /**
   * Writes the tables and the packs. Every pack is claimed first, so that a refusal does not leave
   * new tables beside old packs.
   */
  private void write(OutputFile tables, byte[] bytes, Map<String, PackResult> packings) {
    Map<OutputFile, byte[]> packs = new LinkedHashMap<>();
    packings.forEach(
        (code, packing) ->
            packs.put(
                OutputFile.claim(ProjectLanguages.packBeside(output, code), FileKind.PACK),
                packing.pack().orElseThrow().write()));
    tables.write(bytes);
    packs.forEach(OutputFile::write);
  }

  private void tellProgress(String code, PackResult packing) {
    if (packing.translated() < packing.wanted() && reportOptions.isForPeople()) {
      console.tell(
          "narc: "
              + code
              + " has "
              + packing.translated()
              + " of "
              + CountFormat.count(packing.wanted(), "line")
              + (packing.held() == 0 ? "" : ", and " + packing.held() + " more to review"));
    }
  }

  /**
   * Builds again, and reports a failure without ending the watch: a file may vanish or be locked
   * for a moment while an editor saves it.
   */
  private boolean rebuild(OutputFile tables, ProjectLanguages languages) throws IOException {
    try {
      return build(tables, languages);
    } catch (CommandFailure failure) {
      console.tell("narc: " + failure.getMessage());
      return false;
    }
  }

  /**
   * Waits until a file changes. It polls, since file events do not arrive on shared drives and in
   * containers.
   */
  private List<Object> awaitChange(List<Object> known, ProjectLanguages languages)
      throws InterruptedException {
    List<Object> current = known;
    while (current.equals(known) && !languages.takeChange()) {
      Thread.sleep(POLL_MILLIS);
      current = ProjectLoader.fingerprint(source);
    }
    return current;
  }
}
