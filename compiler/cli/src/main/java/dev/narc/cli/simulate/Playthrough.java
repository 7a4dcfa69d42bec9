package dev.narc.cli.simulate;

import dev.narc.driver.Command;
import dev.narc.driver.Driver;
import dev.narc.driver.OutputLine;
import dev.narc.runtime.core.table.Layout;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;

/** Plays a scenario once, from one seed, and answers for the player at random. */
final class Playthrough {
  private final Scenario scenario;
  private final long length;
  private final Random dice;
  private final PlaythroughRecorder recorder;
  private final Driver driver;
  private final ProgressDisplay progress;
  private final Queue<Due> queue =
      new PriorityQueue<>(Comparator.comparingLong(Due::time).thenComparingInt(Due::line));

  /**
   * Work that is due at a time. Of two that are due together, the one from the earlier line of the
   * scenario goes first.
   */
  private record Due(long time, int line, Runnable work) {}

  Playthrough(
      Layout layout,
      LineCatalogue catalogue,
      StoryCatalogue story,
      Scenario scenario,
      long answerPeriod,
      long length,
      long seed,
      ProgressDisplay progress) {
    this.scenario = scenario;
    this.length = length;
    this.progress = progress;
    // Java specifies this generator, so a seed means the same under every JDK.
    this.dice = new Random(seed);
    StoryRecorder hearings = new StoryRecorder(story);
    this.recorder = new PlaythroughRecorder(layout, catalogue, hearings, length);
    this.driver = new Driver(layout, dice.nextLong(), recorder);
    hearings.follow(driver.parts().state(), time -> time);
    if (answerPeriod > 0) {
      answerEvery(answerPeriod, new RandomPlayer(driver, dice));
    }
  }

  PlaythroughTotals play() {
    driver.drainEvents();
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
    return recorder.finish(length);
  }

  /**
   * Schedules a step's next run. An irregular step has exponential gaps, so that it is as likely at
   * one moment as at any other.
   */
  private void schedule(Scenario.Step step) {
    double periods = step.irregular() ? -StrictMath.log(1 - dice.nextDouble()) : 1;
    Runnable work =
        () -> {
          run(step, scenario.draw(step, dice));
          schedule(step);
        };
    long time = driver.now() + Math.max(1, Math.round(periods * step.period()));
    queue.add(new Due(time, step.line().number(), work));
  }

  private void answerEvery(long period, RandomPlayer player) {
    player.answerAll();
    queue.add(new Due(driver.now() + period, Integer.MAX_VALUE, () -> answerEvery(period, player)));
  }

  private void playUntil(long end) {
    while (!queue.isEmpty() && queue.element().time <= end) {
      Due due = queue.remove();
      waitUntil(due.time);
      due.work.run();
    }
    waitUntil(end);
  }

  /**
   * Lets time pass, a minute at most at once, since the driver keeps in memory all that one command
   * prints.
   */
  private void waitUntil(long time) {
    for (long now; (now = driver.now()) < time; ) {
      recorder.nextCommand();
      driver.run(new Command.Wait(Math.min(time - now, FigureFormat.MINUTE)));
      progress.advance(driver.now() - now);
    }
  }

  private void run(Scenario.Step step, Command command) {
    recorder.nextCommand();
    for (OutputLine output : driver.run(command)) {
      if (output.kind() == OutputLine.Kind.ERROR) {
        recorder.troubled(step.line().beginning().position() + " " + output.text());
      }
    }
  }
}
