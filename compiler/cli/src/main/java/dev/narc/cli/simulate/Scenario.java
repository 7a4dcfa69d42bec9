package dev.narc.cli.simulate;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.source.SourceLine;
import dev.narc.driver.Command;
import java.util.List;
import java.util.Random;

/** What the game does in a playthrough: commands of the REPL, some of which recur. */
public final class Scenario {
  final List<Step> steps;
  final List<String> assumptions;
  private final ScenarioCompiler compiler;

  /**
   * One line of a scenario.
   *
   * @param period the milliseconds between its recurrences, or 0 if it runs once
   * @param irregular whether the period is only an average
   */
  record Step(SourceLine line, CommandTemplate command, long period, boolean irregular) {}

  Scenario(List<Step> steps, List<String> assumptions, ScenarioCompiler compiler) {
    this.steps = steps;
    this.assumptions = assumptions;
    this.compiler = compiler;
  }

  public List<Diagnostic> warnings() {
    return compiler.warnings();
  }

  Command draw(Step step, Random dice) {
    return compiler.compile(step.command.draw(dice), step.line);
  }

  /** Returns about how many commands a playthrough of that length runs, at most. */
  double commandsIn(long millis) {
    return steps.stream()
        .mapToDouble(step -> step.period == 0 ? 1 : (double) millis / step.period)
        .sum();
  }
}
