package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.patch.BranchMapping;
import dev.narc.runtime.core.patch.StepMap;
import dev.narc.runtime.core.script.ScriptRun.Phase;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveSection;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.state.SavedCauses;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.LineRef;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.core.table.Script;
import dev.narc.runtime.core.table.Scripts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sections of a save that hold the unread notices and the running scripts. */
public final class SavedRuns {

  private final Scheduler scheduler;
  private final Layout layout;
  private final State state;
  private final EventOutbox outbox;
  private final RunningScripts runs;
  private final List<EngineTask> open = new ArrayList<>();
  private final SavedConversations conversations;
  private final SavedCauses causes;
  private long lastSerial;

  /** What is for once in the line of each run, by its serial number. */
  private final Map<Long, List<LineRef>> onceParts = new HashMap<>();

  public SavedRuns(Scheduler scheduler) {
    this.scheduler = scheduler;
    this.layout = scheduler.layout;
    this.state = scheduler.state;
    this.outbox = scheduler.outbox;
    this.runs = scheduler.runs;
    this.conversations = new SavedConversations(scheduler);
    this.causes = new SavedCauses(state.history());
  }

  /** Returns the section of delayed signals, which shares its causes and so must come after it. */
  public SavedDelayedSignals delayedSignals() {
    return new SavedDelayedSignals(scheduler, causes);
  }

  /** Returns the branches that are being played, or whose headers are still checked. */
  public List<Integer> branches() {
    List<Integer> branches = new ArrayList<>();
    for (ScriptRun run : runs.all()) {
      for (BranchFrame frame = run.frame;
          frame != null && frame.hasBranch();
          frame = frame.parent) {
        branches.add(frame.script.branch());
      }
      if (run.carried != null) {
        run.carried.guards().forEach(guard -> branches.add(guard.branch()));
      }
    }
    return branches;
  }

  public void write(SaveWriter save) {
    List<ScriptRun> saying =
        runs.where(run -> run.pendingLine != null && !run.pendingLine.onceParts.isEmpty());
    save.openList(SaveSection.ONCE_LINES_UNDER_WAY, saying.size());
    for (ScriptRun run : saying) {
      save.out().natural(run.serial);
      save.lines(run.pendingLine().onceParts);
    }
    conversations.write(save);
    outbox.save(save);
    Encoder out = save.open(SaveSection.RUNS);
    out.flag(scheduler.begun)
        .flag(scheduler.lineScheduler.engineTiming)
        .flag(scheduler.whileChecker.isReviewDue());
    state.clock().save(scheduler.whileChecker.nextCheck, out);
    state.limits().save(save);
    out.list(runs.all(), (run, unused) -> writeRun(run, save));
  }

  /** Reads the sections, and returns whether the paused scripts had yet to see the last change. */
  public boolean read(SaveReader save) {
    for (int left = save.openList(SaveSection.ONCE_LINES_UNDER_WAY); left > 0; left--) {
      onceParts.put(save.in().natural(Clock.END), save.lines(true));
    }
    conversations.read(save);
    outbox.restore(save);
    Decoder in = save.open(SaveSection.RUNS);
    scheduler.begun = in.flag();
    scheduler.lineScheduler.engineTiming = in.flag();
    boolean reviewDue = in.flag();
    state.clock().restore(scheduler.whileChecker.nextCheck, false, in);
    state.limits().restore(save);
    for (long left = in.natural(Limits.SCRIPTS); left > 0; left--) {
      readRun(save);
    }
    return reviewDue;
  }

  /**
   * Tells the engine again of the lines, actions and menu that are not yet done, and of these
   * orders. In edited tables the menu is opened anew.
   */
  public void retell(List<EngineTask> standing, boolean edited) {
    for (EngineTask task : open) {
      if (edited && task instanceof EngineTask.Menu) {
        outbox.forget(task);
      }
    }
    outbox.retell(open, standing);
  }

