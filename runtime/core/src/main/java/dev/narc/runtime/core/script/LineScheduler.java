package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.LineChooser;
import dev.narc.runtime.core.choose.LineDraft;
import dev.narc.runtime.core.choose.PlainLineCache;
import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.script.ScriptRun.Phase;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.DelayedSignal;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.LineRef;
import dev.narc.runtime.core.table.Script.Manner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gets a script's line spoken: at once, by cutting another, or after a wait. */
final class LineScheduler {
  /**
   * After a longer pause than this, in milliseconds, a script leads back in with {@code resume}.
   */
  private static final long SHORT_PAUSE = 3000;

  /** Whether a line lasts until the engine says so. */
  boolean engineTiming;

  private final State state;
  private final Evaluator evaluator;
  private final LineChooser lineChooser;
  private final EventOutbox outbox;
  private final SpeakerQueues queues;
  private final RunningScripts runs;
  private final WhileChecker whileChecker;
  private final MenuRunner menus;

  /** The concept that comes before a line that starts again or ends a long pause, or -1. */
  private final int preface;

  private final boolean keepsLastLine;
  private final PlainLineCache<SpokenLine> lines;

  LineScheduler(
      Layout layout,
      State state,
      Evaluator evaluator,
      LineChooser lineChooser,
      EventOutbox outbox,
      SpeakerQueues queues,
      RunningScripts runs,
      WhileChecker whileChecker,
      MenuRunner menus) {

    int resume = state.history().find("resume");
    this.keepsLastLine = layout.scripts().hasMenus();
    this.state = state;
    this.evaluator = evaluator;
    this.lineChooser = lineChooser;
    this.outbox = outbox;
    this.queues = queues;
    this.runs = runs;
    this.whileChecker = whileChecker;
    this.menus = menus;
    this.preface = resume < layout.names().concepts() ? resume : -1;
    this.lines =
        new PlainLineCache<>(
            layout,
            said -> SpokenLine.of(layout, said),
            (kept, said) ->
                kept.translatables().get(0).listener().equals(said.listenerOf(said.size() - 1)));
  }

  PendingLine pendingLine(ScriptRun run, Entity speaker) {
    return pendingLine(run, speaker, run.manner().channel());
  }

  PendingLine pendingLine(ScriptRun run, Entity speaker, String channel) {
    return new PendingLine(
        run, speaker, run.priority(), channel, queues.voicesFor(speaker, channel));
  }

  /** Takes over a run that has reached a line or a menu. */
  void request(ScriptRun run) {
    // A reply's words have had their check and their turn in the queue, as its menu.
    boolean justChosen = run.pendingLine == null && isReplysWords(run);
    if (run.pendingLine == null) {
      Entity speaker =
          run.menu != null ? state.cast().player() : evaluator.entity(run.step().node());
      if (speaker == null) {
        runs.drop(run, IncidentKind.NEEDS_ACTOR, null);
        return;
      }
      run.pendingLine = pendingLine(run, speaker);
    }
    PendingLine line = run.pendingLine;
    if (line.speaker.isMuted()) {
      runs.drop(run, IncidentKind.MUTED, null);
    } else if (justChosen || whileChecker.admit(run)) {
      if (justChosen ? SpeakerQueues.obstacle(line) == null : SpeakerQueues.isOpenTo(line)) {
        speak(line);
      } else {
        queue(line);
      }
    }
  }

  private static boolean isReplysWords(ScriptRun run) {
    return run.step == 0 && run.frame.script.menuRole().reply();
  }

  /**
   * Whether the line that a run has reached is passed over, since the condition of each of its
   * takes fails.
   */
  boolean isSkipped(ScriptRun run) {
    return run.pendingLine == null && lineChooser.isConditional(run.step().pool(), true);
  }

  /** Takes over a paused run whose header holds again. */
  void unpause(PendingLine line) {
    runs.release(line, TaskNotice.Kind.CUT);
    if (line.speaker.isMuted()) {
      runs.drop(line.run, IncidentKind.MUTED, null);
    } else {
      queue(line);
    }
  }

