package dev.narc.runtime.social;

import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.script.ScriptControl;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Roles;
import dev.narc.runtime.core.table.SourceLocations;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Fires each trigger for those of whom it has become true. */
final class Triggers {
  final TriggerMemory memory;

  private final Layout layout;
  private final State state;
  private final ScriptControl scriptControl;
  private final Batch batch;
  private final WorkAllowance allowance;
  private final int event;

  /** Those with a third role come last. */
  private final List<Trigger> triggers = new ArrayList<>();

  private final TriggerCheck check;
  private final ArgumentValues arguments = Volition.arguments(null, -1);

  /** It is never counted, and nothing keeps it, so it stands for one firing after another. */
  private final RaisedSignal raised;

  Triggers(
      Layout layout,
      State state,
      ScriptControl scriptControl,
      BatchCompiler compiler,
      WorkAllowance allowance) {
    SocialTable table = SocialTable.in(layout);
    this.layout = layout;
    this.state = state;
    this.scriptControl = scriptControl;
    this.batch = compiler.batch();
    this.allowance = allowance;
    this.event = table.triggers();
    this.memory = new TriggerMemory(batch, state.work());
    this.raised = new RaisedSignal(event, state.cast().player(), null, arguments);
    Set<Integer> about = new HashSet<>(table.triggersAbout());
    for (int branch : branches()) {
      triggers.add(compile(branch, about.contains(branch), compiler));
    }
    triggers.sort(Comparator.comparingInt(trigger -> trigger.about() ? 1 : 0));
    this.check = new TriggerCheck(triggers, batch, memory, allowance);
  }

  private Trigger compile(int branch, boolean about, BatchCompiler compiler) {
    boolean lacksRole = !about && (layout.branches().roles(branch) & Roles.THEM) != 0;
    return new Trigger(
        branch,
        about,
        compiler.header(branch, about, RolesRead.NONE),
        lacksRole || !layout.branches().options(branch).isUngated());
  }

  List<Integer> branches() {
    return event < 0 ? List.of() : layout.scripts().also(event);
  }

  boolean isEmpty() {
    return triggers.isEmpty();
  }

  /**
   * Checks until nothing new fires. That ends, because nothing fires twice. All are judged before
   * any fires, so their order is no matter.
   */
  void run(List<Entity> present) {
    try {
      for (boolean changed = true; changed; ) {
        allowance.begin(present);
        changed = checkAndFire();
        allowance.end();
      }
    } finally {
      memory.unseat();
      check.reset();
    }
  }

  /** Returns whether anything fired, and no limit was met. */
  private boolean checkAndFire() {
    if (memory.isFull() && memory.forgetAbsent()) {
      report("triggers went past the limit of memory, and forgot those who are not there");
    }
    boolean complete = check.run();
    Firings found = check.found();
    boolean changed = false;
    for (int first = 0, end; first < found.size(); first = end) {
      allowance.readCharges();
      if (memory.isFull() || allowance.isSpentTwice()) {
        reportHeldBack(triggers.get(found.trigger(first)), memory.isFull() ? "memory" : "work");
        return false;
      }
      end = found.endOfGroup(first);
      changed |= fireGroup(found, first, end);
    }
    if (!complete) {
      reportHeldBack(check.lastChecked(), "work");
    }
    return changed && complete;
  }

  /** Fires all the triggers of a group for one actor in the last role, and then for the next. */
  private boolean fireGroup(Firings found, int first, int end) {
    int me = found.me(first);
    int you = found.you(first);
    int word = found.word(first);
    int any = 0;
    for (int entry = first; entry < end; entry++) {
      any |= found.lanes(entry);
      memory.flip(triggers.get(found.trigger(entry)).branch(), me, you, word, found.lanes(entry));
    }
    boolean changed = false;
    for (; any != 0; any &= any - 1) {
      Entity last = batch.actors[Batch.first(word, any)];
      boolean about = you != TriggerMemory.NO_ROW;
      Volition.setThem(arguments, about ? last : null);
      raised.standFor(event, batch.actors[me], about ? batch.actors[you] : last, arguments);
      for (int entry = first; entry < end; entry++) {
        if ((found.lanes(entry) & any & -any) != 0) {
          changed |= fire(triggers.get(found.trigger(entry)), about ? last : null);
        }
      }
    }
    return changed;
  }

  /** Returns false if an option such as {@code once} or {@code chance} is in the way. */
  private boolean fire(Trigger trigger, @Nullable Entity them) {
    if (!trigger.mayBeClosed()) {
      state.dice().skipRequest();
    } else if (isClosed(trigger)) {
      return false;
    }
    if (scriptControl.trace() != Trace.NONE) {
      Entity you = Objects.requireNonNull(raised.target());
      scriptControl
          .trace()
          .report(new SocialReports.Fired(trigger.branch(), raised.actor(), you, them));
    }
    scriptControl.runAlso(trigger.branch(), raised);
    return true;
  }

  private boolean isClosed(Trigger trigger) {
    state.dice().nextRequest();
    scriptControl.scriptChooser().cast(raised, raised.actor());
    return scriptControl.scriptChooser().isClosed(trigger.branch());
  }

  private void reportHeldBack(Trigger trigger, String limit) {
    SourceLocations sources = layout.sources();
    String name =
        sources == null
            ? "trigger " + (branches().indexOf(trigger.branch()) + 1)
            : "the trigger at " + sources.position(trigger.branch());
    report(
        (name + " went past the limit of " + limit)
            + ", and the rest wait for the next exchange; is the `crowd` too large?");
  }

  private void report(String message) {
    state.problems().reportUnlessUnread(message);
  }
}
