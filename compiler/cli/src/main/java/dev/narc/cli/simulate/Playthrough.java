package dev.narc.cli.simulate;

import dev.narc.driver.Command;
import dev.narc.driver.Driver;
import dev.narc.driver.Output;
import dev.narc.runtime.script.Task;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Social;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;

/** Plays a scenario once, from one seed, and plays the player too. */
final class Playthrough {
  /** How often the player looks for something to answer. */
  private static final long THOUGHT = 5_000;

  private final Scenario scenario;
  private final long length;
  private final Random dice;
  private final Listener listener;
  private final Driver driver;
  private final Progress progress;
  private final Queue<Due> agenda =
      new PriorityQueue<>(Comparator.comparingLong(Due::time).thenComparingInt(Due::line));

  /** Something that recurs. Its line orders those that come at the same moment. */
  private record Due(long time, int line, Runnable work) {}

  Playthrough(
      Layout layout,
      Catalogue catalogue,
      Scenario scenario,
      long length,
      long seed,
      Progress progress) {
    this.scenario = scenario;
    this.length = length;
    this.progress = progress;
    // Java specifies this generator, so a seed means the same under every JDK.
    this.dice = new Random(seed);
    this.listener = new Listener(layout, catalogue, length);
    this.driver = new Driver(layout, dice.nextLong(), listener);
    if (asksThePlayer(layout)) {
      think();
    }
  }

  static boolean asksThePlayer(Layout layout) {
    return !layout.talks().talks().isEmpty() || !layout.social().exchanges().isEmpty();
  }

  Tally play() {
    driver.settle();
    for (Scenario.Step step : scenario.steps) {
      if (step.period() > 0) {
        schedule(step);
        continue;
      }
      Command command = scenario.draw(step, dice);
      if (!(command instanceof Command.Wait wait)) {
        run(step, command);
      } else if (wait.millis() <= length - driver.now()) {
        playUntil(driver.now() + wait.millis());
      } else {
        break;
      }
    }
    playUntil(length);
    return listener.finish();
  }

  /** Exponential gaps are those of something that is as likely at one moment as at any other. */
  private void schedule(Scenario.Step step) {
    double periods = step.irregular() ? -StrictMath.log(1 - dice.nextDouble()) : 1;
    Runnable work =
        () -> {
          run(step, scenario.draw(step, dice));
          schedule(step);
        };
    long time = driver.now() + Math.max(1, Math.round(periods * step.period()));
    agenda.add(new Due(time, step.line().number(), work));
  }

  private void think() {
    driver.prompts().forEach(prompt -> driver.run(answer(prompt)));
    agenda.add(new Due(driver.now() + THOUGHT, Integer.MAX_VALUE, this::think));
  }

  private Command answer(Task.Prompt prompt) {
    return prompt.purpose() == Task.Prompt.Purpose.REPLY
        ? new Command.Reply(dice.nextInt(Social.OUTCOMES.size()))
        : new Command.Pick(prompt.picks().stream().map(p -> 1 + dice.nextInt(p.size())).toList());
  }

  private void playUntil(long end) {
    while (!agenda.isEmpty() && agenda.element().time <= end) {
      Due due = agenda.remove();
      waitUntil(due.time);
      due.work.run();
    }
    waitUntil(end);
  }

  /** The driver keeps all that one command prints, so a long wait is made of short ones. */
  private void waitUntil(long time) {
    for (long now; (now = driver.now()) < time; ) {
      listener.nextCommand();
      driver.run(new Command.Wait(Math.min(time - now, Figures.MINUTE)));
      progress.advance(driver.now() - now);
    }
  }

  private void run(Scenario.Step step, Command command) {
    listener.nextCommand();
    for (Output output : driver.run(command)) {
      if (output.kind() == Output.Kind.ERROR) {
        listener.troubled(step.line().beginning().position() + " " + output.text());
      }
    }
  }
}
