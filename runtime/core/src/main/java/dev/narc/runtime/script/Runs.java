package dev.narc.runtime.script;

import dev.narc.runtime.script.Run.Phase;
import dev.narc.runtime.speech.Contests;
import dev.narc.runtime.speech.Speech;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.Progress;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Limits;
import dev.narc.runtime.table.Script;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The runs that are alive, oldest first. It starts them, and lets go of all that they held. */
final class Runs {
  /** The runs that can take a step, and the delayed actions that are due. */
  final Queue<Clock.Timer> ready = new ArrayDeque<>();

  final TreeSet<Cue> paused = new TreeSet<>();
  final ProgressTracker tracker;

  /** In the order in which they get to go on. */
  ScriptSource[] sources = {};

  private final Layout layout;
  private final State state;
  private final Speech speech;
  private final Contests contests;
  private final Outbox outbox;
  private final Floor floor;
  private @Nullable Run oldest;
  private @Nullable Run newest;
  private final int[] bySignal;
  private int size;
  private long lastRefusal = Clock.NEVER;

  Runs(Layout layout, State state, Speech speech, Contests contests, Outbox outbox, Floor floor) {
    this.layout = layout;
    this.state = state;
    this.speech = speech;
    this.contests = contests;
    this.outbox = outbox;
    this.floor = floor;
    this.tracker = new ProgressTracker(layout, state);
    this.bySignal = new int[layout.names().events().size() + 1];
  }

  /** Starts a run of a branch that has just been chosen, unless there is no room for it. */
  @Nullable Run start(Occasion occasion, int branch) {
    if (size >= Limits.SCRIPTS && !makeRoom(slotOf(occasion))) {
      return null;
    }
    Run run = new Run(outbox.nextSerial(), occasion, turn(null, branch, occasion.actor()));
    add(run);
    begin(run);
    return run;
  }

  /** Moves a run on to a follow-up that has just been chosen. */
  void enter(Run run, int branch) {
    run.turn = turn(run.turn, branch, run.turn.me);
    run.step = 0;
    begin(run);
  }

  /**
   * Ends a run just short of a follow-up that it cannot play yet, so that it will go on from there.
   */
  void stopBefore(Run run, int branch) {
    Objects.requireNonNull(run.turn.progress).goOnTo(branch, run.turn.me, run.occasion.arguments());
    drop(run, Fate.NEEDS_ACTOR, null);
  }

  private Turn turn(@Nullable Turn parent, int branch, Entity me) {
    Script script = layout.scripts().of(branch);
    contests.claim(branch, me, 1);
    return new Turn(parent, script, me, state.dice().luck());
  }

  /** Begins a run's newest turn. An unfinished script goes straight on to where it stopped. */
  private void begin(Run run) {
    tracker.enter(run, run.turn);
    Progress progress = run.turn.progress;
    if (progress != null) {
      progress.castAs(run.occasion, run.turn.chosenFor);
      int followUp = contests.followUpToEnter(progress);
      if (followUp >= 0) {
        run.turn.me = Objects.requireNonNull(progress.followUpFor);
        enter(run, followUp);
        return;
      }
      progress.followUp = -1;
      progress.followUpFor = null;
    }
    if (run.turn.script.manner().silent()) {
      use(run);
    }
  }

  /** Counts a run's branch as used, and with it those that it follows up. */
  void use(Run run) {
    for (Turn turn = run.turn; turn != null && !turn.used; turn = turn.parent) {
      turn.used = true;
      tracker.start(turn, run.occasion);
      contests.claim(turn.script.branch(), turn.chosenFor, -1);
      contests.use(turn.script.branch(), turn.chosenFor);
    }
  }

  /** Notes that a run is about to use (1), or will not use (-1), the branches it has not yet. */
  void claim(Run run, int scripts) {
    for (Turn turn = run.turn; turn != null && !turn.used; turn = turn.parent) {
      contests.claim(turn.script.branch(), turn.chosenFor, scripts);
    }
  }

