package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.choose.Ranking.Trial;
import dev.narc.runtime.core.eval.Actions;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.eval.RoleBindings;
import dev.narc.runtime.core.state.DelayedSignal;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SignalQueue;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.LineRef;
import dev.narc.runtime.core.table.Marks;
import dev.narc.runtime.core.table.Options;
import dev.narc.runtime.core.table.StoryDuration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Serves requests for a line: searches for one that can be said, and then commits it. */
public final class LineChooser {
  final Layout layout;
  final State state;
  final Evaluator evaluator;
  final RoleBindings bindings;
  final UsageLedger ledger;
  final LineDealer dealer;
  final BranchScorer scorer;
  final BranchChooser chooser;

  final CutLines cutLines;

  /**
   * The branches that the tables lack, which a save carries along. They are numbered on from the
   * rows, and so are their parents.
   */
  final List<SavedUsage> absent = new ArrayList<>();

  private final Branches branches;

  private final Actions actions;

  private final LineDraft draft;

  private final LineComposer composer;
  private final EmptyCalls emptyCalls;
  private Trace trace = Trace.NONE;

  /** The choices under way, by depth. They are kept, so that choosing allocates nothing. */
  private final List<Choice> choices = new ArrayList<>();

  /** The dealing of a script's own pool, which belongs to no concept. */
  private final Choice takes = new Choice();

  private int depth;
  private int attempts;

  /** Whether the request is for a line that will be said, of which the trace is told. */
  private boolean traced;

  /** While a script says a line again, its parts of the last time, and otherwise null. */
  private @Nullable List<LineRef> repeated;

  public LineChooser(Layout layout, State state, Evaluator evaluator) {
    Dice dice = state.dice();
    this.layout = layout;
    this.branches = layout.branches();
    this.state = state;
    this.evaluator = evaluator;
    this.bindings = evaluator.bindings();
    this.actions = new Actions(layout.names().events(), evaluator, state);
    this.ledger = new UsageLedger(layout);
    this.draft = new LineDraft(layout);
    this.scorer = new BranchScorer(layout, state, evaluator, ledger, draft);
    this.chooser = new BranchChooser(layout, evaluator, ledger, state, draft, scorer);
    this.dealer = new LineDealer(layout, ledger, dice, draft);
    this.composer = new LineComposer(layout, evaluator, state, draft, this::choose);
    this.emptyCalls = new EmptyCalls(layout.names().concepts(), bindings, dice, draft);
    this.cutLines = new CutLines(layout, state.history(), ledger, dealer, absent);
  }

  /** Scores a concept's branch by its header, for the request that is under way. */
  public Verdict verdict(int branch) {
    return scorer.verdict(branch);
  }

  /** Returns a number that is greater for a concept's branches that are tried sooner, or -1. */
  public long standing(int concept, int branch) {
    int rank = scorer.rank(branch);
    return rank < 0 ? -1 : chooser.standing(branch, rank, ledger.lastBranch(concept));
  }

  public LineDraft say(Entity speaker, int concept, @Nullable Entity listener) {
    state.dice().nextRequest();
    bindings.assign(speaker, listener);
    reset();
    traced = true;
    turnTo(speaker);
    conclude(choose(concept), speaker, concept);
    startDelayedSignals();
    return draft;
  }

  /** Nobody tells of the end of a line that was asked for directly, so it gets its usual length. */
  private void startDelayedSignals() {
    for (int i = 0; i < draft.delayedSignals.size(); i++) {
      DelayedSignal delayed = draft.delayedSignals.get(i);
      boolean waits = !delayed.fromStart() && draft.hasWords();
      state.delayedSignals().start(delayed, waits ? SpokenLine.of(layout, draft).millis() : 0);
    }
  }

  /**
   * Says one of the takes of a script's line, whose delayed signals the caller must start. The
   * roles and the dice must be the script's.
   */
  public LineDraft sayTake(int pool, Entity speaker, int signal) {
    reset();
    traced = true;
    draft.setSpeaker(speaker);
    if (!branches.isPlain(pool)) {
      turnTo(speaker);
    }
    return conclude(dealer.deal(pool, takes), speaker, signal);
  }

  /**
   * Says a script's line again, from the same written lines as far as those can still be said. It
   * counts nothing and runs no action, and of its delayed signals gives only those that wait for
   * its end.
   */
  public LineDraft repeatTake(int pool, Entity speaker, int signal, List<LineRef> parts) {
    reset();
    turnTo(speaker);
    traced = true;
    repeated = parts;
    boolean again = !parts.isEmpty() && parts.get(0).branch() == pool && takes.repeat(parts.get(0));
    return conclude(again || dealer.deal(pool, takes), speaker, signal);
  }

  /** Returns what {@link #giveBack} needs if a draft is cut, which for most is nothing. */
  public List<LineRef> onceParts(LineDraft said) {
    return cutLines.onceParts(said);
  }

  /** Lets what is for once in a line be said again, since it was not heard to its end. */
  public void giveBack(List<LineRef> parts, Entity speaker) {
    cutLines.giveBack(parts, speaker);
  }

