package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.patch.StepMap;
import dev.narc.runtime.core.patch.StepRef;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Options.Scope;
import dev.narc.runtime.core.table.Renames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The section of a save that holds how far each unfinished {@code once} script has come. */
public final class SavedProgress {
  private final Layout layout;
  private final State state;
  private final SavedOwnWrites ownWrites;

  public SavedProgress(Layout layout, State state, SavedFacts facts) {
    this.layout = layout;
    this.state = state;
    this.ownWrites = new SavedOwnWrites(layout.names(), state, facts);
  }

  public void write(SaveWriter save) {
    List<Entity> holders = new ArrayList<>(state.unfinished().byHolder.keySet());
    holders.sort(Entity.BY_AGE);
    save.openList(SaveSection.PROGRESS, holders.size());
    for (Entity holder : holders) {
      save.actor(holder);
      write(state.unfinished().heldBy(holder), save);
    }
  }

  public void read(SaveReader save) {
    for (int left = save.openList(SaveSection.PROGRESS); left > 0; left--) {
      Entity actor = save.actor();
      read(actor == null ? Scope.EVERYONE : Scope.SPEAKER, actor, null, null, 0, save);
    }
  }

  private void write(Collection<ScriptProgress> all, SaveWriter save) {
    Encoder out = save.out().natural(all.size());
    for (ScriptProgress progress : all) {
      save.branch(progress.branch);
      save.actor(progress.me);
      save.actor(progress.you);
      save.actor(progress.raisedOn);
      save.name(state.history().name(progress.signal));
      save.tuple(progress.arguments);
      save.branch(progress.followUp);
      save.actor(progress.followUpFor);
      save.time(progress.stoppedAt);
      out.natural(progress.run);
      out.flag(progress.started)
          .flag(progress.atMenu)
          .flag(progress.writesUnknown)
          .naturals(new ArrayList<>(progress.doneSteps));
      out.natural(progress.doneElsewhere.size());
      for (StepRef step : progress.doneElsewhere) {
        save.branch(step.branch());
        out.natural(step.step());
      }
      out.natural(progress.doneAlso.size());
      progress.doneAlso.forEach(save::branch);
      out.natural(progress.lines.size());
      progress.lines.forEach(
          (step, line) -> {
            out.natural(step).flag(line.heard);
            save.lines(line.parts);
          });
      ownWrites.write(progress, save);
      write(progress.followUps.values(), save);
    }
  }

  /** Reads what a holder, or else a parent, had. An edit to {@code once} may give it to another. */
  private void read(
      Scope was,
      @Nullable Entity holder,
      @Nullable ScriptProgress parent,
      @Nullable ScriptProgress outermost,
      int depth,
      SaveReader save) {
    BadFile.require(depth <= Limits.NESTING + 1, "nesting");
    for (int left = save.in().count(); left > 0; left--) {
      SaveReader.Branch branch = save.savedBranch();
      Entity me = save.actor();
      StepMap steps = branch == null ? null : branch.counterpart().steps();
      int number = branch == null || (steps == null && !branch.isAbsent()) ? -1 : branch.number();
      Scope once = steps == null ? was : layout.onceScope(number);
      ScriptProgress kept = place(number, once, holder != null ? holder : me, parent);
      ScriptProgress progress = kept != null ? kept : new ScriptProgress(-1);
      progress.me = me;
      readRoles(progress, save);
      // What a follow-up has done must be known to its whole script, which may be all that is left
      // of it.
      ScriptProgress whole = outermost != null ? outermost : progress;
      readDone(progress, whole, branch, save);
      readLines(progress, steps, save);
      ownWrites.read(kept, save);
      read(Scope.NOBODY, null, kept, whole, depth + 1, save);
    }
  }

  /** Returns a branch's new and empty progress, or null if it is to have none. */
  private @Nullable ScriptProgress place(
      int branch, Scope once, @Nullable Entity me, @Nullable ScriptProgress parent) {
    Entity holder = me != null || once == Scope.SPEAKER ? me : state.cast().world();
    boolean isFleeting = isRow(branch) && layout.scripts().of(branch).manner().fleeting();
    if (branch < 0
        || holder == null
        || isFleeting
        || (once == Scope.NOBODY && (parent == null || !follows(branch, parent)))) {
      return null;
    }
    UnfinishedScripts unfinished = state.unfinished();
    return unfinished.find(branch, once, holder, parent) == null
        ? unfinished.open(branch, once, holder, parent)
        : null;
  }

  private void readRoles(ScriptProgress progress, SaveReader save) {
    progress.you = save.actor();
    progress.raisedOn = save.actor();
    progress.signal = state.history().event(save.name(Renames.Kind.EVENT));
    progress.arguments = save.tuple();
    int followUp = save.branchOrAbsent();
    progress.followUp = followUp >= 0 && follows(followUp, progress) ? followUp : -1;
    progress.followUpFor = save.actor();
    progress.stoppedAt = save.time();
    progress.run = save.in().natural(Clock.END);
    progress.started = save.in().flag();
    progress.atMenu = save.in().flag();
    progress.writesUnknown = save.in().flag();
  }

  /** The steps of a branch that is carried along keep their positions. */
  private static void readDone(
      ScriptProgress progress,
      ScriptProgress whole,
      SaveReader.@Nullable Branch branch,
      SaveReader save) {
    Decoder in = save.in();
    in.indices(Integer.MAX_VALUE).forEach(step -> noteDone(branch, step, progress, whole));
    for (int left = in.count(); left > 0; left--) {
      noteDone(save.savedBranch(), in.index(Integer.MAX_VALUE), progress, whole);
    }
    progress.doneAlso.addAll(in.list(i -> save.branchOrAbsent()));
    progress.doneAlso.remove(-1);
  }

  private static void noteDone(
      SaveReader.@Nullable Branch branch, int step, ScriptProgress progress, ScriptProgress whole) {
    if (branch == null) {
      return;
    }
    StepMap steps = branch.counterpart().steps();
    StepRef moved = branch.counterpart().movedAction(step);
    StepRef now =
        moved != null
            ? moved
            : new StepRef(branch.number(), steps == null ? step : steps.step(step));
    if (now.branch() >= 0 && now.step() >= 0) {
      if (now.branch() == progress.branch) {
        progress.doneSteps.add(now.step());
      } else {
        whole.doneElsewhere.add(now);
      }
    }
  }

  private static void readLines(ScriptProgress progress, @Nullable StepMap steps, SaveReader save) {
    Decoder in = save.in();
    for (int left = in.count(); left > 0; left--) {
      int step = in.index(Integer.MAX_VALUE);
      ScriptProgress.StartedLine line = new ScriptProgress.StartedLine();
      line.heard = in.flag();
      line.parts = save.lines(false);
      progress.lines.put(steps == null ? step : steps.step(step), line);
    }
    progress.lines.remove(-1);
  }

  /**
   * Whether a branch is a follow-up of another, or could be once those that are absent are back.
   */
  private boolean follows(int branch, ScriptProgress parent) {
    return !isRow(branch)
        || (layout.scripts().isScript(branch) && layout.scripts().parent(branch) == parent.branch);
  }

  private boolean isRow(int branch) {
    return branch >= 0 && branch < layout.branches().size();
  }
}
