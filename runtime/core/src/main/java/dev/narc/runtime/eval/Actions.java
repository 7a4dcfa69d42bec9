package dev.narc.runtime.eval;

import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Signals.Raised;
import dev.narc.runtime.state.Signals.Reach;
import dev.narc.runtime.state.State;
import dev.narc.runtime.state.Tuple;
import dev.narc.runtime.table.Code;
import dev.narc.runtime.table.Declarations.Event;
import dev.narc.runtime.table.Op;
import dev.narc.runtime.table.Type;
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

  public void run(int node) {
    evaluator.casting().forgetTests();
    evaluator.takeMissed();
    switch (code.op(node)) {
      case SET -> set(node);
      case UNSET -> unset(code.operand(node, 0));
      case TAG -> tag(node);
      case UNTAG -> untag(node);
      case SET_NETWORK -> setNetwork(node);
      case RELATE -> relate(node);
      case UNRELATE -> unrelate(node);
      case SIGNAL, SIGNAL_ANYONE, SIGNAL_EVERYONE -> {
        Raised signal = signalOf(node);
        if (signal != null) {
          state.signals().raise(signal);
        }
      }
      case ACTIONS -> {
        for (int i = 0; i < code.operandCount(node); i++) {
          run(code.operand(node, i));
        }
      }
      default -> {}
    }
  }

  private void set(int node) {
    int variable = code.operand(node, 0);
    Entity holder = evaluator.entityAt(node, 1);
    int value = code.operand(node, 2);
    if (!code.type(value).isNumeric()) {
      Object reference = evaluator.reference(value);
      if (holder != null && !evaluator.takeMissed()) {
        state.values().setReference(holder, variable, reference, millisAt(node, 3));
      }
    } else {
      double number = evaluator.number(value);
      if (holder != null && !evaluator.takeMissed()) {
        state.values().setNumber(holder, variable, number, millisAt(node, 3));
      }
    }
  }

  private void unset(int variable) {
    Entity holder = evaluator.entityAt(variable, 1);
    if (holder != null) {
      state.values().unset(holder, code.operand(variable, 0));
    }
  }

  private void tag(int node) {
    Entity holder = evaluator.entityAt(node, 0);
    if (holder != null && code.operandCount(node) > 2) {
      state.tags().add(holder, evaluator.tagAt(node, 1), millisAt(node, 2));
    } else if (holder != null) {
      state.tags().add(holder, evaluator.tagAt(node, 1));
    }
  }

  private void untag(int node) {
    Entity holder = evaluator.entityAt(node, 0);
    if (holder != null) {
      state.tags().remove(holder, evaluator.tagAt(node, 1));
    }
  }

  private void setNetwork(int node) {
    Entity actor = evaluator.entityAt(node, 1);
    Entity other = evaluator.entityAt(node, 2);
    double value = evaluator.number(code.operand(node, 3));
    if (actor != null && other != null && !evaluator.takeMissed()) {
      state.minds().set(evaluator.strandOf(node), actor, other, value, millisAt(node, 4));
    }
  }

  private void relate(int node) {
    Entity actor = evaluator.entityAt(node, 1);
    Entity other = evaluator.entityAt(node, 2);
    if (actor != null && other != null && code.operandCount(node) > 3) {
      state.minds().set(evaluator.strandOf(node), actor, other, 1, millisAt(node, 3));
    } else if (actor != null && other != null) {
      state.minds().relate(evaluator.strandOf(node), actor, other);
    }
  }

  private void unrelate(int node) {
    Entity actor = evaluator.entityAt(node, 1);
    Entity only = evaluator.optionalEntityAt(node, 2);
    if (actor != null && !evaluator.takeMissed()) {
      for (Entity other : only == null ? state.minds().known(actor) : List.of(only)) {
        state.minds().set(evaluator.strandOf(node), actor, other, 0, Clock.FOREVER);
      }
    }
  }

  /**
   * Returns the signal that an action would raise just now, or null if it needs a missing actor.
   */
  public @Nullable Raised signalOf(int node) {
    evaluator.takeMissed();
    Op op = code.op(node);
    Reach reach =
        op == Op.SIGNAL ? Reach.ACTOR : op == Op.SIGNAL_ANYONE ? Reach.ANYONE : Reach.EVERYONE;
    int signal = code.operand(node, 0);
    Entity actor = givenAt(node, 1);
    Entity target = givenAt(node, 2);
    boolean missed = evaluator.takeMissed();
    Tuple arguments = Tuple.of(events.get(signal).parameters());
    for (int slot = 0; slot < arguments.parameters().size(); slot++) {
      int argument = code.operand(node, 3 + slot);
      evaluator.put(arguments, slot, argument);
      // An argument may be nobody.
      missed |= evaluator.takeMissed() && code.type(argument) != Type.ACTOR;
    }
    return missed ? null : new Raised(signal, reach, actor, target, arguments);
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
