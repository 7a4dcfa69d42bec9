package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.LineChooser;
import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.script.ScriptRun.Phase;
import dev.narc.runtime.core.state.Cause;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Script;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The runs that are alive, oldest first. It starts them, and lets go of all that they held. */
final class RunningScripts {
  /** The runs that can take a step, and the delayed actions that are due. */
  final Queue<Clock.Timer> ready = new ArrayDeque<>();

  final TreeSet<PendingLine> paused = new TreeSet<>();
  final LongLines longLines = new LongLines();
  final ProgressTracker tracker;

  /** The run whose menu is open. There is at most one, since a menu holds the player's voice. */
  @Nullable ScriptRun withOpenMenu;

  /** In the order in which they get to go on. */
  ScriptSource[] sources = {};

  private final Layout layout;
  private final State state;
  private final LineChooser lineChooser;
  private final ScriptChooser scriptChooser;
  private final EventOutbox outbox;
  private final SpeakerQueues queues;
  private @Nullable ScriptRun oldest;
  private @Nullable ScriptRun newest;
  private final int[] bySignal;
  private int size;
  private long lastRefusal = Clock.NEVER;

  RunningScripts(
      Layout layout,
      State state,
      LineChooser lineChooser,
      ScriptChooser scriptChooser,
      EventOutbox outbox,
      SpeakerQueues queues) {
    this.layout = layout;
    this.state = state;
    this.lineChooser = lineChooser;
    this.scriptChooser = scriptChooser;
    this.outbox = outbox;
    this.queues = queues;
    this.tracker = new ProgressTracker(layout, state, scriptChooser);
    this.bySignal = new int[layout.names().events().size() + 1];
  }

  /**
   * Starts a run of a branch that has just been chosen, or with {@link Trace#MENU} of none yet,
   * unless there is no room for it.
   */
  @Nullable ScriptRun start(RaisedSignal raised, int branch) {
    if (size >= Limits.SCRIPTS && !makeRoom(raised)) {
      return null;
    }
    ScriptRun run =
        new ScriptRun(
            outbox.nextSerial(),
            raised,
            branch < 0
                ? BranchFrame.outside(raised.actor(), 0, Script.NONE.manner())
                : frame(null, branch, raised.actor(), null));
    add(run);
    if (branch >= 0) {
      begin(run);
    }
    return run;
  }

  /** Moves a run on to a branch that has just been chosen. */
  void enter(ScriptRun run, int branch) {
    run.menu = null;
    run.frame = frame(run.frame.hasBranch() ? run.frame : null, branch, run.frame.me, run.carried);
    run.step = 0;
    begin(run);
  }

  /**
   * Ends a run just short of a follow-up that it cannot play yet, so that it will go on from there.
   */
  void stopBefore(ScriptRun run, int branch) {
    Objects.requireNonNull(run.frame.progress).goOnTo(branch, run.frame.me, run.raised.arguments());
    drop(run, IncidentKind.NEEDS_ACTOR, null);
  }

  private BranchFrame frame(
      @Nullable BranchFrame parent, int branch, Entity me, @Nullable CarriedManner carried) {
    scriptChooser.claim(branch, me, 1);
    BranchFrame frame =
        new BranchFrame(parent, layout.scripts().of(branch), me, state.dice().luck());
    frame.settleManner(layout, carried);
    return frame;
  }

  /** Finishes all of a run's branches, so that it can go on with another signal. */
  void finishBranches(ScriptRun run) {
    use(run);
    tracker.leave(run, true);
  }

  /** Has a run whose branches have finished answer another signal. */
  void redirect(ScriptRun run, RaisedSignal raised, CarriedManner carried) {
    bySignal[slotOf(run.raised)]--;
    bySignal[slotOf(raised)]++;
    run.raised = raised;
    run.carried = carried;
    run.step = 0;
    run.frame = BranchFrame.outside(raised.actor(), carried.priority(), carried.manner());
  }

