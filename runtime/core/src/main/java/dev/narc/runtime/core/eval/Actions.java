package dev.narc.runtime.core.eval;

import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SignalQueue.Queued;
import dev.narc.runtime.core.state.SignalQueue.Reach;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.state.WorkMeter;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Declarations.Event;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs the actions that only change the state. One that needs a missing actor or place does
 * nothing.
 */
public final class Actions {
  private final List<Event> events;
  private final Code code;
  private final Evaluator evaluator;
  private final State state;

  public Actions(List<Event> events, Evaluator evaluator, State state) {
    this.events = events;
    this.code = evaluator.code();
    this.evaluator = evaluator;
    this.state = state;
  }

  /** Returns whether an action ran. Those that cancel or ask the engine are left to a script. */
  public boolean run(int node) {
    evaluator.bindings().forgetTests();
    evaluator.takeMissed();
    return switch (code.op(node).action()) {
      case SET -> set(node);
      case UNSET -> unset(code.operand(node, 0));
      case TAG -> tag(node);
      case UNTAG -> untag(node);
      case SET_NETWORK -> setNetwork(node);
      case RELATE -> relate(node);
      case UNRELATE -> unrelate(node);
      case SIGNAL -> signal(node);
      case SEQUENCE -> sequence(node);
      case CANCEL, PERFORM -> false;
    };
  }

  private boolean set(int node) {
    int variable = code.operand(node, 0);
    Entity holder = evaluator.entityAt(node, 1);
    int value = code.operand(node, 2);
    boolean numeric = code.type(value).isNumeric();
    double number = numeric ? evaluator.number(value) : 0;
    Object reference = numeric ? null : evaluator.reference(value);
    if (holder == null || evaluator.takeMissed()) {
      return false;
    }
    if (numeric) {
      state.values().setNumber(holder, variable, number, millisAt(node, 3));
    } else {
      state.values().setReference(holder, variable, reference, millisAt(node, 3));
    }
    return true;
  }

  private boolean unset(int variable) {
    Entity holder = evaluator.entityAt(variable, 1);
    if (holder != null) {
      state.values().unset(holder, code.operand(variable, 0));
    }
    return holder != null;
  }

  private boolean tag(int node) {
    Entity holder = evaluator.entityAt(node, 0);
    if (holder != null && code.operandCount(node) > 2) {
      state.tags().add(holder, evaluator.tagAt(node, 1), millisAt(node, 2));
    } else if (holder != null) {
      state.tags().add(holder, evaluator.tagAt(node, 1));
    }
    return holder != null;
  }

  private boolean untag(int node) {
    Entity holder = evaluator.entityAt(node, 0);
    if (holder != null) {
      state.tags().remove(holder, evaluator.tagAt(node, 1));
    }
    return holder != null;
  }

  private boolean setNetwork(int node) {
    Entity actor = evaluator.entityAt(node, 1);
    Entity other = evaluator.entityAt(node, 2);
    double value = evaluator.number(code.operand(node, 3));
    if (actor == null || other == null || evaluator.takeMissed()) {
      return false;
    }
    state.tieValues().set(evaluator.strandOf(node), actor, other, value, millisAt(node, 4));
    return true;
  }

  private boolean relate(int node) {
    Entity actor = evaluator.entityAt(node, 1);
    Entity other = evaluator.entityAt(node, 2);
    if (actor != null && other != null && code.operandCount(node) > 3) {
      state.tieValues().set(evaluator.strandOf(node), actor, other, 1, millisAt(node, 3));
    } else if (actor != null && other != null) {
      state.tieValues().relate(evaluator.strandOf(node), actor, other);
    }
    return actor != null && other != null;
  }

  private boolean unrelate(int node) {
    Entity actor = evaluator.entityAt(node, 1);
    Entity only = evaluator.optionalEntityAt(node, 2);
    if (actor == null || evaluator.takeMissed()) {
      return false;
    }
    List<Entity> others = only == null ? state.tieValues().known(actor) : List.of(only);
    state.work().charge(WorkMeter.STEP * others.size());
    for (Entity other : others) {
      state.tieValues().set(evaluator.strandOf(node), actor, other, 0, Clock.FOREVER);
    }
    return true;
  }

  /**
   * A signal is handled only after the choice that a trial is about, so a trial does without it.
   */
  private boolean signal(int node) {
    Queued signal = state.trial().isActive() ? null : signalOf(node);
    if (signal != null) {
      state.signals().raise(signal);
    }
    return signal != null;
  }

  private boolean sequence(int node) {
    boolean all = true;
    for (int i = 0; i < code.operandCount(node); i++) {
      all &= run(code.operand(node, i));
    }
    return all;
  }

  /**
   * Returns the signal that an action would raise just now, or null if it needs a missing actor.
   */
  public @Nullable Queued signalOf(int node) {
    evaluator.takeMissed();
    Op op = code.op(node);
    Reach reach =
        op == Op.SIGNAL ? Reach.ACTOR : op == Op.SIGNAL_ANYONE ? Reach.ANYONE : Reach.EVERYONE;
    int signal = code.operand(node, 0);
    Entity actor = givenAt(node, 1);
    Entity target = givenAt(node, 2);
    boolean missed = evaluator.takeMissed();
    ArgumentValues arguments = ArgumentValues.of(events.get(signal).parameters());
    for (int slot = 0; slot < arguments.parameters().size(); slot++) {
      int argument = code.operand(node, 3 + slot);
      evaluator.put(arguments, slot, argument);
      // An argument may be nobody.
      missed |= evaluator.takeMissed() && code.type(argument) != Type.ACTOR;
    }
    return missed
        ? null
        : new Queued(signal, reach, actor, target, arguments, evaluator.bindings().causes());
  }

  private @Nullable Entity givenAt(int node, int position) {
    return code.op(code.operand(node, position)) == Op.NOBODY
        ? null
        : evaluator.entityAt(node, position);
  }

  private long millisAt(int node, int position) {
    return position < code.operandCount(node)
        ? (long) code.number(code.operand(node, position))
        : Clock.FOREVER;
  }
}
