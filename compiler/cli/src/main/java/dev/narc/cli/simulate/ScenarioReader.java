package dev.narc.cli.simulate;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.syntax.SourceBytesChecker;
import dev.narc.driver.Command;
import dev.narc.runtime.core.table.Layout;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a scenario. It takes {@code every 30s:} off a line, and the compiler reads the rest. */
public final class ScenarioReader {
  private static final long SHORTEST_PERIOD = 100;

  private static final Pattern RECURS = Pattern.compile("(?iU)\\s*+(about\\s++)?every\\b");
  private static final Pattern SKIPPED = Pattern.compile("(?sU)\\s*+(//.*)?");
  private static final Pattern COMMENT = Pattern.compile("(?sU)\\s//[^\"]*+$");

  /**
   * The commands that a scenario may not use. They would touch the disk, the dice or the hours that
   * are counted, print to nobody, or remove what later lines name.
   */
  private static final Set<Class<?>> UNPLAYABLE =
      Set.of(
          Command.Save.class,
          Command.Load.class,
          Command.Reload.class,
          Command.Language.class,
          Command.Seed.class,
          Command.Skip.class,
          Command.Remove.class,
          Command.Why.class,
          Command.Print.class,
          Command.Peek.class,
          Command.Show.class,
          Command.Chart.class,
          Command.Wants.class);

  /**
   * The commands that make something. Later lines use its name, so they must be the same in every
   * playthrough.
   */
  private static final Set<Class<?>> CREATING =
      Set.of(Command.Actor.class, Command.Place.class, Command.Point.class, Command.Route.class);

  private final ScenarioCompiler compiler;

  private ScenarioReader(Layout layout) {
    this.compiler = new ScenarioCompiler(layout);
  }

  /** Reads a writer's file, or throws a {@link ScenarioException} at its first mistake. */
  public static Scenario read(SourceFile file, Layout layout) {
    Diagnostics diagnostics = new Diagnostics();
    if (!SourceBytesChecker.check(file, diagnostics)) {
      throw new ScenarioException(file, diagnostics);
    }
    Scenario scenario = read(file, layout, List.of("The game does what " + file.name() + " says."));
    if (scenario.steps.isEmpty()) {
      throw new ScenarioException(
          file.firstLine(), "there are no commands, so nothing would happen");
    }
    return scenario;
  }

  static Scenario read(SourceFile file, Layout layout, List<String> assumptions) {
    ScenarioReader reader = new ScenarioReader(layout);
    List<Scenario.Step> steps =
        file.lines()
            .filter(line -> !SKIPPED.matcher(line.text()).matches())
            .map(reader::step)
            .toList();
    return new Scenario(steps, assumptions, reader.compiler);
  }

  private Scenario.Step step(SourceLine line) {
    String text = COMMENT.matcher(line.text()).replaceFirst("");
    Matcher recurs = RECURS.matcher(text);
    if (!recurs.lookingAt()) {
      return checked(new Scenario.Step(line, CommandTemplate.of(text, line), 0, false));
    }
    int colon = text.indexOf(':');
    if (colon < 0) {
      throw new ScenarioException(
          line, "a colon must follow the time, as in `every 30s: say finn hello`");
    }
    String time = text.substring(recurs.end(), colon).strip();
    long period = period(time, compiler, cause -> new ScenarioException(line, cause));
    // Spaces stand in for what was taken off, so that a mistake keeps its column.
    String command = " ".repeat(colon + 1) + text.substring(colon + 1);
    return checked(
        new Scenario.Step(
            line, CommandTemplate.of(command, line), period, recurs.group(1) != null));
  }

  static long period(
      String time, ScenarioCompiler compiler, Function<String, ScenarioException> refusal) {
    long period =
        compiler
            .millis(time)
            .orElseThrow(
                () ->
                    refusal.apply("`" + time + "` is no duration; " + Hint.DURATION.with().text()));
    if (period < SHORTEST_PERIOD) {
      throw refusal.apply("nothing may recur more often than every " + SHORTEST_PERIOD + "ms");
    }
    return period;
  }

  private Scenario.Step checked(Scenario.Step step) {
    step.command().samples().forEach(text -> check(step, compiler.compile(text, step.line())));
    return step;
  }

  private static void check(Scenario.Step step, Command command) {
    boolean recurs = step.period() > 0;
    if (UNPLAYABLE.contains(command.getClass())) {
      throw new ScenarioException(step.line(), "this command is only for the REPL");
    } else if (command instanceof Command.WaitForQuiet) {
      throw new ScenarioException(
          step.line(), "in a scenario `wait` needs a duration, as in `wait 10min`");
    } else if (command instanceof Command.Wait && recurs) {
      throw new ScenarioException(step.line(), "`wait` cannot recur; give it a line of its own");
    } else if (CREATING.contains(command.getClass()) && (recurs || step.command().varies())) {
      throw new ScenarioException(
          step.line(),
          "a command that makes something cannot recur or have alternatives; `tag` and `put` can");
    }
  }
}
