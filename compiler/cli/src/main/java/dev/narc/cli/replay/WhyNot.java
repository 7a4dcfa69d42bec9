package dev.narc.cli.replay;

import dev.narc.cli.console.CountFormat;
import dev.narc.cli.console.TextReport;
import dev.narc.runtime.Line;
import dev.narc.runtime.core.choose.Verdict;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.explain.ChoiceExplainer;
import dev.narc.runtime.explain.CodePrinter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells each time that one branch was judged, and what became of it. */
public final class WhyNot implements ReplayListener {
  private final int branch;
  private final String lineId;
  private final Layout layout;
  private final ChoiceExplainer why;
  private final Consumer<String> out;
  private @Nullable Replay replay;

  private int contests;
  private int wins;
  private boolean wasLineHeard;

  /** The last thing told, which is counted and not told again while it goes on. */
  private String last = "";

  private int repeats;
  private long lastTime;

  public WhyNot(Layout layout, BranchFinder.Found found, Consumer<String> out) {
    this.branch = found.branch();
    this.lineId = found.line();
    this.layout = layout;
    this.why = new ChoiceExplainer(layout, new CodePrinter(layout));
    this.out = out;
  }

  @Override
  public void worldChanged(Replay changed) {
    if (replay == null) {
      out.accept(TextReport.printable("why not " + why.label(branch)));
    }
    replay = changed;
  }

  @Override
  public void judged(String title, List<Verdict> verdicts) {
    for (Verdict verdict : verdicts) {
      if (verdict.branch() == branch) {
        contests++;
        wins += verdict.result().compareTo(Verdict.Result.OFFERED) <= 0 ? 1 : 0;
        tell(title + ": " + reason(verdict, verdicts));
      }
    }
  }

  private String reason(Verdict verdict, List<Verdict> all) {
    String reason = why.reason(verdict, verdict.result() == Verdict.Result.OUTRANKED);
    List<String> guesses = Objects.requireNonNull(replay).guessesIn(reason);
    if (!guesses.isEmpty()) {
      return reason
          + "; but the game was not asked "
          + String.join(" or ", guesses)
          + " just then, so that is a guess";
    }
    return all.stream()
        .filter(
            other ->
                verdict.result() == Verdict.Result.OUTRANKED
                    && other.result().compareTo(Verdict.Result.OFFERED) <= 0
                    && other.result() != Verdict.Result.ALSO)
        .findFirst()
        .map(
            winner ->
                "fits, "
                    + reason
                    + "; but "
                    + why.label(winner.branch())
                    + " "
                    + (winner.result() == Verdict.Result.CHOSEN ? "is " : "")
                    + why.reason(winner, true))
        .orElse(reason);
  }

  @Override
  public void spoke(long time, Entity speaker, Line line, boolean scripted) {
    wasLineHeard |=
        line.id().equals(lineId)
            || line.parts().stream().anyMatch(part -> part.id().equals(lineId));
  }

  @Override
  public void hindered(int hindered, String reason) {
    if (hindered == branch) {
      tell(reason);
    }
  }

  @Override
  public void warned(long time, String warning) {
    endRepeats();
    last = "";
    out.accept(PlaytestTime.before(time, "(warning: " + warning + ")"));
  }

  private void tell(String words) {
    long now = Objects.requireNonNull(replay).now();
    if (words.equals(last)) {
      repeats++;
    } else {
      endRepeats();
      out.accept(PlaytestTime.before(now, words));
    }
    last = words;
    lastTime = now;
  }

  private void endRepeats() {
    if (repeats > 0) {
      out.accept(
          PlaytestTime.before(
              lastTime, "(likewise " + CountFormat.count(repeats, "more time") + " until now)"));
    }
    repeats = 0;
  }

  /** Sums up, once the replay is over. */
  public void conclude() {
    endRepeats();
    out.accept(
        TextReport.printable(
            contests > 0
                ? "It was judged "
                    + CountFormat.count(contests, "time")
                    + ", and won "
                    + (wins == 0 ? "none" : wins)
                    + "."
                : "It was never judged: " + lack() + "."));
    if (wins > 0 && !lineId.isEmpty() && !wasLineHeard) {
      out.accept("That line of it was never heard, though.");
    }
    events(layout.scripts().isScript(branch) ? layout.scripts().root(branch) : branch)
        .mapToObj(event -> UnexplainedChoices.leadingTo(layout, event))
        .flatMap(Optional::stream)
        .findFirst()
        .ifPresent(advice -> out.accept(advice + "."));
  }

  private IntStream events(int competitor) {
    return IntStream.range(0, layout.names().events().size())
        .filter(event -> layout.branchesOf(event).contains(competitor));
  }

  private String lack() {
    int parent = layout.scripts().isScript(branch) ? layout.scripts().parent(branch) : -1;
    if (parent >= 0) {
      return "it follows " + why.label(parent) + ", which never got that far";
    }
    return events(branch)
        .mapToObj(event -> "`" + layout.names().events().get(event).name() + "` never came up")
        .findFirst()
        .orElse("nothing led to it");
  }
}
