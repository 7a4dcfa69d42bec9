package dev.narc.runtime.eval;

import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Code;

/** Runs instant actions. One that needs a missing actor or place does nothing. */
public final class Actions {
  private final Code code;
  private final Evaluator evaluator;
  private final State state;
  private final Casting casting;

  public Actions(Evaluator evaluator, State state, Casting casting) {
    this.code = evaluator.code();
    this.evaluator = evaluator;
    this.state = state;
    this.casting = casting;
  }

  public void run(int node) {
    casting.forgetTests();
    evaluator.takeMissed();
    switch (code.op(node)) {
      case SET -> set(node);
      case TAG -> tag(node);
      case UNTAG -> untag(node);
      case SIGNAL -> signal(node);
      default -> {
        for (int i = 0; i < code.operandCount(node); i++) {
          run(code.operand(node, i));
        }
      }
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

  private void signal(int node) {
    Entity actor = evaluator.entityAt(node, 1);
    Entity target = evaluator.optionalEntityAt(node, 2);
    if (actor != null && !evaluator.takeMissed()) {
      state.history().record(code.operand(node, 0), actor, target);
    }
  }

  private long millisAt(int node, int position) {
    return position < code.operandCount(node)
        ? (long) code.number(code.operand(node, position))
        : Clock.FOREVER;
  }
}