  void add(Run run) {
    run.older = newest;
    if (newest == null) {
      oldest = run;
    } else {
      newest.newer = run;
    }
    newest = run;
    size++;
    bySignal[slotOf(run.occasion)]++;
  }

  void makeReady(Run run) {
    run.phase = Phase.READY;
    ready.add(run);
    state.changes().record();
  }

  /** Tells the trace of something that happens to a run, other than going straight on. */
  void note(Run run, Fate fate, @Nullable Run rival) {
    speech.trace().report(new Incident(run, fate, rival));
  }

  /** Takes a run's line off the floor, and tells the engine how it ended if it had started. */
  void release(Cue cue, Notice.Kind how) {
    state.clock().cancel(cue.run);
    floor.leave(cue);
    paused.remove(cue);
    if (cue.saying != null) {
      outbox.close(cue.saying, how);
      cue.saying = null;
    }
  }

  /** Ends a run before its time. */
  void drop(Run run, Fate fate, @Nullable Run rival) {
    note(run, fate, rival);
    run.dropped = true;
    end(run, false);
  }

  /** Ends a run before its time and for good, so that a {@code once} that has started is spent. */
  void cancel(Run run) {
    note(run, Fate.CANCELLED, null);
    run.dropped = true;
    end(run, true);
  }

  /**
   * Lets go of all that a run holds. Unless it is {@code spent}, a {@code once} in it stays
   * unfinished.
   */
  void end(Run run, boolean spent) {
    if (run.cue != null) {
      release(run.cue, Notice.Kind.CUT);
      speech.giveBack(run.cue.onceParts, run.cue.speaker);
    }
    tracker.leave(run, spent);
    state.clock().cancel(run);
    for (Errand errand : run.errands) {
      state.clock().cancel(errand);
      if (errand.task != null) {
        outbox.close(errand.task, Notice.Kind.CUT);
      }
    }
    claim(run, -1);
    run.phase = Phase.ENDED;
    unlink(run);
    for (ScriptSource source : sources) {
      source.ended(run);
    }
  }

  private void unlink(Run run) {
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
    bySignal[slotOf(run.occasion)]--;
  }

  List<Run> all() {
    return where(run -> true);
  }

  List<Run> where(Predicate<Run> wanted) {
    List<Run> found = new ArrayList<>();
    for (Run run = oldest; run != null; run = run.newer) {
      if (wanted.test(run)) {
        found.add(run);
      }
    }
    return found;
  }

  boolean hasAny(int signal) {
    return bySignal[signal] > 0;
  }

  boolean isAnyUnderWay() {
    Run run = oldest;
    while (run != null && !run.isUnderWay()) {
      run = run.newer;
    }
    return run != null;
  }

  /**
   * The signal with the most runs loses its newest, so one that runs away cannot silence the rest.
   */
  private boolean makeRoom(int newcomer) {
    int greediest = newcomer;
    for (int slot = 0; slot < bySignal.length && 2 * bySignal[greediest] < size; slot++) {
      greediest = bySignal[slot] > bySignal[greediest] ? slot : greediest;
    }
    Run victim = Objects.requireNonNull(newest);
    while (slotOf(victim.occasion) != greediest) {
      victim = Objects.requireNonNull(victim.older);
    }
    if (lastRefusal != state.clock().now()) {
      lastRefusal = state.clock().now();
      state
          .problems()
          .report(
              (Limits.SCRIPTS + " scripts are running, which is the limit, so some for `")
                  + (state.history().name(victim.occasion.signal()) + "` were dropped"));
    }
    if (greediest != newcomer) {
      drop(victim, Fate.CANCELLED, null);
    }
    return greediest != newcomer;
  }

  /** The signals that the tables lack, which only a save can bring, share the last slot. */
  private int slotOf(Occasion occasion) {
    return Math.min(occasion.signal(), bySignal.length - 1);
  }
}
