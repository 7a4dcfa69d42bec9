package dev.narc.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.console.TextReport;
import dev.narc.cli.files.FileKind;
import dev.narc.cli.files.OutputFile;
import dev.narc.cli.project.DiskWorkspace;
import dev.narc.cli.project.ProjectLanguages;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.cli.repl.PipedRepl;
import dev.narc.cli.repl.TerminalRepl;
import dev.narc.cli.replay.BranchFinder;
import dev.narc.cli.replay.Differences;
import dev.narc.cli.replay.Edition;
import dev.narc.cli.replay.Excerpt;
import dev.narc.cli.replay.Playtest;
import dev.narc.cli.replay.PlaytestTime;
import dev.narc.cli.replay.Replay;
import dev.narc.cli.replay.ReplayInSession;
import dev.narc.cli.replay.ReplayListener;
import dev.narc.cli.replay.WhyNot;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.session.PackSource;
import dev.narc.compiler.session.ReplSession;
import dev.narc.driver.Driver;
import dev.narc.driver.OutputLine;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.languages.PackFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "replay",
    description = "Play a recorded playtest again, and ask why things were or were not said.",
    footer = {
      "  narc replay dialogue evening.rec",
      "  narc replay dialogue evening.rec --why-not mara_confesses",
      "  narc replay dialogue evening.rec --at 12min",
      "  narc replay dialogue evening.rec --against shipped.narc",
      "  narc replay dialogue evening.rec --from 12:00 --to 13:30 --save-test dialogue/confession.play"
    })
final class ReplayCommand implements Callable<Integer> {
  /** How much of what led up to the moment is shown when the REPL opens. */
  private static final int LINES_BEFORE_REPL = 10;

  private final Console console;

  @Parameters(index = "0", paramLabel = "SRC", description = ProjectLoader.SOURCE_OR_TABLES)
  private Path source;

  @Parameters(index = "1", paramLabel = "FILE", description = "What the game recorded.")
  private Path file;

  @Option(
      names = "--at",
      paramLabel = "TIME",
      description = "Open the REPL at a moment, such as 12min or 12:03.5.")
  private @Nullable String at;

  @Option(
      names = "--why-not",
      paramLabel = "ID",
      description =
          "Tell what kept a branch out each time. Give its id, or its place such as bye.txt:7.")
  private @Nullable String whyNot;

  @Option(
      names = "--against",
      paramLabel = "TABLES",
      description =
          "Show only what SRC says differently from the tables that the game had. Repeat it if the game had several.")
  private List<Path> against = new ArrayList<>();

  @Option(
      names = "--save-test",
      paramLabel = "FILE",
      description =
          "Write a .play that expects these lines, and beside it the .rec that it replays.")
  private @Nullable Path test;

  @Option(
      names = "--from",
      paramLabel = "TIME",
      description = "Where the transcript or the test begins.")
  private @Nullable String from;

  @Option(names = "--to", paramLabel = "TIME", description = "Where it ends.")
  private @Nullable String to;

  @Option(
      names = "--lang",
      paramLabel = ProjectLanguages.LABEL,
      description = "Show a translation where the game spoke it. Repeat it for more.")
  private List<String> languageOptions = new ArrayList<>();

  @Mixin private AllowOption allow;

  ReplayCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    checkUsage();
    ProjectLanguages languages = new ProjectLanguages(source, languageOptions, allow.faults());
    DiskWorkspace workspace = new DiskWorkspace(source, allow.faults(), languages);
    Edition edition = open(source);
    Playtest playtest = Playtest.read(file);
    Function<String, List<PackFile>> packs = packs(languages);
    Layout layout = edition.layout();
    if (!against.isEmpty()) {
      List<Edition> shipped = against.stream().map(this::open).toList();
      return Differences.print(playtest, shipped, edition, packs, console)
          ? CommandFailure.CONTENT
          : 0;
    }
    Function<ReplayListener, Replay> replayFor =
        listener -> new Replay(playtest, List.of(edition), packs, listener);
    if (at != null) {
      Driver driver = new Driver(layout, 0);
      takeOver(driver, replayFor, moment("--at", at, playtest, layout));
      return openRepl(new ReplSession(driver, workspace, languages));
    } else if (whyNot != null) {
      WhyNot reasons = new WhyNot(layout, BranchFinder.find(layout, whyNot), console::println);
      Replay replay = replayFor.apply(reasons);
      replay.playToEnd();
      reasons.conclude();
      return judge(replay);
    }
    long start = from == null ? 0 : moment("--from", from, playtest, layout);
    long end = to == null ? Long.MAX_VALUE : millis("--to", to, layout);
    if (end < start) {
      throw new CommandFailure(CommandFailure.USAGE, "--to comes before --from");
    } else if (test != null) {
      saveTest(test, playtest, edition, start, end);
      return 0;
    }
    Replay replay = replayFor.apply(printer(start, console::println, console::println));
    replay.playUntil(end);
    return judge(replay);
  }

  private void checkUsage() {
    boolean isWhole = at != null || whyNot != null || !against.isEmpty();
    if (Stream.of(at != null, whyNot != null, !against.isEmpty(), test != null)
            .filter(given -> given)
            .count()
        > 1) {
      throw new CommandFailure(
          CommandFailure.USAGE, "give only one of --at, --why-not, --against and --save-test");
    } else if (isWhole && (from != null || to != null)) {
      throw new CommandFailure(
          CommandFailure.USAGE, "--from and --to go only with a transcript or --save-test");
    } else if (Files.isRegularFile(source) && Playtest.isRecording(source)) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          source + " is a recording; name the project first, and then the recording");
    }
  }

  private Edition open(Path project) {
    if (ProjectLoader.isCompiled(project)) {
      return Edition.of(ProjectLoader.load(project).layout());
    }
    Compilation compilation = ProjectLoader.compile(project, allow.faults());
    return Edition.of(TableFile.read(ProjectLoader.build(compilation, console)), compilation);
  }

  private Function<String, List<PackFile>> packs(ProjectLanguages languages) {
    List<PackFile> packs = new ArrayList<>();
    for (String code : languages.asked()) {
      PackSource.Packs serving = languages.serving(code);
      TextReport.print(serving.diagnostics(), console);
      if (serving.hasErrors()) {
        throw new CommandFailure(CommandFailure.CONTENT, "the translation has errors");
      }
      packs.addAll(serving.packs());
    }
    return code -> packs.stream().filter(pack -> pack.language().equals(code)).toList();
  }

  private static long millis(String option, String text, Layout layout) {
    return PlaytestTime.parse(text).stream()
        .boxed()
        .findFirst()
        .or(() -> DurationOption.millis(text, layout))
        .orElseThrow(
            () ->
                new CommandFailure(
                    CommandFailure.USAGE, option + " needs a time, such as 12min, 90s or 12:03.5"));
  }

  private static long moment(String option, String text, Playtest playtest, Layout layout) {
    long moment = millis(option, text, layout);
    if (moment >= playtest.length() + PlaytestTime.GRAIN) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          option
              + " "
              + text
              + " is too late: "
              + playtest.name()
              + " ends at "
              + PlaytestTime.of(playtest.length()));
    }
    return moment;
  }

  /** Returns a listener that words what is shown from a time on, and every warning. */
  private static ReplayListener printer(
      long start, Consumer<String> lines, Consumer<String> warnings) {
    return new ReplayListener() {
      @Override
      public void printed(long time, OutputLine line) {
        if (time > start - PlaytestTime.GRAIN) {
          lines.accept(PlaytestTime.before(time, line.text()));
        }
      }

      @Override
      public void warned(long time, String warning) {
        warnings.accept(PlaytestTime.before(time, "(warning: " + warning + ")"));
      }
    };
  }

  /**
   * Says whether a replay was what happened, unless that goes without saying, and returns the exit
   * code.
   */
  private int judge(Replay replay) {
    if (replay.hasDeparted()) {
      console.tell(
          "warning: this is not what happened in "
              + file
              + (replay.isEdited()
                  ? "; for that, give the tables that the game had in place of " + source
                  : "; was it recorded by another version of narc?"));
      return CommandFailure.CONTENT;
    } else if (replay.isEdited()) {
      console.tell(
          "warning: the game had other tables than "
              + source
              + ", though every line and event here is as it was");
    }
    return 0;
  }

  private void takeOver(Driver driver, Function<ReplayListener, Replay> replayFor, long moment) {
    Deque<String> latest = new ArrayDeque<>();
    Consumer<String> keep =
        line -> {
          latest.add(line);
          if (latest.size() > LINES_BEFORE_REPL) {
            latest.remove();
          }
        };
    Replay replay = replayFor.apply(printer(0, keep, console::println));
    replay.playUntil(moment);
    latest.forEach(console::println);
    replay.handTo(driver).stream()
        // A menu that is still open is offered again, which need not be shown twice.
        .filter(line -> latest.isEmpty() || !latest.getLast().endsWith(line.text()))
        .forEach(line -> console.println(PlaytestTime.before(moment, line.text())));
    judge(replay);
  }

  private int openRepl(ReplSession session) throws IOException {
    if (!console.interactive()) {
      return PipedRepl.run(session, List.of(), console) ? 0 : CommandFailure.CONTENT;
    }
    console.out().flush();
    TerminalRepl.run(
        session,
        console,
        file + " at " + at + ". Type `why`, `show`, `peek` or `help`.",
        List.of());
    return 0;
  }

  private void saveTest(Path play, Playtest playtest, Edition edition, long start, long end)
      throws IOException {
    OutputFile transcript = OutputFile.claim(play, FileKind.TRANSCRIPT);
    String name = String.valueOf(play.getFileName()).replaceFirst("\\.[^.]*$", "") + ".rec";
    Path beside = play.resolveSibling(name);
    for (Path each : List.of(play, beside)) {
      if (Files.exists(each)) {
        throw new CommandFailure(
            CommandFailure.USAGE, "will not replace " + each + "; give the test another name");
      }
    }
    OutputFile recording = OutputFile.claim(beside, FileKind.RECORDING);
    byte[] excerpt =
        Excerpt.of(playtest, edition, start, end, printer(0, unshown -> {}, console::tell));
    String stretch =
        PlaytestTime.of(start) + " to " + PlaytestTime.of(Math.min(end, playtest.length()));
    String text =
        ReplayInSession.transcript(
            "The game's calls in " + file.getFileName() + ", from " + stretch + ".",
            name,
            excerpt,
            edition.layout());
    recording.write(excerpt);
    transcript.write(text.getBytes(UTF_8));
    console.println("wrote " + play + " and " + beside);
  }
}
