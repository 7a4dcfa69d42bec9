package dev.narc.cli.simulate;

import dev.narc.driver.Witness;
import dev.narc.runtime.social.Volition;
import dev.narc.runtime.speech.Explanation.Outcome;
import dev.narc.runtime.speech.Explanation.Verdict;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Social;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the tally of one playthrough, as a player who hears everything and forgets nothing. */
final class Listener implements Witness {
  /** Each of these stops a branch that otherwise fits, because the writer asked for that. */
  private static final Set<Outcome> DELIBERATE =
      Set.of(Outcome.CHOSEN, Outcome.UNLUCKY, Outcome.CLAIMED);

  /** More than this between two of the game's commands is a loop, and would take hours to play. */
  private static final int MOST_SIGNALS_IN_A_ROW = 50_000;

  private final Layout layout;
  private final Catalogue catalogue;
  private final long length;
  private final Tally tally;

  private @Nullable Entity lastSpeaker;
  private int signalsInARow;
  private long lastEnd;
  private long quietSince;
  private long longestQuiet;

  Listener(Layout layout, Catalogue catalogue, long length) {
    this.layout = layout;
    this.catalogue = catalogue;
    this.length = length;
    this.tally = new Tally(catalogue.entries.size());
  }

  /** Comes before each command, none of which passes more than a minute. */
  void nextCommand() {
    signalsInARow = 0;
  }

  Tally finish() {
    tally.longestQuiets.add(Math.max(longestQuiet, length - quietSince));
    return tally;
  }

  @Override
  public void spoke(long time, Entity speaker, Spoken line, boolean scripted) {
    if (line.text().isBlank()) {
      return;
    }
    for (Spoken.Part part : line.parts()) {
      int entry = catalogue.find(part.id());
      if (entry >= 0) {
        hear(time, speaker, entry);
      }
    }
    longestQuiet = Math.max(longestQuiet, time - quietSince);
    quietSince = Math.max(quietSince, time + line.millis());
    if (scripted) {
      if (lastSpeaker != null && lastSpeaker != speaker && time == lastEnd) {
        meet(speaker, lastSpeaker, Tally.Contact.ANSWER);
      }
      lastSpeaker = speaker;
      lastEnd = time + line.millis();
    }
  }

  private void hear(long time, Entity speaker, int entry) {
    boolean repeat = tally.heard[entry]++ > 0;
    tally.reached[entry] = 1;
    if (repeat && tally.firstRepeats.isEmpty()) {
      tally.firstRepeats.add(time);
    }
    List<Counts> all = countsOf(catalogue.entries.get(entry).topic(), speaker);
    all.add(tally.periods.get((int) (Math.max(0, time - 1) * Tally.PERIODS / length)));
    for (Counts counts : all) {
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
      throw new Refusal(
          Objects.requireNonNull(layout.sources()).position(verdicts.get(0).branch()),
          ("`" + name + "` went past the limit of " + Figures.number(MOST_SIGNALS_IN_A_ROW))
              + " signals in a minute; does it raise itself?");
    }
    // Nobody expects a line for a built-in signal, or for one that has only consequences.
    if (!layout.index().isEmpty(event) && !Needs.BUILT_IN.contains(name)) {
      count(event, actor, verdicts, verdicts.stream().anyMatch(this::isAnswer));
    }
  }

  private boolean isAnswer(Verdict verdict) {
    return verdict.outcome() == Outcome.CHOSEN
        && !layout.scripts().of(verdict.branch()).manner().silent();
  }

  private void count(int event, @Nullable Entity actor, List<Verdict> verdicts, boolean answered) {
    // Every scene has a cooldown, so a point that waits for one has simply run out.
    boolean isPoint = layout.points().kindOf(event) != null;
    boolean deliberate =
        verdicts.stream()
            .map(Verdict::outcome)
            .anyMatch(each -> each == Outcome.COOLING_DOWN ? !isPoint : DELIBERATE.contains(each));
    for (Counts counts : countsOf(layout.names().events().get(event).name(), actor)) {
      counts.asked++;
      counts.heldBack += !answered && deliberate ? 1 : 0;
      counts.nothingFits += !answered && !deliberate ? 1 : 0;
    }
  }

  private List<Counts> countsOf(String topic, @Nullable Entity speaker) {
    List<Counts> all = new ArrayList<>(List.of(tally.topic(topic)));
    if (speaker != null) {
      all.add(tally.cell(new Tally.Cell(topic, Forecast.Cell.SPEAKER, speaker.name())));
      List<Declarations.Tag> known = layout.names().tags();
      for (int number : speaker.tags()) {
        if (number < known.size()) {
          Declarations.Tag tag = known.get(number);
          String group = tag.trait().isEmpty() ? Forecast.Cell.LOOSE : tag.trait();
          all.add(tally.cell(new Tally.Cell(topic, group, tag.name())));
        }
      }
    }
    return all;
  }

  @Override
  public void began(Volition volition, int outcome) {
    String kind = outcome < 0 ? Tally.Contact.UNDECIDED : Social.OUTCOMES.get(outcome);
    meet(volition.me(), volition.you(), kind);
    tally.topic(layout.names().events().get(volition.exchange().event()).name()).asked++;
  }

  private void meet(Entity from, Entity to, String kind) {
    tally.contacts.merge(new Tally.Contact(from.name(), to.name(), kind), 1L, Long::sum);
  }

  @Override
  public void troubled(String problem) {
    tally.report(problem);
  }
}