  private void writeRun(ScriptRun run, SaveWriter save) {
    Encoder out = save.out();
    out.natural(run.serial);
    save.name(state.history().name(run.raised.signal()));
    run.raised.save(save);
    run.raised.saveCauses(causes, save);
    if (run.frame.hasBranch()) {
      writeFrame(run.frame, save, true);
    }
    out.natural(run.step).choice(run.phase);
    state.clock().save(run, out);
    if (run.pendingLine != null) {
      writePendingLine(run.pendingLine, save);
    }
    out.natural(run.pendingActions.size());
    for (PendingAction action : run.pendingActions) {
      out.natural(action.step);
      save.actor(action.me);
      writeTask(action.task, save);
      state.clock().save(action, out);
    }
  }

  private void readRun(SaveReader save) {
    Decoder in = save.in();
    long serial = outbox.restoreSerial(in.natural(Clock.END));
    BadFile.require(serial > lastSerial, "order of scripts");
    lastSerial = serial;
    String signal = save.name(Renames.Kind.EVENT);
    RaisedSignal raised = RaisedSignal.restore(state.history().event(signal), save);
    raised.restoreCauses(causes, save);
    SavedConversations.Part part = conversations.of(serial);
    Reached reached =
        part.outside() == null
            ? readFrames(part.carried(), save)
            : new Reached(part.outside(), null, false);
    ScriptRun run = new ScriptRun(serial, raised, reached.frame);
    run.carried = part.carried();
    run.menu = part.menu();
    runs.longLines.setLastSaid(run, part.lastSaid());
    run.step = in.index(Integer.MAX_VALUE);
    run.phase = in.choice(Phase.values());
    BadFile.require(run.phase.compareTo(Phase.READY) < 0, "script");
    state.clock().restore(run, run.phase == Phase.WAITING || run.phase == Phase.PAUSED, in);
    BadFile.require(run.phase != Phase.FINISHING || !run.isQueued(), "script");
    BadFile.require(run.menu == null || run.phase.hasPendingLine(), "menu");
    if (run.phase.hasPendingLine()) {
      run.pendingLine = readPendingLine(run, reached.steps == null && part.outside() == null, save);
    }
    for (int left = in.count(); left > 0; left--) {
      run.pendingActions.add(readPendingAction(run, save));
    }
    runs.add(run);
    runs.claim(run, 1);
    RunAligner aligner = new RunAligner(layout, state, scheduler.evaluator);
    boolean goesOn =
        part.outside() == null ? aligner.align(run, reached.steps) : aligner.fitsOutside(run);
    runs.tracker.rejoin(run, reached.steps == null);
    if (!goesOn || !rejoinQueues(run)) {
      runs.end(run, false);
      if (!reached.wasLoneLine) {
        save.lose("a running response to `" + signal + "` has changed or is gone, so it was ended");
      }
    }
  }

  private void writeFrame(BranchFrame frame, SaveWriter save, boolean last) {
    if (frame.parent != null) {
      writeFrame(frame.parent, save, false);
    }
    int branch = frame.script.branch();
    save.branch(branch);
    save.out().fixed(layout.identities().content(branch), 4);
    save.actor(frame.chosenFor);
    save.out().fixed(frame.luck, 8);
    save.actor(frame.me);
    save.out().flag(frame.used).flag(last);
  }

  /**
   * How far a run had come.
   *
   * @param frame the last whose branch is still there, under the same parent
   * @param steps null if it had gone on from there to a frame that is lost
   * @param wasLoneLine whether its script was one line and no more, so that ending it loses nothing
   */
  private record Reached(BranchFrame frame, @Nullable StepMap steps, boolean wasLoneLine) {}