  private void queue(PendingLine line) {
    long patience = state.clock().after(line.run.manner().patience());
    waitUntil(line, Math.max(line.limit, patience));
    PendingLine obstacle = SpeakerQueues.obstacle(line);
    runs.note(line.run, IncidentKind.WAITS, obstacle == null ? null : obstacle.run);
  }

  private void waitUntil(PendingLine line, long deadline) {
    line.run.phase = Phase.WAITING;
    queues.enqueue(line);
    state.clock().startDeadline(line.run, deadline);
  }

  /** Starts a line whose turn has come, if it is still true. */
  void serve(PendingLine line) {
    runs.release(line, TaskNotice.Kind.CUT);
    if (whileChecker.admit(line.run)) {
      runs.note(line.run, IncidentKind.GOES_ON, null);
      speak(line);
    }
  }

  /** Ends a run whose deadline has come. */
  void giveUp(ScriptRun run) {
    runs.drop(
        run,
        run.pendingLine().limit == Clock.NEVER
            ? IncidentKind.OUT_OF_PATIENCE
            : IncidentKind.NOT_RESUMED,
        null);
  }

  /** Lets a run go on from a line that has been spoken to its end. */
  void finish(ScriptRun run) {
    PendingLine line = run.pendingLine();
    runs.release(line, TaskNotice.Kind.ENDED);
    if (line.prefacing) {
      line.prefacing = false;
      runs.makeReady(run);
    } else {
      moveOn(run);
    }
  }

  private void moveOn(ScriptRun run) {
    startDelayedSignals(run, run.pendingLine().delayedSignals);
    ScriptProgress.StartedLine started = startedLine(run);
    if (started != null) {
      started.heard = true;
    }
    runs.longLines.letGo(run.pendingLine());
    run.pendingLine = null;
    run.step++;
    runs.makeReady(run);
  }

  /** The words come first, so that nobody is cut off for a line that has none. */
  private void speak(PendingLine line) {
    ScriptRun run = line.run;
    if (run.menu != null) {
      offer(line);
      return;
    }
    if (line.words == null && !settleWords(line)) {
      return;
    }
    boolean leadsIn = line.words != null && (endsLongPause(line) || line.interrupted);
    SpokenLine words = leadsIn ? sayPreface(line) : null;
    line.prefacing = words != null;
    line.interrupted = false;
    line.limit = Clock.NEVER;

    if (line.words == null) {
      if (!isReplysWords(run)) {
        runs.note(run, IncidentKind.NO_TAKE, null);
      }
      moveOn(run);
      return;
    }
    cutOthers(line);
    runs.use(run);
    start(line, words != null ? words : line.words);
    if (!line.delayedSignals.isEmpty()) {
      startEarlySignals(line);
    }
  }

  /**
   * Chooses a line's words, of which it may have none. Returns false if a limit has ended its
   * script.
   */
  private boolean settleWords(PendingLine line) {
    if (!runs.mayGoOn(line.run)) {
      return false;
    }
    runs.longLines.setWords(line, sayTake(line));
    if (!runs.longLines.isTooMuch(line)) {
      return true;
    }
    state
        .problems()
        .reportUnlessUnread(
            "the long lines under way take 16 MB, which is the limit, so some for `"
                + state.history().name(line.run.raised.signal())
                + "` were dropped");
    runs.drop(line.run, IncidentKind.CANCELLED, null);
    return false;
  }

  /** The replies come first, so that nobody is cut off for a menu that is no longer there. */
  private void offer(PendingLine line) {
    ScriptRun run = line.run;
    line.interrupted = false;
    line.limit = Clock.NEVER;
    if (run.step >= run.frame.script.steps().size() && menus.holdAgain(run) == Trace.MENU) {
      cutOthers(line);
      menus.open(run);
    } else {
      menus.leave(run, TaskNotice.Kind.CUT);
      runs.makeReady(run);
    }
  }

  private void cutOthers(PendingLine line) {
    for (VoiceQueue queue : line.voices) {
      if (queue.occupant != null) {
        cut(queue.occupant, line.run);
      }
    }
  }

