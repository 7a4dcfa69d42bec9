package dev.narc.cli;

import dev.narc.cli.console.Console;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.translation.Packing;
import java.io.IOException;
import java.nio.file.Files;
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

  @Parameters(paramLabel = "SRC", description = Projects.SOURCE)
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
      paramLabel = LanguageFiles.LABEL,
      description =
          "Also build a language pack from a .po, .xlf or .csv, by default the project's own that is named for it. Repeat it for more.")
  private List<String> languageOptions = new ArrayList<>();

  @Mixin private Reporting reporting;
  @Mixin private Allowances allowances;

  CompileCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    String target = (Files.isRegularFile(output) ? output.toRealPath() : output).toString();
    if (Projects.isSourceName(target)) {
      throw new Failure(
          Failure.USAGE, "will not write tables to " + target + "; name a .narc file");
    }
    LanguageFiles languages =
        new LanguageFiles(source, languageOptions, allowances.faults(), console);
    List<Object> built = watch ? Projects.fingerprint(source) : List.of();
    boolean succeeded = build(languages);
    while (watch) {
      console.tell(succeeded ? "narc: wrote " + output + "; watching" : "narc: watching");
      built = awaitChange(built, languages);
      succeeded = rebuild(languages);
    }
    return succeeded ? 0 : Failure.CONTENT;
  }

  private boolean build(LanguageFiles languages) throws IOException {
    Compilation compilation = Projects.compile(source, allowances.faults());
    Map<String, Packing> packings = new LinkedHashMap<>();
    compilation
        .project()
        .ifPresent(
            project ->
                languages
                    .asked()
                    .forEach(code -> packings.put(code, languages.build(project, code))));
    List<Diagnostic> diagnostics = new ArrayList<>(compilation.diagnostics());
    packings.values().forEach(packing -> diagnostics.addAll(packing.diagnostics()));

    boolean passes = reporting.report(diagnostics, console);
    if (passes) {
      AtomicFile.write(output, compilation.tables(strip).orElseThrow());
      packings.forEach(this::write);
    }
    return passes;
  }

  private void write(String code, Packing packing) {
    AtomicFile.write(LanguageFiles.packBeside(output, code), packing.pack().orElseThrow().write());
    if (packing.translated() < packing.wanted() && reporting.isForPeople()) {
      console.tell(
          "narc: "
              + code
              + " has "
              + packing.translated()
              + " of "
              + Words.count(packing.wanted(), "line")
              + (packing.held() == 0 ? "" : ", and " + packing.held() + " more to review"));
    }
  }

  /** A file may vanish or be locked for a moment while an editor saves it. */
  private boolean rebuild(LanguageFiles languages) throws IOException {
    try {
      return build(languages);
    } catch (Failure failure) {
      console.tell("narc: " + failure.getMessage());
      return false;
    }
  }

  /** Polling also works on shared drives and in containers, where file events do not arrive. */
  private List<Object> awaitChange(List<Object> known, LanguageFiles languages)
      throws InterruptedException {
    List<Object> current = known;
    while (current.equals(known) && !languages.takeChange()) {
      Thread.sleep(POLL_MILLIS);
      current = Projects.fingerprint(source);
    }
    return current;
  }
}