  /**
   * Returns a line of a pick as it would be said, or null if it cannot be, and uses nothing up. The
   * roles and the dice must be the talk's.
   */
  public @Nullable SpokenLine preview(int branch, int line, Entity speaker) {
    reset();
    turnTo(speaker);
    boolean found = !ledger.isSpent(line) && takes.take(branch, line);
    ledger.undoTo(0);
    return found ? SpokenLine.of(layout, draft) : null;
  }

  /** A take of a script's line as it would be said, and its number in the tables. */
  public record Take(int line, SpokenLine words) {}

  /** Returns the take that {@link #sayTake} would say, or null, and uses nothing up. */
  public @Nullable Take previewTake(int pool, Entity speaker) {
    reset();
    turnTo(speaker);
    boolean found = dealer.deal(pool, takes);
    ledger.undoTo(0);
    return found ? new Take(draft.part(0).line(), SpokenLine.of(layout, draft)) : null;
  }

  /**
   * Returns the branch that {@link #say} would use under the present dice, or -1, and uses nothing
   * up.
   */
  public int peek(Entity speaker, int concept, @Nullable Entity listener) {
    bindings.assign(speaker, listener);
    reset();
    turnTo(speaker);
    int branch = choose(concept) ? draft.part(0).branch() : -1;
    ledger.undoTo(0);
    return branch;
  }

  /**
   * Whether each take of a script's line has an <code>{&#64;if}</code>, and with {@code failing}
   * one that fails under the present roles.
   */
  public boolean isConditional(int pool, boolean failing) {
    boolean all = pool >= 0 && !branches.isPlain(pool);
    for (int i = 0; all && i < branches.lineCount(pool); i++) {
      int condition = layout.lines().marks(branches.firstLine(pool) + i).condition();
      all = condition >= 0 && !(failing && evaluator.holds(condition));
    }
    return all;
  }

  /** Uses up a line that has been previewed, with the concepts that it calls. */
  public void take(int branch, int line, Entity speaker, int event) {
    reset();
    turnTo(speaker);
    conclude(takes.take(branch, line), speaker, event);
    startDelayedSignals();
    dealer.repeat(branch, line - branches.firstLine(branch));
    ledger.commit();
  }

  /**
   * Returns whether {@link #sayTake} would find a take, and uses nothing up. Unless it is to be
   * exact, it asks only for a card and for the roles.
   */
  boolean hasTake(int pool, Entity speaker, boolean exact) {

    turnTo(speaker);
    takes.glances = !exact;
    boolean found = dealer.deal(pool, takes);
    takes.glances = false;

    ledger.undoTo(0);
    draft.dropFrom(0);
    return found;
  }

  /** Begins a request. An exception from the engine's answer may have left the last half done. */
  void reset() {
    ledger.undoTo(0);
    dealer.reset();
    depth = 0;
    attempts = 0;
    repeated = null;
    emptyCalls.clear();
    draft.dropFrom(0);
    if (!draft.delayedSignals.isEmpty()) {
      draft.delayedSignals.clear();
    }
    traced = false;
  }

  private void turnTo(Entity speaker) {
    draft.setSpeaker(speaker);
    composer.begin(speaker);
    scorer.turnTo(speaker, null);
  }

  private boolean choose(int concept) {
    // The compiler refuses deeper calls, but tables need not come from the compiler.
    if (depth > Limits.NESTING) {
      return false;
    }
    if (depth == choices.size()) {
      choices.add(new Choice());
    }
    if (traced) {
      trace.conceptOpened(concept, depth);
    }
    int winner = emptyCalls.contains(concept) ? -1 : search(concept);
    if (traced) {
      trace.conceptDecided(winner);
    }
    return winner >= 0;
  }

  /** Returns the branch that was used, or -1. */
  private int search(int concept) {
    long began = draft.moment();
    int winner = choices.get(depth++).make(concept);
    depth--;
    if (winner < 0) {
      emptyCalls.add(concept, began);
    }
    return winner;
  }

  private LineDraft conclude(boolean found, Entity speaker, int event) {
    if (found) {
      commit(speaker);
    } else {
      ledger.undoTo(0);
    }
    if (attempts > Limits.ATTEMPTS) {
      report(event, "gave up after trying " + Limits.ATTEMPTS + " lines, which is the limit");
    } else if (draft.isTooLong()) {
      report(event, "made a line longer than the limit of 64 KiB, and it was cut");
    }
    if (traced) {
      traced = false;
      trace.lineComposed(draft);
    }
    return draft;
  }

  private void commit(Entity speaker) {
    ledger.commit();
    for (int i = draft.part(0).concept() < 0 ? 1 : 0; i < draft.size(); i++) {
      LineDraft.Part part = draft.part(i);
      if (repeated == null) {
        state.history().record(part.concept(), speaker, part.listener());
      }
      recordUser(part.branch(), speaker);
      if (repeated == null) {
        recordFinished(part.branch(), speaker, part.listener());
      }
    }
    for (int i = 0; i < draft.size(); i++) {
      act(draft.part(i), speaker);
    }
  }

