package dev.narc.runtime.script;

import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.script.Run.Phase;
import dev.narc.runtime.speech.PlainLines;
import dev.narc.runtime.speech.Speech;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.speech.Utterance;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Progress;
import dev.narc.runtime.state.Sequel;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.LineRef;
import dev.narc.runtime.table.Script.Manner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gets a script's line spoken: at once, by cutting another, or after a wait. */
final class Prompter {
  /**
   * After a longer pause than this, in milliseconds, a script leads back in with {@code resume}.
   */
  private static final long SHORT_PAUSE = 3000;

  /** Whether a line lasts until the engine says so. */
  boolean engineTiming;

  private final Layout layout;
  private final State state;
  private final Evaluator evaluator;
  private final Speech speech;
  private final Outbox outbox;
  private final Floor floor;
  private final Runs runs;
  private final Guards guards;

  /** The concept that comes before a line that starts again or ends a long pause, or -1. */
  private final int preface;

  private final PlainLines<Spoken> lines;

  Prompter(
      Layout layout,
      State state,
      Evaluator evaluator,
      Speech speech,
      Outbox outbox,
      Floor floor,
      Runs runs,
      Guards guards) {

    int resume = state.history().find("resume");
    this.layout = layout;
    this.state = state;
    this.evaluator = evaluator;
    this.speech = speech;
    this.outbox = outbox;
    this.floor = floor;
    this.runs = runs;
    this.guards = guards;
    this.preface = resume < layout.names().concepts() ? resume : -1;
    this.lines =
        new PlainLines<>(
            layout,
            said -> Spoken.of(layout, said),
            (kept, said) ->
                kept.phrases().get(0).listener().equals(said.listenerOf(said.size() - 1)));
  }

  Cue cue(Run run, Entity speaker) {
    return cue(run, speaker, run.turn.script.manner().channel());
  }

  Cue cue(Run run, Entity speaker, String channel) {
    int priority = layout.branches().options(run.turn.script.branch()).priority();
    return new Cue(run, speaker, priority, channel, floor.seatsFor(speaker, channel));
  }

  /** Takes over a run that has reached a line. */
  void request(Run run) {
    if (run.cue == null) {
      Entity speaker = evaluator.entity(run.step().node());
      if (speaker == null) {
        runs.drop(run, Fate.NEEDS_ACTOR, null);
        return;
      }
      run.cue = cue(run, speaker);
    }
    Cue cue = run.cue;
    if (cue.speaker.isMuted()) {
      runs.drop(run, Fate.MUTED, null);
    } else if (guards.admit(run)) {
      if (Floor.isOpenTo(cue)) {
        speak(cue);
      } else {
        queue(cue);
      }
    }
  }

  /** Takes over a paused run whose header holds again. */
  void unpause(Cue cue) {
    runs.release(cue, Notice.Kind.CUT);
    if (cue.speaker.isMuted()) {
      runs.drop(cue.run, Fate.MUTED, null);
    } else {
      queue(cue);
    }
  }

  private void queue(Cue cue) {
    long patience = state.clock().after(cue.run.turn.script.manner().patience());
    waitUntil(cue, Math.max(cue.limit, patience));
    Cue obstacle = Floor.obstacle(cue);
    runs.note(cue.run, Fate.WAITS, obstacle == null ? null : obstacle.run);
  }

  private void waitUntil(Cue cue, long deadline) {
    cue.run.phase = Phase.WAITING;
    floor.queue(cue);
    state.clock().startDeadline(cue.run, deadline);
  }

  /** Starts a line whose turn has come, if it is still true. */
  void serve(Cue cue) {
    runs.release(cue, Notice.Kind.CUT);
    if (guards.admit(cue.run)) {
      runs.note(cue.run, Fate.GOES_ON, null);
      speak(cue);
    }
  }

  /** Ends a run whose deadline has come. */
  void giveUp(Run run) {
    runs.drop(run, run.cue().limit == Clock.NEVER ? Fate.OUT_OF_PATIENCE : Fate.NOT_RESUMED, null);
  }

  /** Lets a run go on from a line that has been spoken to its end. */
  void finish(Run run) {
    Cue cue = run.cue();
    runs.release(cue, Notice.Kind.ENDED);
    if (cue.prefacing) {
      cue.prefacing = false;
      runs.makeReady(run);
    } else {
      moveOn(run);
    }
  }

  private void moveOn(Run run) {
    startSequels(run, run.cue().sequels);
    Progress.StartedLine line = startedLine(run);
    if (line != null) {
      line.heard = true;
    }
    run.cue = null;
    run.step++;
    runs.makeReady(run);
  }