  /** Begins a run's newest frame. A reply has its words said before it goes on where it stopped. */
  private void begin(ScriptRun run) {
    tracker.enter(run, run.frame);
    if (run.frame.progress != null) {
      run.frame.progress.castAs(run.raised, run.frame.chosenFor);
    }
    if ((run.frame.script.menuRole().reply() || !goOnWhereStopped(run))
        && run.frame.script.manner().silent()) {
      use(run);
    }
  }

  /**
   * Takes an unfinished script straight on to where it stopped, and returns whether that is in a
   * follow-up. The roles must be its own.
   */
  boolean goOnWhereStopped(ScriptRun run) {
    ScriptProgress progress = run.frame.progress;
    if (progress == null) {
      return false;
    }
    int followUp = scriptChooser.followUpToEnter(progress);
    if (followUp >= 0) {
      run.frame.me = Objects.requireNonNull(progress.followUpFor);
      enter(run, followUp);
      if (layout.scripts().isReply(followUp)) {
        // The player has chosen it already, and so need not say it again.
        run.step = 1;
        use(run);
        goOnWhereStopped(run);
      }
      return true;
    }
    Entity atMenu =
        progress.atMenu && run.frame.script.followUps() >= 0
            ? Entity.present(progress.followUpFor)
            : null;
    if (atMenu != null) {
      run.frame.me = atMenu;
      run.step = run.frame.script.steps().size();
    }
    progress.followUp = -1;
    progress.followUpFor = atMenu;
    progress.atMenu = atMenu != null;
    return false;
  }

  /** Counts a run's branch as used, and with it those that it follows up. */
  void use(ScriptRun run) {
    for (BranchFrame frame = run.frame; frame != null && !frame.used; frame = frame.parent) {
      frame.used = true;
      tracker.start(frame, run.raised);
      scriptChooser.claim(frame.script.branch(), frame.chosenFor, -1);
      scriptChooser.use(frame.script.branch(), frame.chosenFor);
      if (tracker.isSpentAtStart(frame, run.raised)) {
        scriptChooser.finish(frame.script.branch(), frame.chosenFor, run.raised.target());
      }
    }
  }

  /** Notes that a run is about to use (1), or will not use (-1), the branches it has not yet. */
  void claim(ScriptRun run, int scripts) {
    for (BranchFrame frame = run.frame; frame != null && !frame.used; frame = frame.parent) {
      scriptChooser.claim(frame.script.branch(), frame.chosenFor, scripts);
    }
  }

  void add(ScriptRun run) {
    run.older = newest;
    if (newest == null) {
      oldest = run;
    } else {
      newest.newer = run;
    }
    newest = run;
    size++;
    bySignal[slotOf(run.raised)]++;
  }

  void makeReady(ScriptRun run) {
    run.phase = Phase.READY;
    ready.add(run);
    state.changes().record();
  }

  /** Tells the trace of something that happens to a run, other than going straight on. */
  void note(ScriptRun run, IncidentKind kind, @Nullable ScriptRun rival) {
    lineChooser.trace().report(new RunIncident(run, kind, rival));
  }

  /** Takes a run's line out of its queues, and tells the engine how it ended if it had started. */
  void release(PendingLine line, TaskNotice.Kind how) {
    state.clock().cancel(line.run);
    queues.leave(line);
    paused.remove(line);
    if (line.saying != null) {
      outbox.close(line.saying, how);
      line.saying = null;
    }
    MenuState menu = line.run.menu;
    if (menu != null && menu.offer != null) {
      menu.left =
          menu.offer.deadline() < 0
              ? menu.left
              : Math.max(0, menu.offer.deadline() - state.clock().now());
      outbox.close(menu.offer, how);
      menu.offer = null;
      withOpenMenu = withOpenMenu == line.run ? null : withOpenMenu;
    }
  }

  /** Ends a run and returns false, if scripts have done too much work for it to do more. */
  boolean mayGoOn(ScriptRun run) {
    boolean allowed = state.limits().allowsScript(run.raised);
    if (!allowed) {
      drop(run, IncidentKind.CANCELLED, null);
    }
    return allowed;
  }

