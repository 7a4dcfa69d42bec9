package dev.narc.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.console.TextReport;
import dev.narc.cli.files.FileKind;
import dev.narc.cli.files.OutputFile;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.cli.replay.Edition;
import dev.narc.cli.replay.Playtest;
import dev.narc.cli.simulate.AssumedScenario;
import dev.narc.cli.simulate.Forecast;
import dev.narc.cli.simulate.ForecastPage;
import dev.narc.cli.simulate.ForecastPrinter;
import dev.narc.cli.simulate.PlaytestReport;
import dev.narc.cli.simulate.Scenario;
import dev.narc.cli.simulate.ScenarioException;
import dev.narc.cli.simulate.ScenarioReader;
import dev.narc.cli.simulate.Simulation;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "simulate",
    description = "Forecast what a player will hear, and how soon it repeats.",
    footer = {
      "  narc simulate dialogue --html forecast.html",
      "  narc simulate dialogue --as mara --as sailor,gloomy --every hello=30s",
      "  narc simulate dialogue --format scenario > evening.sim",
      "  narc simulate dialogue --scenario evening.sim --hours 10",
      "  narc simulate dialogue --from monday.rec tuesday.rec --html playtests.html"
    })
final class SimulateCommand implements Callable<Integer> {
  private enum Format {
    TEXT,
    JSON,
    SCENARIO
  }

  private final Console console;

  @Parameters(index = "0", paramLabel = "SRC", description = ProjectLoader.SOURCE)
  private Path source;

  @Option(
      names = "--as",
      paramLabel = "TAGS",
      description = "One of the cast: an actor, or tags with commas between. Repeat it for more.")
  private List<String> cast = new ArrayList<>();

  @Option(
      names = "--every",
      paramLabel = "NAME=TIME",
      description = "How often a concept or a signal comes, such as hello=30s. Repeat it for more.")
  private List<String> rates = new ArrayList<>();

  @Option(
      names = "--scenario",
      paramLabel = "FILE",
      description = "A .sim file of what the game does, in place of --as and --every.")
  private @Nullable Path scenarioFile;

  @Option(
      names = "--from",
      paramLabel = "FILE",
      arity = "1..*",
      description = "Report on recorded playtests, in place of made-up ones.")
  private List<Path> playtests = new ArrayList<>();

  @Option(names = "--hours", paramLabel = "N", description = "Of a playthrough (default: 2).")
  private double hours = 2;

  @Option(names = "--runs", paramLabel = "N", description = "How many playthroughs (default: 50).")
  private int runs = 50;

  @Option(names = "--seed", paramLabel = "N", description = "Gives each its dice (default: 0).")
  private long seed;

  @Option(
      names = "--format",
      paramLabel = "text|json|scenario",
      description = "With scenario, prints what would be assumed, as a file to edit.")
  private Format format = Format.TEXT;

  @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with charts.")
  private @Nullable Path page;

  @Mixin private AllowOption allow;
  @Spec private CommandSpec spec;

  SimulateCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    checkUsage();
    try {
      simulate(new Simulation(hours, runs, seed));
      return 0;
    } catch (ScenarioException refusal) {
      TextReport.print(refusal.diagnostics(), console);
      throw new CommandFailure(
          refusal.isOfContent() ? CommandFailure.CONTENT : CommandFailure.USAGE,
          TextReport.printable(String.valueOf(refusal.getMessage())));
    }
  }

  private void checkUsage() {
    boolean makesUp =
        format == Format.SCENARIO
            || Stream.of("--as", "--every", "--scenario", "--hours", "--runs", "--seed")
                .anyMatch(spec.commandLine().getParseResult()::hasMatchedOption);
    if (!playtests.isEmpty() && makesUp) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          "--from reports on what was played, so it goes only with --html and --format json");
    } else if (scenarioFile != null
        && (!cast.isEmpty() || !rates.isEmpty() || format == Format.SCENARIO)) {
      throw new CommandFailure(
          CommandFailure.USAGE, "--scenario cannot go with --as, --every or --format scenario");
    } else if (scenarioFile != null && ProjectLoader.isSourceName(scenarioFile.toString())) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          "a project would read " + scenarioFile + " as its own; end it in .sim");
    } else if (page != null && format == Format.SCENARIO) {
      throw new CommandFailure(
          CommandFailure.USAGE, "--format scenario plays nothing, so there is no --html");
    }
  }

  private void simulate(Simulation simulation) {
    OutputFile pageFile = page == null ? null : OutputFile.claim(page, FileKind.PAGE);
    Compilation compilation = ProjectLoader.compile(source, allow.faults());
    Layout layout = TableFile.read(ProjectLoader.build(compilation, console));
    Project project = compilation.project().orElseThrow();
    if (format == Format.SCENARIO) {
      new AssumedScenario(project, layout, cast, rates).text().lines().forEach(console::println);
      return;
    }
    Forecast forecast =
        playtests.isEmpty()
            ? simulation.run(project, layout, scenario(project, layout), console)
            : new PlaytestReport(
                    project,
                    Edition.of(layout, compilation),
                    playtests.stream().map(Playtest::read).toList())
                .run(console);
    if (format == Format.JSON) {
      console.println(forecast.json());
    } else {
      new ForecastPrinter(console).print(forecast);
    }
    if (pageFile != null) {
      pageFile.write(ForecastPage.of(nameOf(source), forecast).getBytes(UTF_8));
    }
  }

  private Scenario scenario(Project project, Layout layout) {
    return scenarioFile == null
        ? new AssumedScenario(project, layout, cast, rates).scenario()
        : read(scenarioFile, layout);
  }

  private Scenario read(Path file, Layout layout) {
    try (InputStream in = Files.newInputStream(file)) {
      // One byte past the limit is enough to be refused for it.
      byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
      Scenario scenario =
          ScenarioReader.read(new SourceFile(nameOf(file), file.toString(), bytes), layout);
      TextReport.print(scenario.warnings(), console);
      return scenario;
    } catch (IOException e) {
      throw CommandFailure.reading(file, e);
    }
  }

  private static String nameOf(Path path) {
    return Objects.toString(path.toAbsolutePath().normalize().getFileName(), path.toString());
  }
}
