package dev.narc.cli.simulate;

import dev.narc.cli.console.Console;
import dev.narc.compiler.ir.Project;
import dev.narc.runtime.table.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** So many playthroughs of so many hours. Making one that is too large throws a {@link Refusal}. */
public record Simulation(double hours, int runs, long seed) {
  private static final int MOST_HOURS = 1_000;
  private static final int MOST_RUNS = 1_000;
  private static final int MOST_HOURS_IN_ALL = 10_000;
  private static final int MOST_COMMANDS = 20_000_000;

  public Simulation {
    if (!(hours >= 0.01 && hours <= MOST_HOURS)) {
      throw new Refusal("--hours must be from 0.01 to " + Figures.number(MOST_HOURS));
    } else if (runs < 1 || runs > MOST_RUNS) {
      throw new Refusal("--runs must be from 1 to " + Figures.number(MOST_RUNS));
    } else if (hours * runs > MOST_HOURS_IN_ALL) {
      throw new Refusal(
          "--hours times --runs must be at most " + Figures.number(MOST_HOURS_IN_ALL));
    }
  }

  public Forecast run(Project project, Layout layout, Scenario scenario, Console console) {
    long length = Math.round(hours * 60 * Figures.MINUTE);
    double commands = scenario.commandsIn(length) * runs;
    if (commands > MOST_COMMANDS) {
      throw new Refusal(
          ("that would be " + Figures.number(commands) + " events, and the limit is ")
              + (Figures.number(MOST_COMMANDS) + "; ask for fewer hours, runs or events"));
    }
    Catalogue catalogue = new Catalogue(project);
    Tally total = new Tally(catalogue.entries.size());
    Random seeds = new Random(seed);
    try (Progress progress = new Progress(console, length * runs)) {
      Stream.generate(seeds::nextLong).limit(runs).toList().parallelStream()
          .map(each -> new Playthrough(layout, catalogue, scenario, length, each, progress).play())
          .forEach(total::add);
    }
    List<String> assumptions = new ArrayList<>(scenario.assumptions);
    if (Playthrough.asksThePlayer(layout)) {
      assumptions.add("The player picks and replies at random, within 5 seconds.");
    }
    return new Forecaster(this, catalogue, total).forecast(assumptions);
  }
}