  /** Whether the line comes long after its script paused or was broken off, having spoken. */
  private boolean endsLongPause(PendingLine line) {
    ScriptRun run = line.run;
    long since = ProgressTracker.takeStop(run);
    if (since == Clock.NEVER && line.limit != Clock.NEVER && run.frame.speaksBefore(run.step)) {
      since = line.limit - run.manner().resume();
    }
    return since != Clock.NEVER && state.clock().now() - since > SHORT_PAUSE;
  }

  private void startEarlySignals(PendingLine line) {
    List<DelayedSignal> early = new ArrayList<>();
    List<DelayedSignal> late = new ArrayList<>();
    line.delayedSignals.forEach(delayed -> (delayed.fromStart() ? early : late).add(delayed));
    startDelayedSignals(line.run, early);
    line.delayedSignals = late;
  }

  private void startDelayedSignals(ScriptRun run, List<DelayedSignal> delayedSignals) {
    state.ownWrites().creditTo(run.frame.progress);
    for (int i = 0; i < delayedSignals.size(); i++) {
      state.delayedSignals().start(delayedSignals.get(i), 0);
    }
    state.ownWrites().creditTo(null);
  }

  private void start(PendingLine line, SpokenLine words) {
    ScriptRun run = line.run;
    EngineTask.Saying saying =
        new EngineTask.Saying(
            outbox.nextSerial(), state.clock().now(), line.speaker, words, line.channel);
    line.saying = saying;
    state.work().charge(words.marked().length() / WorkMeter.CHARACTERS);
    if (keepsLastLine && !line.prefacing) {
      runs.longLines.setLastSaid(run, saying);
    }
    run.phase = Phase.SPEAKING;
    SpeakerQueues.occupy(line);
    boolean told = outbox.start(saying);
    if (told) {
      outbox.await(saying, run);
    }
    // An engine that was never told of the line would never end it.
    if (!engineTiming || !told) {
      state.clock().start(run, words.millis());
    }
  }

  private void cut(PendingLine victim, ScriptRun by) {
    Manner manner = victim.run.manner();
    if (manner.resume() == 0) {
      runs.drop(victim.run, IncidentKind.CUT, by);
      return;
    }
    runs.note(victim.run, IncidentKind.INTERRUPTED, by);
    runs.release(victim, TaskNotice.Kind.CUT);
    victim.prefacing = false;
    victim.interrupted = true;
    victim.limit = state.clock().after(manner.resume());
    waitUntil(victim, victim.limit);
  }

  private @Nullable SpokenLine sayPreface(PendingLine line) {
    if (preface < 0) {
      return null;
    }
    Entity me = line.run.frame.me;
    Entity listener = line.speaker == me ? line.run.raised.target() : me;
    return lines.of(lineChooser.say(line.speaker, preface, listener));
  }

  private @Nullable SpokenLine sayTake(PendingLine line) {
    ScriptRun run = line.run;
    if (run.step().pool() < 0) {
      return null;
    }
    evaluator.bindings().answer(run.raised, run.frame.me);
    state.dice().turnTo(run.frame.luck, run.step);
    ScriptProgress progress = run.frame.progress;
    ScriptProgress.StartedLine earlier = startedLine(run);
    int pool = run.step().pool();
    state.ownWrites().creditTo(progress);
    LineDraft said =
        earlier == null
            ? lineChooser.sayTake(pool, line.speaker, run.raised.signal())
            : lineChooser.repeatTake(pool, line.speaker, run.raised.signal(), earlier.parts);
    state.ownWrites().creditTo(null);
    line.delayedSignals = earlier != null && earlier.heard ? List.of() : said.delayedSignals();
    if (progress != null && said.size() > 0) {
      progress.lines.computeIfAbsent(run.step, unused -> new ScriptProgress.StartedLine()).parts =
          said.lines();
      runs.use(run);
    }
    List<LineRef> onceParts = lineChooser.onceParts(said);
    if (!onceParts.isEmpty() && !runs.tracker.isFleeting(run.frame, run.raised)) {
      line.onceParts = onceParts;
    }
    return lines.of(said);
  }

  /**
   * Returns what is known of a run's present line from when it was started, in a {@code once}
   * script.
   */
  private static ScriptProgress.@Nullable StartedLine startedLine(ScriptRun run) {
    return run.frame.progress == null ? null : run.frame.progress.lines.get(run.step);
  }
}
