package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.LineChooser;
import dev.narc.runtime.core.choose.LineDraft;
import dev.narc.runtime.core.choose.PlainLineCache;
import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.script.ScriptRun.Phase;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.DelayedSignal;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.State;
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

  private final Layout layout;
  private final State state;
  private final Evaluator evaluator;
  private final LineChooser lineChooser;
  private final EventOutbox outbox;
  private final SpeakerQueues queues;
  private final RunningScripts runs;
  private final WhileChecker whileChecker;

  /** The concept that comes before a line that starts again or ends a long pause, or -1. */
  private final int preface;

  private final PlainLineCache<SpokenLine> lines;

  LineScheduler(
      Layout layout,
      State state,
      Evaluator evaluator,
      LineChooser lineChooser,
      EventOutbox outbox,
      SpeakerQueues queues,
      RunningScripts runs,
      WhileChecker whileChecker) {

    int resume = state.history().find("resume");
    this.layout = layout;
    this.state = state;
    this.evaluator = evaluator;
    this.lineChooser = lineChooser;
    this.outbox = outbox;
    this.queues = queues;
    this.runs = runs;
    this.whileChecker = whileChecker;
    this.preface = resume < layout.names().concepts() ? resume : -1;
    this.lines =
        new PlainLineCache<>(
            layout,
            said -> SpokenLine.of(layout, said),
            (kept, said) ->
                kept.translatables().get(0).listener().equals(said.listenerOf(said.size() - 1)));
  }

  PendingLine pendingLine(ScriptRun run, Entity speaker) {
    return pendingLine(run, speaker, run.frame.script.manner().channel());
  }

  PendingLine pendingLine(ScriptRun run, Entity speaker, String channel) {
    int priority = layout.branches().options(run.frame.script.branch()).priority();
    return new PendingLine(run, speaker, priority, channel, queues.voicesFor(speaker, channel));
  }

  /** Takes over a run that has reached a line. */
  void request(ScriptRun run) {
    if (run.pendingLine == null) {
      Entity speaker = evaluator.entity(run.step().node());
      if (speaker == null) {
        runs.drop(run, IncidentKind.NEEDS_ACTOR, null);
        return;
      }
      run.pendingLine = pendingLine(run, speaker);
    }
    PendingLine pendingLine = run.pendingLine;
    if (pendingLine.speaker.isMuted()) {
      runs.drop(run, IncidentKind.MUTED, null);
    } else if (whileChecker.admit(run)) {
      if (SpeakerQueues.isOpenTo(pendingLine)) {
        speak(pendingLine);
      } else {
        queue(pendingLine);
      }
    }
  }

  /** Takes over a paused run whose header holds again. */
  void unpause(PendingLine pendingLine) {
    runs.release(pendingLine, TaskNotice.Kind.CUT);
    if (pendingLine.speaker.isMuted()) {
      runs.drop(pendingLine.run, IncidentKind.MUTED, null);
    } else {
      queue(pendingLine);
    }
  }

  private void queue(PendingLine pendingLine) {
    long patience = state.clock().after(pendingLine.run.frame.script.manner().patience());
    waitUntil(pendingLine, Math.max(pendingLine.limit, patience));
    PendingLine obstacle = SpeakerQueues.obstacle(pendingLine);
    runs.note(pendingLine.run, IncidentKind.WAITS, obstacle == null ? null : obstacle.run);
  }

  private void waitUntil(PendingLine pendingLine, long deadline) {
    pendingLine.run.phase = Phase.WAITING;
    queues.enqueue(pendingLine);
    state.clock().startDeadline(pendingLine.run, deadline);
  }

  /** Starts a line whose turn has come, if it is still true. */
  void serve(PendingLine pendingLine) {
    runs.release(pendingLine, TaskNotice.Kind.CUT);
    if (whileChecker.admit(pendingLine.run)) {
      runs.note(pendingLine.run, IncidentKind.GOES_ON, null);
      speak(pendingLine);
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
    PendingLine pendingLine = run.pendingLine();
    runs.release(pendingLine, TaskNotice.Kind.ENDED);
    if (pendingLine.prefacing) {
      pendingLine.prefacing = false;
      runs.makeReady(run);
    } else {
      moveOn(run);
    }
  }

  private void moveOn(ScriptRun run) {
    startDelayedSignals(run, run.pendingLine().delayedSignals);
    ScriptProgress.StartedLine line = startedLine(run);
    if (line != null) {
      line.heard = true;
    }
    run.pendingLine = null;
    run.step++;
    runs.makeReady(run);
  }

  /** The words come first, so that nobody is cut off for a line that has none. */
  private void speak(PendingLine pendingLine) {
    ScriptRun run = pendingLine.run;
    if (pendingLine.line == null) {
      pendingLine.line = sayTake(pendingLine);
    }
    boolean leadsIn =
        pendingLine.line != null && (endsLongPause(pendingLine) || pendingLine.interrupted);
    SpokenLine words = leadsIn ? sayPreface(pendingLine) : null;
    pendingLine.prefacing = words != null;
    pendingLine.interrupted = false;
    pendingLine.limit = Clock.NEVER;

    if (pendingLine.line == null) {
      runs.note(run, IncidentKind.NO_TAKE, null);
      moveOn(run);
      return;
    }
    for (VoiceQueue queue : pendingLine.voices) {
      if (queue.occupant != null) {
        cut(queue.occupant, run);
      }
    }
    runs.use(run);
    start(pendingLine, words != null ? words : pendingLine.line);
    if (!pendingLine.delayedSignals.isEmpty()) {
      startEarlySignals(pendingLine);
    }
  }

  /** Whether the line comes long after its script paused or was broken off, having spoken. */
  private boolean endsLongPause(PendingLine pendingLine) {
    ScriptRun run = pendingLine.run;
    long since = ProgressTracker.takeStop(run);
    if (since == Clock.NEVER
        && pendingLine.limit != Clock.NEVER
        && run.frame.speaksBefore(run.step)) {
      since = pendingLine.limit - run.frame.script.manner().resume();
    }
    return since != Clock.NEVER && state.clock().now() - since > SHORT_PAUSE;
  }

  private void startEarlySignals(PendingLine pendingLine) {
    List<DelayedSignal> early = new ArrayList<>();
    List<DelayedSignal> late = new ArrayList<>();
    pendingLine.delayedSignals.forEach(
        delayedSignal -> (delayedSignal.fromStart() ? early : late).add(delayedSignal));
    startDelayedSignals(pendingLine.run, early);
    pendingLine.delayedSignals = late;
  }

  private void startDelayedSignals(ScriptRun run, List<DelayedSignal> delayedSignals) {
    state.ownWrites().creditTo(run.frame.progress);
    for (int i = 0; i < delayedSignals.size(); i++) {
      state.delayedSignals().start(delayedSignals.get(i), 0);
    }
    state.ownWrites().creditTo(null);
  }

  private void start(PendingLine pendingLine, SpokenLine words) {
    ScriptRun run = pendingLine.run;
    EngineTask.Saying saying =
        new EngineTask.Saying(
            outbox.nextSerial(),
            state.clock().now(),
            pendingLine.speaker,
            words,
            pendingLine.channel);
    pendingLine.saying = saying;
    run.phase = Phase.SPEAKING;
    SpeakerQueues.occupy(pendingLine);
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
    Manner manner = victim.run.frame.script.manner();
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

  private @Nullable SpokenLine sayPreface(PendingLine pendingLine) {
    if (preface < 0) {
      return null;
    }
    Entity me = pendingLine.run.frame.me;
    Entity listener = pendingLine.speaker == me ? pendingLine.run.raised.target() : me;
    return lines.of(lineChooser.say(pendingLine.speaker, preface, listener));
  }

  private @Nullable SpokenLine sayTake(PendingLine pendingLine) {
    ScriptRun run = pendingLine.run;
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
            ? lineChooser.sayTake(pool, pendingLine.speaker, run.raised.signal())
            : lineChooser.repeatTake(pool, pendingLine.speaker, run.raised.signal(), earlier.parts);
    state.ownWrites().creditTo(null);
    pendingLine.delayedSignals =
        earlier != null && earlier.heard ? List.of() : said.delayedSignals();
    if (progress != null && said.size() > 0) {
      progress.lines.computeIfAbsent(run.step, unused -> new ScriptProgress.StartedLine()).parts =
          said.lines();
      runs.use(run);
    }
    List<LineRef> onceParts = lineChooser.onceParts(said);
    if (!onceParts.isEmpty() && !runs.tracker.isFleeting(run.frame, run.raised)) {
      pendingLine.onceParts = onceParts;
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
