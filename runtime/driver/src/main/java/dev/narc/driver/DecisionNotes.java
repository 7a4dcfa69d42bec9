package dev.narc.driver;

import dev.narc.runtime.core.choose.LineDraft;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.choose.Verdict;
import dev.narc.runtime.core.choose.Verdict.Result;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.SignalQueue.Queued;
import dev.narc.runtime.core.state.SignalQueue.Reach;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.explain.ChoiceExplainer;
import dev.narc.runtime.explain.CodePrinter;
import dev.narc.runtime.explain.ConceptExplainer;
import dev.narc.runtime.explain.ContestExplainer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Words a world's decisions as it makes them: as notes to print, and as reasons for {@code why}.
 */
final class DecisionNotes implements Trace {
  private final WorldView view;
  private final Layout layout;
  private final EventPrinter events;
  private final WhyLog whyLog;
  private final PlayListener listener;
  private final ChoiceExplainer why;
  private final ContestExplainer contests;
  private final ReportNotes reports;
  private final ConceptExplainer concepts = new ConceptExplainer();

  /** The verdicts on all who have been tried for the signal in hand. */
  private final List<Verdict> tried = new ArrayList<>();

  /** The verdicts on the {@code also} branches of the contest in hand. */
  private List<Verdict> also = List.of();

  private int answered;
  private @Nullable Consumer<List<Verdict>> afterNextLine;

  DecisionNotes(
      WorldView view, EventPrinter events, WhyLog whyLog, PlayListener listener, Blocks blocks) {
    this.view = view;
    this.layout = view.layout();
    this.events = events;
    this.whyLog = whyLog;
    this.listener = listener;
    this.why = new ChoiceExplainer(layout, new CodePrinter(layout));
    this.contests = new ContestExplainer(view.parts());
    this.reports = new ReportNotes(view, events, whyLog, listener, why, blocks);
  }

  /** Returns how many branches of responses have run. */
  int answered() {
    return answered;
  }

  /**
   * Hands over the verdicts on the next concept's own branches, as soon as its line is composed.
   */
  void afterNextLine(Consumer<List<Verdict>> taker) {
    afterNextLine = taker;
  }

  @Override
  public void conceptOpened(int concept, int depth) {
    concepts.open(view.parts(), concept, depth);
  }

  @Override
  public void conceptDecided(int winner) {
    concepts.decide(winner);
  }

  @Override
  public void lineComposed(LineDraft said) {
    List<ConceptExplainer.Choice> choices = concepts.take();
    for (ConceptExplainer.Choice choice : choices) {
      String title =
          view.eventName(choice.concept()) + (choice.depth() == 0 ? "" : ", which a line called");
      listener.judged(title, choice.verdicts());
      record(() -> why.describe(title, choice.verdicts()));
    }
    for (int i = 0; i < said.size(); i++) {
      LineDraft.Part part = said.part(i);
      if (part.concept() >= 0) {
        events.note(why.choice(view.eventName(part.concept()), part.branch()));
      }
      if (part.line() >= 0) {
        CodePrinter.forEngine(layout.lines().marks(part.line())).forEach(events::note);
      }
    }
    if (afterNextLine != null) {
      afterNextLine.accept(choices.get(0).verdicts());
      afterNextLine = null;
    }
  }

  @Override
  public void signalTried(RaisedSignal raised) {
    String title =
        view.eventName(raised.signal()) + " for anyone, tried on " + raised.actor().name();
    List<Verdict> verdicts = contests.verdictsOnAlso(layout.scripts().also(raised.signal()));
    verdicts.addAll(contests.verdictsOn(layout.entrants(raised.signal()), null));
    tried.addAll(verdicts);
    listener.judged(title, verdicts);
    record(() -> why.describeTrial(title, verdicts));
  }

  @Override
  public void signalUnheard(Queued queued) {
    listener.sought(queued.signal(), null, List.copyOf(tried));
    tried.clear();
    String where = queued.actor() == null ? "" : " in earshot of " + queued.actor().name();
    String reason =
        queued.reach() == Reach.ANYONE && layout.branchesOf(queued.signal()).isEmpty()
            ? noResponse(queued.signal())
            : "nobody" + where + " could answer " + view.eventName(queued.signal());
    record(() -> List.of(reason));
  }

  @Override
  public void signalUnanswered(RaisedSignal raised) {
    for (StoryNames.Clock clock : layout.names().story().clocks()) {
      if (clock.signal().equals(view.eventName(raised.signal()))) {
        answered++;
        events.note("a new " + clock.name() + " begins");
      }
    }
    // Nobody asked for `start`, so it would be a strange answer to `why`.
    if (!view.eventName(raised.signal()).equals("start")) {
      String reason = noResponse(raised.signal());
      record(() -> List.of(reason));
    }
  }

  private String noResponse(int signal) {
    return "nothing answers " + view.eventName(signal) + ": it has no `@on`";
  }

  @Override
  public void contestOpened(List<Integer> branches) {
    also = contests.verdictsOnAlso(branches);
  }

  @Override
  public void contestDecided(
      RaisedSignal raised, Entity me, int parent, @Nullable ScriptProgress progress, int winner) {
    List<Verdict> verdicts = new ArrayList<>(also);
    verdicts.addAll(contests.outcome(raised, parent, progress, winner));
    tried.clear();
    if (parent < 0 && layout.isSignal(raised.signal())) {
      listener.sought(raised.signal(), me, verdicts);
    }
    noteContest(raised, me, parent, verdicts);
  }

  @Override
  public void menuDecided(
      RaisedSignal raised, Entity me, int parent, @Nullable ScriptProgress progress, int winner) {
    noteContest(raised, me, parent, contests.outcome(raised, parent, progress, winner));
  }

  private void noteContest(RaisedSignal raised, Entity me, int parent, List<Verdict> verdicts) {
    String title = contests.title(raised, me, parent, why);
    listener.judged(title, verdicts);
    record(() -> why.describe(title, verdicts));
    for (Verdict verdict : verdicts) {
      answered += verdict.result() == Result.OFFERED ? 1 : 0;
      if (verdict.result() == Result.CHOSEN || verdict.result() == Result.ALSO) {
        answered++;
        events.note(
            why.choice(contests.subject(raised), verdict.branch())
                + (verdict.result() == Result.ALSO ? " [also]" : ""));
      }
    }
  }

  @Override
  public void report(Report report) {
    reports.note(report);
  }

  private void record(Supplier<List<String>> lines) {
    whyLog.add(view.world.now(), lines);
  }
}