  private Reached readFrames(@Nullable CarriedManner carried, SaveReader save) {
    Decoder in = save.in();
    Scripts scripts = layout.scripts();
    BranchFrame kept = null;
    BranchMapping last;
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
      BranchFrame frame =
          new BranchFrame(
              kept, lost ? Script.NONE : scripts.of(row), save.someActor(), in.fixed(8));
      if (!lost) {
        frame.settleManner(layout, carried);
      }
      frame.me = save.someActor();
      frame.used = in.flag() || lost;
      kept = lost && kept != null ? kept : frame;
    } while (!in.flag());
    return new Reached(
        kept, lost || last == null ? null : last.steps(), last != null && last.wasLoneLine());
  }

  private void writePendingLine(PendingLine line, SaveWriter save) {
    Encoder out = save.out();
    save.actor(line.speaker);
    out.flag(line.prefacing).flag(line.interrupted).natural(line.limit + 1);
    out.flag(line.words != null);
    if (line.words != null) {
      line.words.save(out);
    }
    writeTask(line.run.menu == null ? line.saying : line.run.menu.offer, save);
  }

  private PendingLine readPendingLine(ScriptRun run, boolean isLost, SaveReader save) {
    Decoder in = save.in();
    Entity speaker = save.someActor();
    boolean prefacing = in.flag();
    boolean interrupted = in.flag();
    long limit = in.natural(Clock.END + 1) - 1;
    SpokenLine words = in.flag() ? SpokenLine.restore(in) : null;
    EngineTask task = EngineTask.restoreOptional(save);
    EngineTask.Saying saying = task instanceof EngineTask.Saying started ? started : null;
    String channel = saying != null ? saying.channel() : run.manner().channel();
    PendingLine line =
        isLost
            ? new PendingLine(run, speaker, 0, "", new VoiceQueue[0])
            : scheduler.lineScheduler.pendingLine(run, speaker, channel);
    line.onceParts = onceParts.getOrDefault(run.serial, List.of());
    line.prefacing = prefacing;
    line.interrupted = interrupted;
    line.limit = limit;
    runs.longLines.setWords(line, words);
    line.saying = saying;
    if (run.menu != null && task instanceof EngineTask.Menu offer) {
      run.menu.offer = offer;
    }
    BadFile.require(
        task == (run.menu == null ? saying : run.menu.offer)
            && (task != null) == (run.phase == Phase.SPEAKING),
        "line");
    BadFile.require(run.menu == null || speaker == state.cast().player(), "menu");
    reopen(task, run, in);
    return line;
  }

  private PendingAction readPendingAction(ScriptRun run, SaveReader save) {
    PendingAction action =
        new PendingAction(
            run,
            save.in().index(Integer.MAX_VALUE),
            save.someActor(),
            EngineTask.restoreOptional(save));
    BadFile.require(action.task == null || action.task instanceof EngineTask.Doing, "action");
    reopen(action.task, action, save.in());
    state.clock().restore(action, false, save.in());
    BadFile.require(action.isQueued() == (action.task == null), "action");
    return action;
  }

  private void writeTask(@Nullable EngineTask task, SaveWriter save) {
    EngineTask.saveOptional(task, save);
    if (task != null) {
      save.out().flag(outbox.holder(task.ticket()) != null);
    }
  }

  private void reopen(@Nullable EngineTask task, Clock.Timer holder, Decoder in) {
    if (task != null) {
      outbox.restoreSerial(task.ticket());
      if (in.flag()) {
        outbox.await(task, holder);
        open.add(task);
      }
    }
  }

  /** Returns false if the line's speaker or channel is taken. */
  private boolean rejoinQueues(ScriptRun run) {
    if (run.phase == Phase.WAITING) {
      scheduler.queues.enqueue(run.pendingLine());
    } else if (run.phase == Phase.PAUSED) {
      runs.paused.add(run.pendingLine());
    } else if (run.phase == Phase.SPEAKING) {
      for (VoiceQueue queue : run.pendingLine().voices) {
        if (queue.occupant != null) {
          return false;
        }
      }
      SpeakerQueues.occupy(run.pendingLine());
      runs.withOpenMenu = run.menu != null ? run : runs.withOpenMenu;
    }
    return true;
  }
}
