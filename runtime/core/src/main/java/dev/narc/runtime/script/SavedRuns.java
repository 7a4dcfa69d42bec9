package dev.narc.runtime.script;

import dev.narc.runtime.format.BadFile;
import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.patch.Counterpart;
import dev.narc.runtime.patch.StepMap;
import dev.narc.runtime.script.Run.Phase;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.SaveReader;
import dev.narc.runtime.state.SaveSection;
import dev.narc.runtime.state.SaveWriter;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Limits;
import dev.narc.runtime.table.LineRef;
import dev.narc.runtime.table.Renames;
import dev.narc.runtime.table.Script;
import dev.narc.runtime.table.Scripts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sections of a save that hold the unread notices and the running scripts. */
public final class SavedRuns {
  /** Stands in for a script that is gone or has moved, until its run has been read and ended. */
  private static final Script LOST =
      new Script(-1, -1, new Script.Manner(false, false, "", 0, 0, false), List.of(), -1);

  private final Director director;
  private final Layout layout;
  private final State state;
  private final Outbox outbox;
  private final Runs runs;
  private final List<Task> open = new ArrayList<>();
  private long lastSerial;

  /** What is for once in the line of each run, by its serial number. */
  private final Map<Long, List<LineRef>> onceParts = new HashMap<>();

  public SavedRuns(Director director) {
    this.director = director;
    this.layout = director.layout;
    this.state = director.state;
    this.outbox = director.outbox;
    this.runs = director.runs;
  }

  /** Returns the branches that are being played. */
  public List<Integer> branches() {
    List<Integer> branches = new ArrayList<>();
    runs.all().forEach(run -> branches.add(run.turn.script.branch()));
    return branches;
  }

  public void write(SaveWriter save) {
    List<Run> saying = runs.where(run -> run.cue != null && !run.cue.onceParts.isEmpty());
    save.openList(SaveSection.ONCE_LINES_UNDER_WAY, saying.size());
    for (Run run : saying) {
      save.out().natural(run.serial);
      save.lines(run.cue().onceParts);
    }
    outbox.save(save);
    Encoder out = save.open(SaveSection.RUNS);
    out.flag(director.begun)
        .flag(director.prompter.engineTiming)
        .flag(director.guards.isReviewDue());
    state.clock().save(director.guards.nextCheck, out);
    state.signals().save(out);
    out.list(runs.all(), (run, unused) -> writeRun(run, save));
  }

  /** Reads the sections, and returns whether the paused scripts had yet to see the last change. */
  public boolean read(SaveReader save) {
    for (int left = save.openList(SaveSection.ONCE_LINES_UNDER_WAY); left > 0; left--) {
      onceParts.put(save.in().natural(Clock.END), save.lines(true));
    }
    outbox.restore(save);
    Decoder in = save.open(SaveSection.RUNS);
    director.begun = in.flag();
    director.prompter.engineTiming = in.flag();
    boolean reviewDue = in.flag();
    state.clock().restore(director.guards.nextCheck, false, in);
    state.signals().restore(in);
    for (long left = in.natural(Limits.SCRIPTS); left > 0; left--) {
      readRun(save);
    }
    return reviewDue;
  }

  /** Tells the engine again of the lines and actions that are not yet done, and of these orders. */
  public void retell(List<Task> standing) {
    outbox.retell(open, standing);
  }

  private void writeRun(Run run, SaveWriter save) {
    Encoder out = save.out();
    out.natural(run.serial);
    save.name(state.history().name(run.occasion.signal()));
    run.occasion.save(save);
    writeTurn(run.turn, save, true);
    out.natural(run.step).choice(run.phase);
    state.clock().save(run, out);
    if (run.cue != null) {
      writeCue(run.cue, save);
    }
    out.natural(run.errands.size());
    for (Errand errand : run.errands) {
      out.natural(errand.step);
      save.actor(errand.me);
      writeTask(errand.task, save);
      state.clock().save(errand, out);
    }
  }

  private void readRun(SaveReader save) {
    Decoder in = save.in();
    long serial = outbox.restoreSerial(in.natural(Clock.END));
    BadFile.require(serial > lastSerial, "order of scripts");
    lastSerial = serial;
    String signal = save.name(Renames.Kind.EVENT);
    Occasion occasion = Occasion.restore(state.history().event(signal), save);
    Reached reached = readTurns(save);
    Run run = new Run(serial, occasion, reached.turn);
    run.step = in.index(Integer.MAX_VALUE);
    run.phase = in.choice(Phase.values());
    BadFile.require(run.phase.compareTo(Phase.READY) < 0, "script");
    state.clock().restore(run, run.phase == Phase.WAITING || run.phase == Phase.PAUSED, in);
    BadFile.require(run.phase != Phase.FINISHING || !run.isQueued(), "script");
    if (run.phase.hasCue()) {
      run.cue = readCue(run, reached.steps == null, save);
    }
    for (int left = in.count(); left > 0; left--) {
      run.errands.add(readErrand(run, save));
    }
    runs.add(run);
    runs.claim(run, 1);
    boolean goesOn = new RunAligner(layout, state, director.evaluator).align(run, reached.steps);
    runs.tracker.rejoin(run, reached.steps == null);
    if (!goesOn || !takeFloor(run)) {
      runs.end(run, false);
      if (!reached.wasLoneLine) {
        save.lose("a running response to `" + signal + "` has changed or is gone, so it was ended");
      }
    }
  }

