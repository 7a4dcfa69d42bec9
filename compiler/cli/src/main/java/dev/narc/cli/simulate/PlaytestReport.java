package dev.narc.cli.simulate;

import dev.narc.cli.console.Console;
import dev.narc.cli.replay.Edition;
import dev.narc.cli.replay.Playtest;
import dev.narc.cli.replay.PlaytestTime;
import dev.narc.cli.replay.Replay;
import dev.narc.cli.replay.ReplayListener;
import dev.narc.compiler.ir.Project;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.core.table.Layout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Makes of real playtests what a {@link Simulation} makes of a scenario. Each counts as a
 * playthrough.
 */
public record PlaytestReport(Project project, Edition edition, List<Playtest> playtests) {
  /** Counts one playtest, across all the worlds that it had. */
  private static final class Counter extends PlaythroughRecorder implements ReplayListener {
    private final String name;
    private final StoryRecorder story;
    private final Set<String> warnings = new LinkedHashSet<>();

    Counter(
        String name, Layout layout, LineCatalogue catalogue, StoryRecorder story, long longest) {
      super(layout, catalogue, story, longest);
      this.name = name;
      this.story = story;
    }

    @Override
    public void worldChanged(Replay replay) {
      story.follow(new Inspector(replay.world()).parts().state(), replay::played);
    }

    @Override
    public void ending(Replay replay) {
      story.lookForSilentBranches();
    }

    @Override
    public void warned(long time, String warning) {
      warnings.add(name + " at " + PlaytestTime.of(time) + ": " + warning + ".");
    }
  }

  private static final int WARNINGS_FOR_EACH = 3;

  public Forecast run(Console console) {
    Playtest longest =
        playtests.stream().max(Comparator.comparingLong(Playtest::length)).orElseThrow();
    double hours = longest.length() / (60.0 * FigureFormat.MINUTE);
    if (hours > Simulation.MOST_HOURS) {
      throw new ScenarioException(
          longest.name()
              + " is past the limit of "
              + FigureFormat.number(Simulation.MOST_HOURS)
              + " hours");
    }
    LineCatalogue catalogue = new LineCatalogue(project);
    StoryCatalogue story = new StoryCatalogue(project);
    PlaythroughTotals total = new PlaythroughTotals(catalogue.entries.size());
    List<String> warnings = new ArrayList<>();
    try (ProgressDisplay progress =
        new ProgressDisplay(
            console, Math.max(1, playtests.stream().mapToLong(Playtest::length).sum()))) {
      for (Playtest playtest : playtests) {
        Counter counter =
            new Counter(
                playtest.name(),
                edition.layout(),
                catalogue,
                new StoryRecorder(story),
                Math.max(1, longest.length()));
        play(playtest, counter, progress);
        total.add(counter.finish(playtest.length()));
        counter.warnings.stream().limit(WARNINGS_FOR_EACH).forEach(warnings::add);
      }
    }
    List<String> names = playtests.stream().map(Playtest::name).toList();
    return new ForecastBuilder(hours, playtests.size(), catalogue, story, total)
        .forecast(0, names, warnings);
  }

  private void play(Playtest playtest, Counter counter, ProgressDisplay progress) {
    Replay replay = new Replay(playtest, edition, counter);
    for (long time = 0; time < playtest.length(); time += FigureFormat.MINUTE) {
      replay.playUntil(time);
      counter.nextCommand();
      progress.advance(Math.min(FigureFormat.MINUTE, playtest.length() - time));
    }
    replay.playToEnd();
  }
}