  /** The words come first, so that nobody is cut off for a line that has none. */
  private void speak(Cue cue) {
    Run run = cue.run;
    if (cue.line == null) {
      cue.line = sayTake(cue);
    }
    boolean leadsIn = cue.line != null && (endsLongPause(cue) || cue.interrupted);
    Spoken words = leadsIn ? sayPreface(cue) : null;
    cue.prefacing = words != null;
    cue.interrupted = false;
    cue.limit = Clock.NEVER;

    if (cue.line == null) {
      runs.note(run, Fate.NO_TAKE, null);
      moveOn(run);
      return;
    }
    for (Seat seat : cue.seats) {
      if (seat.occupant != null) {
        cut(seat.occupant, run);
      }
    }
    runs.use(run);
    start(cue, words != null ? words : cue.line);
    if (!cue.sequels.isEmpty()) {
      startEarlySequels(cue);
    }
  }

  /** Whether the line comes long after its script paused or was broken off, having spoken. */
  private boolean endsLongPause(Cue cue) {
    Run run = cue.run;
    long since = ProgressTracker.takeStop(run);
    if (since == Clock.NEVER && cue.limit != Clock.NEVER && run.turn.speaksBefore(run.step)) {
      since = cue.limit - run.turn.script.manner().resume();
    }
    return since != Clock.NEVER && state.clock().now() - since > SHORT_PAUSE;
  }

  private void startEarlySequels(Cue cue) {
    List<Sequel> early = new ArrayList<>();
    List<Sequel> late = new ArrayList<>();
    cue.sequels.forEach(sequel -> (sequel.fromStart() ? early : late).add(sequel));
    startSequels(cue.run, early);
    cue.sequels = late;
  }

  private void startSequels(Run run, List<Sequel> sequels) {
    state.ownWrites().creditTo(run.turn.progress);
    for (int i = 0; i < sequels.size(); i++) {
      state.sequels().start(sequels.get(i), 0);
    }
    state.ownWrites().creditTo(null);
  }

  private void start(Cue cue, Spoken words) {
    Run run = cue.run;
    Task.Saying saying =
        new Task.Saying(outbox.nextSerial(), state.clock().now(), cue.speaker, words, cue.channel);
    cue.saying = saying;
    run.phase = Phase.SPEAKING;
    Floor.seat(cue);
    boolean told = outbox.start(saying);
    if (told) {
      outbox.await(saying, run);
    }
    // An engine that was never told of the line would never end it.
    if (!engineTiming || !told) {
      state.clock().start(run, words.millis());
    }
  }

  private void cut(Cue victim, Run by) {
    Manner manner = victim.run.turn.script.manner();
    if (manner.resume() == 0) {
      runs.drop(victim.run, Fate.CUT, by);
      return;
    }
    runs.note(victim.run, Fate.INTERRUPTED, by);
    runs.release(victim, Notice.Kind.CUT);
    victim.prefacing = false;
    victim.interrupted = true;
    victim.limit = state.clock().after(manner.resume());
    waitUntil(victim, victim.limit);
  }

  private @Nullable Spoken sayPreface(Cue cue) {
    if (preface < 0) {
      return null;
    }
    Entity me = cue.run.turn.me;
    Entity listener = cue.speaker == me ? cue.run.occasion.target() : me;
    return lines.of(speech.say(cue.speaker, preface, listener));
  }

  private @Nullable Spoken sayTake(Cue cue) {
    Run run = cue.run;
    if (run.step().pool() < 0) {
      return null;
    }
    evaluator.casting().answer(run.occasion, run.turn.me);
    state.dice().turnTo(run.turn.luck, run.step);
    Progress progress = run.turn.progress;
    Progress.StartedLine earlier = startedLine(run);
    int pool = run.step().pool();
    state.ownWrites().creditTo(progress);
    Utterance said =
        earlier == null
            ? speech.sayTake(pool, cue.speaker, run.occasion.signal())
            : speech.repeatTake(pool, cue.speaker, run.occasion.signal(), earlier.parts);
    state.ownWrites().creditTo(null);
    cue.sequels = earlier != null && earlier.heard ? List.of() : said.sequels();
    if (progress != null && said.size() > 0) {
      progress.lines.computeIfAbsent(run.step, unused -> new Progress.StartedLine()).parts =
          said.lines();
      runs.use(run);
    }
    List<LineRef> onceParts = speech.onceParts(said);
    if (!onceParts.isEmpty() && !runs.tracker.isFleeting(run.turn, run.occasion)) {
      cue.onceParts = onceParts;
    }
    return lines.of(said);
  }

  /**
   * Returns what is known of a run's present line from when it was started, in a {@code once}
   * script.
   */
  private static Progress.@Nullable StartedLine startedLine(Run run) {
    return run.turn.progress == null ? null : run.turn.progress.lines.get(run.step);
  }
}
