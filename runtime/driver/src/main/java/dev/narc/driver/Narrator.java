package dev.narc.driver;

import dev.narc.runtime.language.Translator;
import dev.narc.runtime.scene.Onlooker;
import dev.narc.runtime.scene.Prospect;
import dev.narc.runtime.scene.Spot;
import dev.narc.runtime.script.Fate;
import dev.narc.runtime.script.Notice;
import dev.narc.runtime.script.Observer;
import dev.narc.runtime.script.Run;
import dev.narc.runtime.script.Task;
import dev.narc.runtime.speech.Explanation;
import dev.narc.runtime.speech.Explanation.Outcome;
import dev.narc.runtime.speech.Explanation.Verdict;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.speech.Utterance;
import dev.narc.runtime.stage.Stage;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.Signals.Raised;
import dev.narc.runtime.state.Signals.Reach;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Sources;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Prints what happens on a stage as it happens, and keeps the reasons for {@code why}. */
final class Narrator implements Observer, Onlooker {
  private final Stage stage;
  private final Layout layout;
  private final Printout printout;
  private final Journal journal;
  private final Witness witness;
  private final Translator translator;
  private final Why why;
  private final Setbacks setbacks;

  /** The tickets of the actions that scripts wait for. */
  private final Queue<Long> awaited = new ArrayDeque<>();

  /** The verdicts on all who have been tried for the signal in hand. */
  private final List<Verdict> auditions = new ArrayList<>();

  private final Set<String> strolling = new HashSet<>();
  private int answered;

  private Narrator(
      Stage stage, Printout printout, Journal journal, Witness witness, Translator translator) {
    this.translator = translator;
    this.stage = stage;
    this.layout = stage.layout();
    this.printout = printout;
    this.journal = journal;
    this.witness = witness;
    this.why = new Why(layout, new Listing(layout));
    this.setbacks = new Setbacks(stage, why);
  }

  static Narrator of(
      Stage stage, Printout printout, Journal journal, Witness witness, Translator translator) {
    Narrator narrator = new Narrator(stage, printout, journal, witness, translator);
    stage.speech().explain();
    stage.director().observe(narrator);
    stage.town().observe(narrator);
    Commentary commentary = new Commentary(stage, narrator, journal, witness);
    stage.society().observe(commentary);
    stage.talker().observe(commentary);
    stage.town().expectExactArrivals();
    return narrator;
  }

  /** Returns how many branches of responses have run. */
  int answered() {
    return answered;
  }

  /** Prints what is unread, and does at once every action that a script waits for. */
  void catchUp() {
    printNotices();
    while (!awaited.isEmpty()) {
      stage.director().finish(awaited.remove());
      printNotices();
    }
  }

  @Override
  public void auditioned(Occasion occasion, List<Verdict> verdicts) {
    String title = signal(occasion.signal()) + " for anyone, tried on " + occasion.actor().name();
    auditions.addAll(verdicts);
    record(() -> why.describeAudition(title, verdicts));
  }

  @Override
  public void unanswered(Occasion occasion) {
    // Nobody asked for `start`, so it would be a strange answer to `why`.
    if (!signal(occasion.signal()).equals("start")) {
      explain(noResponse(occasion.signal()));
    }
  }

  @Override
  public void unheard(Raised raised) {
    witness.sought(raised.signal(), null, List.copyOf(auditions));
    auditions.clear();
    String where = raised.actor() == null ? "" : " in earshot of " + raised.actor().name();
    explain(
        raised.reach() == Reach.ANYONE && layout.branchesOf(raised.signal()).isEmpty()
            ? noResponse(raised.signal())
            : "nobody" + where + " could answer " + signal(raised.signal()));
  }

  private String noResponse(int signal) {
    return "nothing answers " + signal(signal) + ": it has no `@on`";
  }

  @Override
  public void judged(Occasion occasion, Entity me, int parent, List<Verdict> verdicts) {
    auditions.clear();
    if (parent < 0 && layout.isSignal(occasion.signal())) {
      witness.sought(occasion.signal(), me, verdicts);
    }
    String signal =
        occasion.gathering() instanceof Spot spot ? spot.name() : signal(occasion.signal());
    String title =
        signal + " on " + me.name() + (parent < 0 ? "" : ", following " + why.label(parent));
    record(() -> why.describe(title, verdicts));
    for (Verdict verdict : verdicts) {
      if (verdict.outcome() == Outcome.CHOSEN || verdict.outcome() == Outcome.ALSO) {
        answered++;
        note(
            choice(signal, verdict.branch())
                + (verdict.outcome() == Outcome.ALSO ? " [also]" : ""));
      }
    }
  }

