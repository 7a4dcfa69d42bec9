package dev.narc.driver;

import dev.narc.runtime.scene.Spot;
import dev.narc.runtime.speech.Trace;
import dev.narc.runtime.speech.Utterance;
import dev.narc.runtime.speech.Verdict;
import dev.narc.runtime.speech.Verdict.Result;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.Progress;
import dev.narc.runtime.state.Signals.Raised;
import dev.narc.runtime.state.Signals.Reach;
import dev.narc.runtime.table.Layout;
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
  private final Journal journal;
  private final Witness witness;
  private final Why why;
  private final ReportNotes reports;
  private final ConceptExplainer concepts = new ConceptExplainer();

  /** The verdicts on all who have been tried for the signal in hand. */
  private final List<Verdict> tried = new ArrayList<>();

  /** The verdicts on the {@code also} branches of the contest in hand. */
  private List<Verdict> also = List.of();

  private int answered;
  private @Nullable Consumer<List<Verdict>> afterNextLine;

  DecisionNotes(WorldView view, EventPrinter events, Journal journal, Witness witness) {
    this.view = view;
    this.layout = view.layout();
    this.events = events;
    this.journal = journal;
    this.witness = witness;
    this.why = new Why(layout, new Listing(layout));
    this.reports = new ReportNotes(view, events, journal, witness, why);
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
  public void lineComposed(Utterance said) {
    List<ConceptExplainer.Choice> choices = concepts.take();
    for (ConceptExplainer.Choice choice : choices) {
      String title =
          view.eventName(choice.concept()) + (choice.depth() == 0 ? "" : ", which a line called");
      record(() -> why.describe(title, choice.verdicts()));
    }
    for (int i = 0; i < said.size(); i++) {
      Utterance.Part part = said.part(i);
      if (part.concept() >= 0) {
        events.note(why.choice(view.eventName(part.concept()), part.branch()));
      }
      if (part.line() >= 0) {
        Listing.forEngine(layout.lines().marks(part.line())).forEach(events::note);
      }
    }
    if (afterNextLine != null) {
      afterNextLine.accept(choices.get(0).verdicts());
      afterNextLine = null;
    }
  }

  @Override
  public void signalTried(Occasion occasion) {
    String title =
        view.eventName(occasion.signal()) + " for anyone, tried on " + occasion.actor().name();
    List<Verdict> verdicts = judgeAlso(layout.scripts().also(occasion.signal()));
    verdicts.addAll(judge(layout.entrants(occasion.signal()), null));
    tried.addAll(verdicts);
    record(() -> why.describeAudition(title, verdicts));
  }

  @Override
  public void signalUnheard(Raised raised) {
    witness.sought(raised.signal(), null, List.copyOf(tried));
    tried.clear();
    String where = raised.actor() == null ? "" : " in earshot of " + raised.actor().name();
    String reason =
        raised.reach() == Reach.ANYONE && layout.branchesOf(raised.signal()).isEmpty()
            ? noResponse(raised.signal())
            : "nobody" + where + " could answer " + view.eventName(raised.signal());
    record(() -> List.of(reason));
  }

  @Override
  public void signalUnanswered(Occasion occasion) {
    // Nobody asked for `start`, so it would be a strange answer to `why`.
    if (!view.eventName(occasion.signal()).equals("start")) {
      String reason = noResponse(occasion.signal());
      record(() -> List.of(reason));
    }
  }

  private String noResponse(int signal) {
    return "nothing answers " + view.eventName(signal) + ": it has no `@on`";
  }

  @Override
  public void contestOpened(List<Integer> branches) {
    also = judgeAlso(branches);
  }

  @Override
  public void contestDecided(
      Occasion occasion, Entity me, int parent, @Nullable Progress progress, int winner) {
    int contest = parent < 0 ? occasion.signal() : layout.scripts().of(parent).followUps();
    List<Verdict> verdicts = new ArrayList<>(also);
    for (Verdict verdict : judge(layout.entrants(contest), progress)) {
      verdicts.add(verdict.branch() == winner ? verdict.as(Result.CHOSEN, 0) : verdict);
    }
    tried.clear();
    if (parent < 0 && layout.isSignal(occasion.signal())) {
      witness.sought(occasion.signal(), me, verdicts);
    }
    String signal =
        occasion.gathering() instanceof Spot spot ? spot.name() : view.eventName(occasion.signal());
    String title =
        signal + " on " + me.name() + (parent < 0 ? "" : ", following " + why.label(parent));
    record(() -> why.describe(title, verdicts));
    for (Verdict verdict : verdicts) {
      if (verdict.result() == Result.CHOSEN || verdict.result() == Result.ALSO) {
        answered++;
        events.note(
            why.choice(signal, verdict.branch())
                + (verdict.result() == Result.ALSO ? " [also]" : ""));
      }
    }
  }

  @Override
  public void report(Report report) {
    reports.note(report);
  }

  private List<Verdict> judgeAlso(List<Integer> branches) {
    List<Verdict> verdicts = judge(branches, null);
    verdicts.replaceAll(each -> each.result() == Result.OUTRANKED ? each.as(Result.ALSO, 0) : each);
    return verdicts;
  }

  private List<Verdict> judge(List<Integer> branches, @Nullable Progress parent) {
    List<Verdict> verdicts = new ArrayList<>();
    for (int branch : branches) {
      verdicts.add(view.parts().director().booking().contests().verdict(branch, parent));
    }
    return verdicts;
  }

  private void record(Supplier<List<String>> lines) {
    journal.add(view.world.now(), lines);
  }
}