  /** Ends a run before its time. */
  void drop(ScriptRun run, IncidentKind kind, @Nullable ScriptRun rival) {
    note(run, kind, rival);
    run.dropped = true;
    end(run, false);
  }

  /** Ends a run before its time and for good, so that a {@code once} that has started is spent. */
  void cancel(ScriptRun run) {
    note(run, IncidentKind.CANCELLED, null);
    run.dropped = true;
    end(run, true);
  }

  /**
   * Lets go of all that a run holds. Unless it is {@code spent}, a {@code once} in it stays
   * unfinished.
   */
  void end(ScriptRun run, boolean spent) {
    if (run.pendingLine != null) {
      release(run.pendingLine, TaskNotice.Kind.CUT);
      lineChooser.giveBack(run.pendingLine.onceParts, run.pendingLine.speaker);
      longLines.letGo(run.pendingLine);
    }
    longLines.setLastSaid(run, null);
    tracker.leave(run, spent);
    state.clock().cancel(run);
    for (PendingAction action : run.pendingActions) {
      state.clock().cancel(action);
      if (action.task != null) {
        outbox.close(action.task, TaskNotice.Kind.CUT);
      }
    }
    claim(run, -1);
    run.phase = Phase.ENDED;
    unlink(run);
    for (ScriptSource source : sources) {
      source.ended(run);
    }
  }

  private void unlink(ScriptRun run) {
    if (run.older == null) {
      oldest = run.newer;
    } else {
      run.older.newer = run.newer;
    }
    if (run.newer == null) {
      newest = run.older;
    } else {
      run.newer.older = run.older;
    }
    size--;
    bySignal[slotOf(run.raised)]--;
  }

  List<ScriptRun> all() {
    return where(run -> true);
  }

  List<ScriptRun> where(Predicate<ScriptRun> wanted) {
    List<ScriptRun> found = new ArrayList<>();
    for (ScriptRun run = oldest; run != null; run = run.newer) {
      if (wanted.test(run)) {
        found.add(run);
      }
    }
    return found;
  }

  int size() {
    return size;
  }

  boolean hasAny(int signal) {
    return bySignal[signal] > 0;
  }

  boolean isAnyUnderWay() {
    ScriptRun run = oldest;
    while (run != null && !run.isUnderWay()) {
      run = run.newer;
    }
    return run != null;
  }

  /**
   * The signal with the most runs loses its newest, so one that runs away cannot silence the rest.
   */
  private boolean makeRoom(RaisedSignal newcomer) {
    int greediest = slotOf(newcomer);
    for (int slot = 0; slot < bySignal.length && 2 * bySignal[greediest] < size; slot++) {
      state.work().charge(1);
      greediest = bySignal[slot] > bySignal[greediest] ? slot : greediest;
    }
    if (greediest == slotOf(newcomer)) {
      reportNoRoom(newcomer);
      return false;
    }
    ScriptRun victim = Objects.requireNonNull(newest);
    while (slotOf(victim.raised) != greediest) {
      state.work().charge(1);
      victim = Objects.requireNonNull(victim.older);
    }
    reportNoRoom(victim.raised);
    drop(victim, IncidentKind.CANCELLED, null);
    return true;
  }

  private void reportNoRoom(RaisedSignal dropped) {
    Cause loop = dropped.loop();
    if (loop != null) {
      state.limits().stop(loop, Limits.SCRIPTS + " running scripts");
    } else if (lastRefusal != state.clock().now()) {
      lastRefusal = state.clock().now();
      state
          .problems()
          .report(
              (Limits.SCRIPTS + " scripts are running, which is the limit, so some for `")
                  + (state.history().name(dropped.signal()) + "` were dropped"));
    }
  }

  /** The signals that the tables lack, which only a save can bring, share the last slot. */
  private int slotOf(RaisedSignal raised) {
    return Math.min(raised.signal(), bySignal.length - 1);
  }

  @Nullable ScriptRun oldest() {
    return oldest;
  }
}
