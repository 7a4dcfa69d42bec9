package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.IntStack;
import dev.narc.runtime.core.choose.LineChooser;
import dev.narc.runtime.core.choose.MenuChooser;
import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.choose.SpokenPart;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Opens menus, keeps the open one true, and takes its answer.
 *
 * <p>Nothing is kept of which branches a menu lists. Its contest is held again whenever that
 * matters, and the ticket stays good only if the menu looks the same. So an answer always runs a
 * reply that fits, and that the player saw.
 */
final class MenuRunner {
  /** Falls due when time alone may have changed what fits. */
  final Clock.Timer nextCheck = new Clock.Timer();

  private final Layout layout;
  private final State state;
  private final Evaluator evaluator;
  private final LineChooser lineChooser;
  private final ScriptChooser scriptChooser;
  private final MenuChooser menuChooser;
  private final EventOutbox outbox;
  private final RunningScripts runs;
  private final WhileChecker whileChecker;

  /** What the contest that was held last gave, and the branch of each reply. */
  private List<ListedReply> replies = List.of();

  private final IntStack branches = new IntStack();
  private boolean drifts;
  private int reviewedAt = -1;

  MenuRunner(
      ResponseChooser responses,
      LineChooser lineChooser,
      EventOutbox outbox,
      RunningScripts runs,
      WhileChecker whileChecker) {
    this.layout = responses.layout();
    this.state = responses.state();
    this.evaluator = responses.evaluator();
    this.scriptChooser = responses.scriptChooser();
    this.menuChooser = responses.menuChooser();
    this.lineChooser = lineChooser;
    this.outbox = outbox;
    this.runs = runs;
    this.whileChecker = whileChecker;
  }

  /**
   * Puts a run at the menu that its contest has just led to. One with no branch speaks as the first
   * reply does.
   */
  void reach(ScriptRun run) {
    if (run.menu == null) {
      run.menu = new MenuState(state.dice().request(), state.dice().luck());
    }
    if (!run.frame.hasBranch()) {
      BranchFrame first =
          new BranchFrame(null, layout.scripts().of(menuChooser.first()), run.frame.me, 0);
      first.settleManner(layout, run.carried);
      run.frame = BranchFrame.outside(first.me, first.priority, first.manner);
    }
    ProgressTracker.reachMenu(run);
  }

  /**
   * Holds the contest of a run's menu again, and returns the winner, -1, or {@link Trace#MENU}. The
   * dice are left with its luck.
   */
  int holdAgain(ScriptRun run) {
    MenuState menu = Objects.requireNonNull(run.menu);
    Dice dice = state.dice();
    long request = dice.request();
    dice.returnTo(menu.request, menu.luck);
    scriptChooser.cast(run.raised, run.frame.me);
    int winner = run.contest() < 0 ? -1 : menuChooser.decide(run.contest(), run.frame.progress);
    if (winner == Trace.MENU) {
      list(run);
    }
    dice.returnTo(request, menu.luck);
    drifts = evaluator.takeDrifted() || (winner == Trace.MENU && hasCooldown(run.contest()));
    return winner;
  }

  private boolean hasCooldown(int contest) {
    boolean any = false;
    for (int branch : layout.entrants(contest)) {
      any |= layout.branches().options(branch).cooldown() > 0;
    }
    return any;
  }

  private void list(ScriptRun run) {
    Entity player = state.cast().player();
    long luck = state.dice().luck();
    replies = new ArrayList<>();
    branches.truncate(0);
    for (int branch : menuChooser.listed(run.contest(), run.frame.progress)) {
      int pool = layout.scripts().of(branch).steps().get(0).pool();
      state.dice().turnTo(luck, 0);
      LineChooser.Take take = lineChooser.previewTake(pool, player);
      if (take == null && menuChooser.canChoose(branch)) {
        take = asWritten(pool);
      }
      if (take != null) {
        int row = layout.lines().marks(take.line()).label();
        SpokenLine label =
            row < 0 ? null : lineChooser.preview(row, layout.branches().firstLine(row), player);
        String id = layout.identities().get(branch).pinned();
        replies.add(
            new ListedReply(
                id.isEmpty() ? layout.lineId(pool, take.line()) : id,
                label == null ? take.words() : label,
                take.words(),
                menuChooser.canChoose(branch),
                scriptChooser.wasUsed(branch)));
        branches.push(branch);
      }
    }
  }

  /** An unfinished reply fits even when it has no take left, and is then listed by its first. */
  private LineChooser.Take asWritten(int pool) {
    int line = layout.branches().firstLine(pool);
    SpokenLine words =
        new SpokenLine(
            layout.lines().text(line),
            List.of(new SpokenPart(layout.lineId(pool, line), List.of())),
            Map.of(),
            0,
            List.of());
    return new LineChooser.Take(line, words);
  }

