package dev.narc.cli.simulate;

import dev.narc.cli.console.Console;
import dev.narc.compiler.ir.Project;
import dev.narc.runtime.core.table.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Plays a scenario {@code runs} times, for {@code hours} each. Making one that is too large throws
 * a {@link ScenarioException}.
 */
public record Simulation(double hours, int runs, long seed) {
  static final int MOST_HOURS = 1_000;
  private static final int MOST_RUNS = 1_000;
  private static final int MOST_HOURS_IN_ALL = 10_000;
  private static final int MOST_COMMANDS = 20_000_000;

  public Simulation {
    if (!(hours >= 0.01 && hours <= MOST_HOURS)) {
      throw new ScenarioException(
          "--hours must be from 0.01 to " + FigureFormat.number(MOST_HOURS));
    } else if (runs < 1 || runs > MOST_RUNS) {
      throw new ScenarioException("--runs must be from 1 to " + FigureFormat.number(MOST_RUNS));
    } else if (hours * runs > MOST_HOURS_IN_ALL) {
      throw new ScenarioException(
          "--hours times --runs must be at most " + FigureFormat.number(MOST_HOURS_IN_ALL));
    }
  }

  public Forecast run(Project project, Layout layout, Scenario scenario, Console console) {
    long length = Math.round(hours * 60 * FigureFormat.MINUTE);
    double commands = scenario.commandsIn(length) * runs;
    if (commands > MOST_COMMANDS) {
      throw new ScenarioException(
          ("that would be " + FigureFormat.number(commands) + " events, and the limit is ")
              + (FigureFormat.number(MOST_COMMANDS) + "; ask for fewer hours, runs or events"));
    }
    LineCatalogue catalogue = new LineCatalogue(project);
    PlaythroughTotals total = new PlaythroughTotals(catalogue.entries.size());
    StoryCatalogue story = new StoryCatalogue(project);
    long answerPeriod = RandomPlayer.period(project, layout);
    Random seeds = new Random(seed);
    try (ProgressDisplay progress = new ProgressDisplay(console, length * runs)) {
      Stream.generate(seeds::nextLong).limit(runs).toList().parallelStream()
          .map(
              each ->
                  new Playthrough(
                          layout, catalogue, story, scenario, answerPeriod, length, each, progress)
                      .play())
          .forEach(total::add);
    }
    List<String> assumptions = new ArrayList<>(scenario.assumptions);
    if (answerPeriod > 0) {
      assumptions.add("The player picks and replies at random, within 5 seconds.");
    }
    if (RandomPlayer.hasDeadlines(project)) {
      assumptions.add("At a menu with a deadline, silence is as likely as any one reply.");
    }
    return new ForecastBuilder(hours, runs, catalogue, story, total)
        .forecast(seed, List.of(), assumptions);
  }
}