  private void writeTurn(Turn turn, SaveWriter save, boolean last) {
    if (turn.parent != null) {
      writeTurn(turn.parent, save, false);
    }
    int branch = turn.script.branch();
    save.branch(branch);
    save.out().fixed(layout.identities().content(branch), 4);
    save.actor(turn.chosenFor);
    save.out().fixed(turn.luck, 8);
    save.actor(turn.me);
    save.out().flag(turn.used).flag(last);
  }

  /**
   * How far a run had come.
   *
   * @param turn the last whose branch is still there, under the same parent
   * @param steps null if it had gone on from there to a turn that is lost
   * @param wasLoneLine whether its script was one line and no more, so that ending it loses nothing
   */
  private record Reached(Turn turn, @Nullable StepMap steps, boolean wasLoneLine) {}

  private Reached readTurns(SaveReader save) {
    Decoder in = save.in();
    Scripts scripts = layout.scripts();
    Turn kept = null;
    Counterpart last;
    boolean lost = false;
    do {
      SaveReader.Branch branch = save.savedBranch();
      last = branch == null ? null : branch.counterpart();
      int row = last == null ? -1 : last.row();
      lost |=
          !scripts.isScript(row)
              || scripts.parent(row) != (kept == null ? -1 : kept.script.branch());
      // The digest of its content is in its fingerprint too.
      in.fixed(4);
      Turn turn = new Turn(kept, lost ? LOST : scripts.of(row), save.someActor(), in.fixed(8));
      turn.me = save.someActor();
      turn.used = in.flag() || lost;
      kept = lost && kept != null ? kept : turn;
    } while (!in.flag());
    return new Reached(
        kept, lost || last == null ? null : last.steps(), last != null && last.wasLoneLine());
  }

  private void writeCue(Cue cue, SaveWriter save) {
    Encoder out = save.out();
    save.actor(cue.speaker);
    out.flag(cue.prefacing).flag(cue.interrupted).natural(cue.limit + 1);
    out.flag(cue.line != null);
    if (cue.line != null) {
      cue.line.save(out);
    }
    writeTask(cue.saying, save);
  }

  private Cue readCue(Run run, boolean isLost, SaveReader save) {
    Decoder in = save.in();
    Entity speaker = save.someActor();
    boolean prefacing = in.flag();
    boolean interrupted = in.flag();
    long limit = in.natural(Clock.END + 1) - 1;
    Spoken line = in.flag() ? Spoken.restore(in) : null;
    Task task = Task.restoreOptional(save);
    Task.Saying saying = task instanceof Task.Saying started ? started : null;
    String channel = saying != null ? saying.channel() : run.turn.script.manner().channel();
    Cue cue =
        isLost
            ? new Cue(run, speaker, 0, "", new Seat[0])
            : director.prompter.cue(run, speaker, channel);
    cue.onceParts = onceParts.getOrDefault(run.serial, List.of());
    cue.prefacing = prefacing;
    cue.interrupted = interrupted;
    cue.limit = limit;
    cue.line = line;
    cue.saying = saying;
    BadFile.require(task == cue.saying && (task != null) == (run.phase == Phase.SPEAKING), "line");
    reopen(task, run, in);
    return cue;
  }

  private Errand readErrand(Run run, SaveReader save) {
    Errand errand =
        new Errand(
            run, save.in().index(Integer.MAX_VALUE), save.someActor(), Task.restoreOptional(save));
    BadFile.require(errand.task == null || errand.task instanceof Task.Doing, "action");
    reopen(errand.task, errand, save.in());
    state.clock().restore(errand, false, save.in());
    BadFile.require(errand.isQueued() == (errand.task == null), "action");
    return errand;
  }

  private void writeTask(@Nullable Task task, SaveWriter save) {
    Task.saveOptional(task, save);
    if (task != null) {
      save.out().flag(outbox.holder(task.ticket()) != null);
    }
  }

  private void reopen(@Nullable Task task, Clock.Timer holder, Decoder in) {
    if (task != null) {
      outbox.restoreSerial(task.ticket());
      if (in.flag()) {
        outbox.await(task, holder);
        open.add(task);
      }
    }
  }

  /** Returns false if the line's seat is taken. */
  private boolean takeFloor(Run run) {
    if (run.phase == Phase.WAITING) {
      director.floor.queue(run.cue());
    } else if (run.phase == Phase.PAUSED) {
      runs.paused.add(run.cue());
    } else if (run.phase == Phase.SPEAKING) {
      for (Seat seat : run.cue().seats) {
        if (seat.occupant != null) {
          return false;
        }
      }
      Floor.seat(run.cue());
    }
    return true;
  }
}
