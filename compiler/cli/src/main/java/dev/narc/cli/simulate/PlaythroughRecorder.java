package dev.narc.cli.simulate;

import dev.narc.driver.PlayListener;
import dev.narc.runtime.Line;
import dev.narc.runtime.core.choose.Verdict;
import dev.narc.runtime.core.choose.Verdict.Result;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.scenes.PointTable;
import dev.narc.runtime.social.SocialTable;
import dev.narc.runtime.social.Volition;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts what is said in one playthrough, as a player who hears everything and forgets nothing. */
class PlaythroughRecorder implements PlayListener {
  /** The outcomes by which a branch that fits gives no line because the writer asked for that. */
  private static final Set<Result> DELIBERATE =
      Set.of(Result.CHOSEN, Result.UNLUCKY, Result.CLAIMED);

  /**
   * More signals than this between two of the game's commands are a loop, which would take hours to
   * play.
   */
  private static final int MOST_SIGNALS_IN_A_ROW = 50_000;

  private final Layout layout;
  private final LineCatalogue catalogue;
  private final long length;
  private final PlaythroughTotals totals;

  private final StoryRecorder story;
  private @Nullable Entity lastSpeaker;
  private int signalsInARow;
  private long lastEnd;
  private long quietSince;
  private long longestQuiet;

  /** Makes one whose periods divide up a length, which no playthrough is longer than. */
  PlaythroughRecorder(Layout layout, LineCatalogue catalogue, StoryRecorder story, long length) {
    this.story = story;
    this.layout = layout;
    this.catalogue = catalogue;
    this.length = length;
    this.totals = new PlaythroughTotals(catalogue.entries.size());
  }

  /**
   * Resets the count of signals in a row, and looks at what the last command did. Call it before
   * each command, none of which may pass more than a minute.
   */
  void nextCommand() {
    signalsInARow = 0;
    story.lookForSilentBranches();
  }

  PlaythroughTotals finish(long end) {
    story.lookForSilentBranches();
    story.firstHeard.forEach((entry, moment) -> totals.firstHearings(entry).add(moment));
    totals.longestQuiets.add(Math.max(longestQuiet, end - quietSince));
    return totals;
  }

  @Override
  public void spoke(long time, Entity speaker, Line line, boolean scripted) {
    story.heard(line);
    if (line.text().isBlank()) {
      return;
    }
    for (Line.Part part : line.parts()) {
      int entry = catalogue.find(part.id());
      if (entry >= 0) {
        hear(time, speaker, entry);
      }
    }
    longestQuiet = Math.max(longestQuiet, time - quietSince);
    quietSince = Math.max(quietSince, time + line.millis());
    if (scripted) {
      if (lastSpeaker != null && lastSpeaker != speaker && time == lastEnd) {
        meet(speaker, lastSpeaker, PlaythroughTotals.Contact.ANSWER);
      }
      lastSpeaker = speaker;
      lastEnd = time + line.millis();
    }
  }

  private void hear(long time, Entity speaker, int entry) {
    boolean repeat = totals.heard[entry]++ > 0;
    totals.reached[entry] = 1;
    if (repeat && totals.firstRepeats.isEmpty()) {
      totals.firstRepeats.add(time);
    }
    List<TopicCounts> all = countsOf(catalogue.entries.get(entry).topic(), speaker);
    all.add(totals.periods.get((int) (Math.max(0, time - 1) * PlaythroughTotals.PERIODS / length)));
    for (TopicCounts counts : all) {
      counts.heard++;
      counts.repeats += repeat ? 1 : 0;
    }
  }

  @Override
  public void asked(int concept, Entity speaker, List<Verdict> verdicts, boolean hasWords) {
    count(concept, speaker, verdicts, hasWords);
  }

  @Override
  public void sought(int event, @Nullable Entity actor, List<Verdict> verdicts) {
    String name = layout.names().events().get(event).name();
    if (++signalsInARow > MOST_SIGNALS_IN_A_ROW && !verdicts.isEmpty()) {
      throw new ScenarioException(
          Objects.requireNonNull(layout.sources()).position(verdicts.get(0).branch()),
          ("`" + name + "` went past the limit of " + FigureFormat.number(MOST_SIGNALS_IN_A_ROW))
              + " signals in a minute; does it raise itself?");
    }
    // Nobody expects a line for a built-in signal, or for one that has only consequences.
    if (!layout.index().isEmpty(event) && !ExpectedInputs.BUILT_IN.contains(name)) {
      count(event, actor, verdicts, verdicts.stream().anyMatch(this::isAnswer));
    }
  }

  private boolean isAnswer(Verdict verdict) {
    return verdict.result() == Result.OFFERED
        || (verdict.result() == Result.CHOSEN
            && !layout.scripts().of(verdict.branch()).manner().silent());
  }

  private void count(int event, @Nullable Entity actor, List<Verdict> verdicts, boolean answered) {
    // Every scene has a cooldown, so a point that waits for one has simply run out.
    boolean isPoint = PointTable.in(layout).kindOf(event) != null;
    boolean deliberate =
        verdicts.stream()
            .map(Verdict::result)
            .anyMatch(each -> each == Result.COOLING_DOWN ? !isPoint : DELIBERATE.contains(each));
    for (TopicCounts counts : countsOf(layout.names().events().get(event).name(), actor)) {
      counts.asked++;
      counts.heldBack += !answered && deliberate ? 1 : 0;
      counts.nothingFits += !answered && !deliberate ? 1 : 0;
    }
  }

  private List<TopicCounts> countsOf(String topic, @Nullable Entity speaker) {
    List<TopicCounts> all = new ArrayList<>(List.of(totals.topic(topic)));
    if (speaker != null) {
      all.add(
          totals.cell(new PlaythroughTotals.Cell(topic, Forecast.Cell.SPEAKER, speaker.name())));
      List<Declarations.Tag> known = layout.names().tags();
      for (int number : speaker.tags()) {
        if (number < known.size()) {
          Declarations.Tag tag = known.get(number);
          String group = tag.trait().isEmpty() ? Forecast.Cell.LOOSE : tag.trait();
          all.add(totals.cell(new PlaythroughTotals.Cell(topic, group, tag.name())));
        }
      }
    }
    return all;
  }

  @Override
  public void began(Volition volition, int outcome) {
    String kind =
        outcome < 0 ? PlaythroughTotals.Contact.UNDECIDED : SocialTable.OUTCOMES.get(outcome);
    meet(volition.me(), volition.you(), kind);
    totals.topic(layout.names().events().get(volition.exchange().event()).name()).asked++;
  }

  private void meet(Entity from, Entity to, String kind) {
    totals.contacts.merge(
        new PlaythroughTotals.Contact(from.name(), to.name(), kind), 1L, Long::sum);
  }

  @Override
  public void troubled(String problem) {
    totals.report(problem);
  }
}