  @Override
  public void composed(Utterance said) {
    for (Explanation choice : stage.speech().explanations()) {
      String title =
          signal(choice.concept()) + (choice.depth() == 0 ? "" : ", which a line called");
      record(() -> why.describe(title, choice.verdicts()));
    }
    for (int i = 0; i < said.size(); i++) {
      Utterance.Part part = said.part(i);
      if (part.concept() >= 0) {
        note(choice(signal(part.concept()), part.branch()));
      }
      if (part.line() >= 0) {
        Listing.forEngine(layout.lines().marks(part.line())).forEach(this::note);
      }
    }
  }

  @Override
  public void considered(Spot spot, List<Prospect> prospects) {
    List<String> reasons = new Survey(stage, why).choice(spot, prospects);
    record(() -> reasons);
    List<Verdict> verdicts = new ArrayList<>();
    for (Prospect prospect : prospects) {
      verdicts.add(prospect.verdict());
      if (prospect.verdict().outcome() == Outcome.CHOSEN) {
        note(choice(spot.name(), prospect.scene().branch()));
      }
    }
    witness.sought(stage.state().history().find(spot.kind()), null, verdicts);
  }

  @Override
  public void doubted(int branch, int term) {
    setbacks.doubt(branch, term);
  }

  @Override
  public void befell(Run run, Fate fate, @Nullable Run rival) {
    explain(setbacks.reason(run, fate, rival));
    String brief = setbacks.brief(run, fate, rival);
    if (!brief.isEmpty()) {
      note(brief);
    }
  }

  private void printNotices() {
    for (Notice notice; (notice = stage.director().poll()) != null; ) {
      String actor = notice.task().actor().name();
      if (notice.task() instanceof Task.Doing doing) {
        printout.note(actor + " does " + Listing.call(doing.action(), doing.arguments()));
        if (doing.waits()) {
          awaited.add(doing.ticket());
        }
      } else if (notice.task() instanceof Task.Order order
          && notice.kind() == Notice.Kind.STARTED) {
        printOrder(order);
      } else if (notice.task() instanceof Task.Prompt prompt && notice.isStart()) {
        offer(prompt);
      } else if (notice.task() instanceof Task.Saying saying) {
        switch (notice.kind()) {
          case STARTED -> {
            witness.spoke(saying.time(), saying.actor(), saying.line(), true);
            printout.add(Output.speech(actor, text(saying.line(), saying.actor())));
          }
          case RETOLD ->
              printout.note(actor + " is saying: " + text(saying.line(), saying.actor()));
          case CUT -> printout.note(actor + " is cut off");
          case ENDED -> {}
        }
      }
    }
  }

  void offer(Task.Prompt prompt) {
    Entity player = stage.state().cast().player();
    Commentary.describe(prompt, fragment -> text(fragment, player)).forEach(printout::note);
  }

  /** Returns a line in the language that is being spoken. */
  String text(Spoken line, Entity speaker) {
    return translator.text(line, speaker.name(), stage.state().cast());
  }

  /** Only the first waypoint of a stroll is worth a note. */
  private void printOrder(Task.Order order) {
    String actor = order.actor().name();
    String slot = order.point() + "." + order.slot();
    if (order.kind() == Task.Order.Kind.GO_TO && order.point().isEmpty()) {
      if (strolling.add(actor)) {
        printout.note(actor + " wanders");
      }
      return;
    }
    strolling.remove(actor);
    printout.note(
        switch (order.kind()) {
          case GO_TO -> actor + " heads for " + slot;
          case ANIMATE ->
              actor
                  + " arrives at "
                  + slot
                  + (order.animation().isEmpty() ? "" : ": " + order.animation());
          case STOP -> actor + " stops";
        });
  }

  /** Notes a walk that is about to be ordered, which is then not taken for a stroll. */
  void walks(String actor, String words) {
    note(actor + " " + words);
    strolling.add(actor);
  }

  /** Lines reach the printout through the outbox, so those that came earlier go first. */
  void note(String text) {
    printNotices();
    printout.note(text);
  }

  private void explain(String reason) {
    record(() -> List.of(reason));
  }

  void record(Supplier<List<String>> lines) {
    journal.add(stage.state().clock().now(), lines);
  }

  private String choice(String event, int branch) {
    Sources sources = layout.sources();
    return sources == null ? event : event + " " + sources.header(branch);
  }

  private String signal(int event) {
    return stage.state().history().name(event);
  }
}
