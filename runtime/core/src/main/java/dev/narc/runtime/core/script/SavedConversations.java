package dev.narc.runtime.core.script;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveSection;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.core.table.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The section of a save that holds what runs have to do with menus and with {@code go}. It is read
 * before the runs themselves.
 */
final class SavedConversations {
  /**
   * What the section holds of one run.
   *
   * @param outside its frame, if it has no branch
   */
  record Part(
      @Nullable BranchFrame outside,
      @Nullable CarriedManner carried,
      @Nullable MenuState menu,
      EngineTask.@Nullable Saying lastSaid) {
    static final Part NONE = new Part(null, null, null, null);
  }

  private final Scheduler scheduler;
  private final State state;
  private final Map<Long, Part> parts = new HashMap<>();

  SavedConversations(Scheduler scheduler) {
    this.scheduler = scheduler;
    this.state = scheduler.state;
  }

  Part of(long serial) {
    return parts.getOrDefault(serial, Part.NONE);
  }

  void write(SaveWriter save) {
    List<ScriptRun> runs =
        scheduler.runs.where(
            run -> run.menu != null || run.carried != null || run.lastSaid != null);
    save.openList(SaveSection.CONVERSATIONS, runs.size());
    runs.forEach(run -> write(run, save));
    if (scheduler.runs.withOpenMenu != null) {
      state.clock().save(scheduler.menus.nextCheck, save.out().flag(true));
    } else if (!runs.isEmpty()) {
      save.out().flag(false);
    }
  }

  void read(SaveReader save) {
    for (int left = save.openList(SaveSection.CONVERSATIONS); left > 0; left--) {
      parts.put(save.in().natural(Clock.END), readPart(save));
    }
    if (!parts.isEmpty() && save.in().flag()) {
      state.clock().restore(scheduler.menus.nextCheck, false, save.in());
    }
  }

  private void write(ScriptRun run, SaveWriter save) {
    Encoder out = save.out().natural(run.serial).flag(!run.frame.hasBranch());
    if (!run.frame.hasBranch()) {
      save.actor(run.frame.me);
      run.manner().write(out.natural(run.priority()));
    }
    out.flag(run.carried != null);
    if (run.carried != null) {
      write(run.carried, save);
    }
    out.flag(run.menu != null);
    if (run.menu != null) {
      out.fixed(run.menu.request, 8).fixed(run.menu.luck, 8).natural(run.menu.left + 1);
    }
    EngineTask.saveOptional(run.lastSaid, save);
  }

  private Part readPart(SaveReader save) {
    Decoder in = save.in();
    BranchFrame outside =
        in.flag()
            ? BranchFrame.outside(
                save.someActor(), readPriority(in), Script.Manner.read(in, false, 0))
            : null;
    CarriedManner carried = in.flag() ? readCarried(save) : null;
    MenuState menu = in.flag() ? new MenuState(in.fixed(8), in.fixed(8)) : null;
    if (menu != null) {
      menu.left = in.natural(Limits.DURATION + 1) - 1;
    }
    BadFile.require(outside == null || menu != null, "menu");
    return new Part(outside, carried, menu, EngineTask.restoreSaying(save));
  }

  private static int readPriority(Decoder in) {
    return (int) in.natural(Limits.LEAST_PRIORITY);
  }

  private void write(CarriedManner carried, SaveWriter save) {
    carried.manner().write(save.out().natural(carried.priority()));
    List<CarriedManner.Guard> guards = new ArrayList<>(carried.guards());
    guards.removeIf(guard -> !guard.stands());
    save.out().natural(guards.size());
    for (CarriedManner.Guard guard : guards) {
      save.branch(guard.branch());
      save.name(state.history().name(guard.raised().signal()));
      guard.raised().save(save);
      save.actor(guard.me());
      save.out().fixed(guard.waived(), 8);
    }
    save.out().list(carried.signals(), (signal, out) -> save.name(state.history().name(signal)));
  }

  /**
   * A header that an edit has changed is no longer checked, since which of its terms to waive is
   * not known.
   */
  private CarriedManner readCarried(SaveReader save) {
    Decoder in = save.in();
    int priority = readPriority(in);
    Script.Manner manner = Script.Manner.read(in, false, 0);
    List<CarriedManner.Guard> guards = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      SaveReader.Branch branch = save.savedBranch();
      RaisedSignal raised = RaisedSignal.restore(readSignal(save), save);
      Entity me = save.someActor();
      long waived = in.fixed(8);
      if (branch != null && !branch.isAbsent() && branch.counterpart().hasSameName()) {
        guards.add(new CarriedManner.Guard(branch.number(), raised, me, waived));
      }
    }
    return new CarriedManner(priority, manner, guards, in.list(i -> readSignal(save)));
  }

  private int readSignal(SaveReader save) {
    return state.history().event(save.name(Renames.Kind.EVENT));
  }
}
