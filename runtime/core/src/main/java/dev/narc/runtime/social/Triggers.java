package dev.narc.runtime.social;

import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.script.ScriptControl;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.table.Scripts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Fires each trigger for those of whom it has become true. */
final class Triggers {
  /** A trigger, and those in its roles. */
  record Instance(int branch, Entity me, Entity you, @Nullable Entity them) {}

  /** What was true at its last check, which for those who have left may be long ago. */
  final Set<Instance> held = new LinkedHashSet<>();

  private final SocialTable table;
  private final Dice dice;
  private final ScriptControl scriptControl;
  private final Scripts scripts;
  private final ScriptChooser scriptChooser;
  private final List<Integer> plain = new ArrayList<>();
  private final ArgumentValues roles = Volition.arguments(null, -1);

  Triggers(Scripts scripts, SocialTable table, Dice dice, ScriptControl scriptControl) {
    this.scripts = scripts;
    this.table = table;
    this.dice = dice;
    this.scriptControl = scriptControl;
    this.scriptChooser = scriptControl.scriptChooser();
    plain.addAll(branches());
    plain.removeAll(new HashSet<>(table.triggersAbout()));
  }

  List<Integer> branches() {
    int event = table.triggers();
    return event < 0 ? List.of() : scripts.also(event);
  }

  /** Checks until nothing new fires. That ends, because nothing fires twice. */
  void run(List<Entity> present) {
    Set<Instance> fired = new HashSet<>();
    boolean changed = !branches().isEmpty();
    while (changed) {
      changed = false;
      for (Instance instance : check(present)) {
        changed |= fired.add(instance) && fire(instance);
      }
    }
  }

  /** Returns what has become true. All are judged before any fires, so their order is no matter. */
  private List<Instance> check(List<Entity> present) {
    List<Instance> fresh = new ArrayList<>();
    List<Integer> about = table.triggersAbout();
    for (Entity me : present) {
      for (Entity you : present) {
        if (me != you) {
          check(plain, me, you, null, fresh);
          for (int i = 0; i < (about.isEmpty() ? 0 : present.size()); i++) {
            if (present.get(i) != me && present.get(i) != you) {
              check(about, me, you, present.get(i), fresh);
            }
          }
        }
      }
    }
    return fresh;
  }

  private void check(
      List<Integer> branches, Entity me, Entity you, @Nullable Entity them, List<Instance> fresh) {
    Volition.setThem(roles, them);
    scriptChooser.tryOut(roles, me, you);
    for (int branch : branches) {
      Instance instance = new Instance(branch, me, you, them);
      if (scriptChooser.failingTerm(branch, null) >= 0) {
        held.remove(instance);
      } else if (held.add(instance)) {
        fresh.add(instance);
      }
    }
  }

  /** Returns false if an option such as {@code once} or {@code chance} is in the way. */
  private boolean fire(Instance instance) {
    ArgumentValues arguments = Volition.arguments(instance.them, -1);
    RaisedSignal raised = new RaisedSignal(table.triggers(), instance.me, instance.you, arguments);
    dice.nextRequest();
    scriptChooser.cast(raised, instance.me);
    if (scriptChooser.isClosed(instance.branch)) {
      return false;
    }
    scriptControl
        .trace()
        .report(new SocialReports.Fired(instance.branch, instance.me, instance.you, instance.them));
    scriptControl.runAlso(instance.branch, raised);
    return true;
  }

  void forget(Entity actor) {
    held.removeIf(each -> each.me == actor || each.you == actor || each.them == actor);
  }
}
