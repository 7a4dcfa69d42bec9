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
  private final Commands commands;

  /**
   * One line.
   *
   * @param period the milliseconds between its recurrences, or 0 if it runs once
   * @param irregular whether that is only the average
   */
  record Step(SourceLine line, Template command, long period, boolean irregular) {}

  Scenario(List<Step> steps, List<String> assumptions, Commands commands) {
    this.steps = steps;
    this.assumptions = assumptions;
    this.commands = commands;
  }

  public List<Diagnostic> warnings() {
    return commands.warnings();
  }

  Command draw(Step step, Random dice) {
    return commands.compile(step.command.draw(dice), step.line);
  }

  /** Returns about how many commands a playthrough of that length runs, at most. */
  double commandsIn(long millis) {
    return steps.stream()
        .mapToDouble(step -> step.period == 0 ? 1 : (double) millis / step.period)
        .sum();
  }
}
