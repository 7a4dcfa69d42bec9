package dev.narc.cli.command;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.console.CountFormat;
import dev.narc.cli.console.TextReport;
import dev.narc.cli.project.ProjectLanguages;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.session.PackSource;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Concept;
import dev.narc.runtime.Event;
import dev.narc.runtime.LanguagePack;
import dev.narc.runtime.Line;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Roles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "say",
    description = "Hear what a character would say.",
    footer = {
      "  narc say dialogue bye --as sailor,gloomy",
      "  narc say dialogue hello --as mara --to noble -n 10 --every 30s"
    })
public final class SayCommand implements Callable<Integer> {
  private static final int LINES_BETWEEN_CHECKS = 1024;

  private final Console console;

  @Parameters(index = "0", paramLabel = "SRC", description = ProjectLoader.SOURCE_OR_TABLES)
  private Path source;

  @Parameters(index = "1", paramLabel = "CONCEPT", description = "What to say, such as bye.")
  private String concept;

  @Option(
      names = "--as",
      paramLabel = "TAGS",
      description = "The speaker's tags, with commas between. They may name an actor and a place.")
  private List<String> speakerTags = new ArrayList<>();

  @Option(names = "--to", paramLabel = "TAGS", description = "Likewise, for a listener.")
  private @Nullable List<String> listenerTags;

  @Option(names = "-n", paramLabel = "COUNT", description = "How many times to ask (default: 1).")
  private int count = 1;

  @Option(
      names = "--every",
      paramLabel = "TIME",
      description = "Game time between lines, such as 10s (default: 0).")
  private @Nullable String every;

  @Option(names = "--seed", paramLabel = "N", description = "Give the same lines on every run.")
  private long seed = System.nanoTime();

  @Option(
      names = "--lang",
      paramLabel = ProjectLanguages.LABEL,
      description = "Hear a translation, such as fr or pseudo.")
  private @Nullable String language;

  @Mixin private AllowOption allow;

  SayCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    if (count < 0) {
      throw new CommandFailure(CommandFailure.USAGE, "-n must not be negative");
    }
    ProjectLoader.Opened project = ProjectLoader.open(source, allow.faults(), console);
    Declarations names = project.layout().names();
    long pause = every == null ? 0 : millis(every, project.layout());
    World world = World.create(Tables.load(project.bytes()), seed);
    if (language != null) {
      speak(language, world);
    }
    int number = conceptAmong(project.layout());
    Concept asked = world.concept(names.events().get(number).name());
    SayActorFactory actors = new SayActorFactory(world, names, console);
    Actor speaker = actors.actor("someone", speakerTags);
    Actor listener = listenerTags == null ? null : actors.actor("stranger", listenerTags);

    int silences = 0;
    for (int i = 1; i <= count; i++) {
      Line line = world.say(speaker, asked, listener);
      if (line == null) {
        silences++;
      } else {
        console.println(line.text());
      }
      for (Event event; (event = world.poll()) != null; ) {
        if (event.kind() == Event.Kind.PROBLEM) {
          console.tell("narc: " + event.message());
        }
      }
      world.advance(pause);
      if (i % LINES_BETWEEN_CHECKS == 0 && console.out().checkError()) {
        break;
      }
    }
    if (silences > 0) {
      String when =
          count == 1 ? "" : " " + CountFormat.count(silences, "time") + " out of " + count;
      String advice =
          listener == null && namesListener(project.layout(), number)
              ? "some lines need a listener, as with `--to player`"
              : "`why` in `narc repl` gives the reasons";
      console.tell("narc: nothing was said" + when + "; " + advice);
    }
    return 0;
  }

  private void speak(String option, World world) {
    ProjectLanguages files = new ProjectLanguages(source, List.of(option), allow.faults());
    String code = files.asked().get(0);
    PackSource.Packs serving = files.serving(code);
    TextReport.print(serving.diagnostics(), console);
    if (serving.hasErrors()) {
      throw new CommandFailure(
          CommandFailure.CONTENT, ProjectLoader.summary(serving.diagnostics()));
    }
    serving.packs().forEach(pack -> world.addLanguage(LanguagePack.load(pack.write())));
    world.setLanguage(code);
  }

  private static boolean namesListener(Layout layout, int number) {
    return layout.branchesOf(number).stream()
        .anyMatch(branch -> (layout.branches().roles(branch) & Roles.YOU) != 0);
  }

  /** Returns the number of the concept that was asked for. */
  private int conceptAmong(Layout layout) {
    Declarations names = layout.names();
    String key = Name.keyOf(concept).replace(".txt", "").replace(' ', '_');
    List<String> all =
        names.events().stream().limit(names.concepts()).map(Declarations.Event::name).toList();
    if (!all.contains(key)) {
      String hint = all.isEmpty() ? "there are none" : Spelling.amongWords(key, all).text();
      int event = names.events().stream().map(Declarations.Event::name).toList().indexOf(key);
      if (event >= 0) {
        hint =
            layout.isSignal(event)
                ? "that is a signal, so try `signal player " + key + "` in `narc repl`"
                : "that has a script, so play it in `narc repl`";
      }
      throw new CommandFailure(
          CommandFailure.USAGE, "there is no concept called `" + concept + "`; " + hint);
    }
    return all.indexOf(key);
  }

  private static long millis(String duration, Layout layout) {
    return DurationOption.millis(duration, layout)
        .orElseThrow(
            () ->
                new CommandFailure(
                    CommandFailure.USAGE,
                    "--every needs a duration; " + Hint.DURATION.with().text()));
  }
}