  /**
   * Opens the menu that {@link #holdAgain} has just found. Its line's speaker and channel must be
   * free.
   */
  void open(ScriptRun run) {
    MenuState menu = Objects.requireNonNull(run.menu);
    int silence = menuChooser.silence();
    if (silence >= 0 && menu.left == MenuState.NO_DEADLINE) {
      menu.left = layout.scripts().of(silence).menuRole().after();
    }
    EngineTask.Menu offer =
        new EngineTask.Menu(
            outbox.nextSerial(),
            state.clock().now(),
            asker(run),
            run.lastSaid,
            silence < 0 ? -1 : state.clock().now() + menu.left,
            List.copyOf(replies));
    if (!outbox.start(offer)) {
      runs.drop(run, IncidentKind.CANCELLED, null);
      return;
    }
    outbox.await(offer, run);
    menu.offer = offer;
    run.phase = ScriptRun.Phase.SPEAKING;
    runs.withOpenMenu = run;
    runs.use(run);
    ProgressTracker.takeStop(run);
    SpeakerQueues.occupy(run.pendingLine());
    if (silence >= 0) {
      state.clock().start(run, menu.left);
    }
    watch(offer);
  }

  private Entity asker(ScriptRun run) {
    Entity player = state.cast().player();
    Entity last = run.lastSaid == null ? null : Entity.present(run.lastSaid.actor());
    Entity other = run.frame.me == player ? run.raised.target() : run.frame.me;
    return last != null && last != player ? last : other != null ? other : player;
  }

  private void watch(EngineTask.Menu offer) {
    reviewedAt = changeCount();
    state.clock().cancel(nextCheck);
    if (drifts) {
      state.clock().start(nextCheck, state.clock().untilNextCheck(offer.time()));
    }
  }

  /** Only what drifts can depend on where actors stand, and a game moves them on every frame. */
  private int changeCount() {
    return drifts ? state.changes().count() : state.changes().countWithoutMoves();
  }

  /** Looks at the open menu if anything has changed, and returns whether it did. */
  boolean review() {
    ScriptRun run = runs.withOpenMenu;
    boolean due = run != null && reviewedAt != changeCount();
    if (run != null && due) {
      isStillTrue(run);
    }
    return due;
  }

  /**
   * Returns whether a run's open menu stands. If not, it has been replaced, or the run has been
   * sent on.
   */
  private boolean isStillTrue(ScriptRun run) {
    EngineTask.Menu offer = Objects.requireNonNull(Objects.requireNonNull(run.menu).offer);
    if (run.step < run.frame.script.steps().size()
        || !whileChecker.hold(run)
        || holdAgain(run) != Trace.MENU) {
      leave(run, TaskNotice.Kind.CUT);
      runs.makeReady(run);
      return false;
    }
    boolean same =
        offer.replies().size() == replies.size()
            && (offer.deadline() >= 0) == (menuChooser.silence() >= 0)
            && outbox.holder(offer.ticket()) != null;
    for (int i = 0; same && i < replies.size(); i++) {
      same = replies.get(i).looksLike(offer.replies().get(i));
    }
    if (same) {
      watch(offer);
    } else {
      runs.release(run.pendingLine(), TaskNotice.Kind.CUT);
      open(run);
      report(run, Trace.MENU);
    }
    return same;
  }

  /** Takes a run's menu out of its queues. The run still knows that it is at a menu. */
  void leave(ScriptRun run, TaskNotice.Kind how) {
    runs.release(run.pendingLine(), how);
    run.pendingLine = null;
  }

  /** Runs a reply of a run's open menu, and returns false if that menu no longer stands. */
  boolean choose(ScriptRun run, int position) {
    if (!isStillTrue(run)) {
      return false;
    }
    if (position < 0 || position >= replies.size() || !replies.get(position).available()) {
      throw new IllegalArgumentException("the menu has no reply that can be chosen at " + position);
    }
    int branch = branches.get(position);
    leave(run, TaskNotice.Kind.ENDED);
    enter(run, branch);
    runs.use(run);
    runs.makeReady(run);
    return true;
  }

  /** Goes on with what silence leads to, since the deadline has come. */
  void expire(ScriptRun run) {
    if (whileChecker.hold(run) && holdAgain(run) == Trace.MENU && menuChooser.silence() >= 0) {
      leave(run, TaskNotice.Kind.ENDED);
      enter(run, menuChooser.silence());
    } else {
      leave(run, TaskNotice.Kind.CUT);
    }
    runs.makeReady(run);
  }

  /** Moves a run from its menu on to a branch of the same contest. */
  void enter(ScriptRun run, int branch) {
    report(run, branch);
    state.dice().returnTo(Objects.requireNonNull(run.menu).luck);
    scriptChooser.choose(run.contest(), branch);
    runs.enter(run, branch);
  }

  private void report(ScriptRun run, int winner) {
    if (scriptChooser.trace() != Trace.NONE && run.menu != null) {
      long request = state.dice().request();
      state.dice().returnTo(run.menu.request, run.menu.luck);
      scriptChooser.cast(run.raised, run.frame.me);
      scriptChooser
          .trace()
          .menuDecided(
              run.raised, run.frame.me, run.frame.script.branch(), run.frame.progress, winner);
      state.dice().returnTo(request, run.menu.luck);
    }
  }
}