  /** Notes who used a branch, as far as its options ask for that. */
  void recordUser(int branch, Entity user) {
    Options options = branches.options(branch);
    if (options.remembersUser()) {
      state.history().recordUse(branch, user);
    }
    if (options.cooldownScope() == Options.Scope.EVERYONE && StoryDuration.is(options.cooldown())) {
      state.history().recordUse(branch, state.cast().world());
    }
  }

  /** Counts a branch that has finished or is spent, if it has an id. */
  void recordFinished(int branch, @Nullable Entity me, @Nullable Entity you) {
    int event = layout.identities().event(branch);
    if (event >= 0) {
      state.history().record(event, me, you);
    }
  }

  /**
   * Runs a part's actions, and settles its delayed signals. A script's own line keeps the script's
   * roles. What has come of the part once does not come again when it is repeated.
   */
  private void act(LineDraft.Part part, Entity speaker) {
    boolean again = cutLines.takeBack(part) || (repeated != null && !cutLines.isForOnce(part));
    int node = again ? -1 : branches.actions(part.branch());
    List<Marks.Then> written =
        part.line() < 0 ? List.of() : layout.lines().delayedSignals(part.line());
    if (part.concept() >= 0 && (node >= 0 || !written.isEmpty())) {
      bindings.recast(speaker, part.listener());
    }
    if (part.concept() >= 0 && node >= 0) {
      actions.run(node);
    }

    for (int i = 0; i < written.size(); i++) {
      SignalQueue.Queued signal = actions.signalOf(written.get(i).signal());
      if (signal != null && !(again && written.get(i).fromStart())) {
        draft.delayedSignals.add(
            new DelayedSignal(signal, written.get(i).fromStart(), written.get(i).delay()));
      }
    }
  }

  private void report(int event, String trouble) {
    state.problems().report("`" + state.history().name(event) + "` " + trouble);
  }

  /** The search of one concept for a branch with a line to say. */
  private final class Choice implements Ranking.Attempt, LineDealer.Taker {
    private final Ranking runnersUp = new Ranking();
    private int concept = -1;

    /** Whether a line is taken for its roles alone, without being filled in. */
    private boolean glances;

    /** Returns the branch that was used, or -1. */
    int make(int chosenConcept) {
      concept = chosenConcept;
      LineRef earlier =
          repeated == null || draft.size() >= repeated.size() ? null : repeated.get(draft.size());
      if (earlier != null
          && layout.entrants(concept).contains(earlier.branch())
          && repeat(earlier)) {
        ledger.setUsedAt(earlier.branch(), state.clock().now());
        return earlier.branch();
      }
      return chooser.choose(concept, runnersUp, this);
    }

    @Override
    public Trial tryCandidate(int branch) {
      if (use(branch)) {
        return Trial.TAKEN;
      }
      return hasGivenUp() || branches.options(branch).isFinal()
          ? Trial.GIVEN_UP
          : Trial.PASSED_OVER;
    }

    /** Says a written line without dealing it, unless it is for once and has been heard. */
    boolean repeat(LineRef part) {
      int branch = part.branch();
      int line = part.position() < 0 ? -1 : branches.firstLine(branch) + part.position();
      boolean open = line < 0 ? branches.lineCount(branch) == 0 : !ledger.isSpent(line);
      if (!open || scorer.isUsedUp(branch, branches.options(branch)) || !take(branch, line)) {
        return false;
      }
      if (line >= 0) {
        dealer.repeat(branch, part.position());
      }
      return true;
    }

    private boolean use(int branch) {
      int mark = ledger.mark();
      boolean said = branches.lineCount(branch) == 0 ? take(branch, -1) : dealer.deal(branch, this);
      if (said) {
        ledger.setUsedAt(branch, state.clock().now());
        ledger.setLastBranch(concept, branch);
      } else {
        ledger.undoTo(mark);
        draft.noteExhausted(branch);
      }
      return said;
    }

    @Override
    public boolean take(int branch, int line) {
      state.work().charge(WorkMeter.STEP);
      if (++attempts > Limits.ATTEMPTS) {
        return false;
      }
      if (glances) {
        return bindings.fills(layout.lines().marks(line).roles());
      }
      int condition =
          line < 0 || branches.isPlain(branch) ? -1 : layout.lines().marks(line).condition();
      if (condition >= 0 && !evaluator.holds(condition)) {
        return false;
      }
      int part = draft.size();
      int mark = ledger.mark();
      int template = line < 0 || branches.isPlain(branch) ? -1 : layout.lines().template(line);
      draft.begin(concept, branch, line, template, listener());
      if (line < 0 || composer.compose(line, template)) {
        return true;
      }
      draft.dropFrom(part);
      ledger.undoTo(mark);
      return false;
    }

    /** In a script, one who is not {@code me} speaks to {@code me}. */
    private @Nullable Entity listener() {
      Entity me = bindings.speaker();
      return concept >= 0 || me == null || me.name().equals(draft.speaker())
          ? bindings.listener()
          : me;
    }

    @Override
    public boolean hasGivenUp() {
      return attempts > Limits.ATTEMPTS;
    }
  }

  public Trace trace() {
    return trace;
  }

  public void setTrace(Trace told) {
    trace = told;
  }
}
