package dev.narc.driver;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Holder;
import dev.narc.runtime.Signal;
import dev.narc.runtime.Tag;
import dev.narc.runtime.Variable;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An action that was typed as a command. It is made as the call that a game would make, where there
 * is one, so that transcripts test those calls.
 */
final class TypedAction {
  private final WorldView view;
  private final Code code;
  private final int node;
  private final Evaluator evaluator;

  TypedAction(WorldView view, Command.Fragment action) {
    this.view = view;
    this.code = action.code();
    this.node = action.node();
    this.evaluator = view.inspector.evaluator(code);
  }

  boolean raisesSignal() {
    Op op = code.op(node);
    return op == Op.SIGNAL || op == Op.SIGNAL_ANYONE || op == Op.SIGNAL_EVERYONE;
  }

  void run() {
    Op op = code.op(node);
    if (op == Op.SIGNAL) {
      raise();
    } else if (op == Op.UNTAG || (op == Op.TAG && !lastsOnClock())) {
      tag();
    } else if (op == Op.SET && code.operandCount(node) == 3) {
      set();
    } else {
      view.inspector.act(code, node);
    }
  }

  private boolean lastsOnClock() {
    return code.operandCount(node) > 2 && code.number(code.operand(node, 2)) < 0;
  }

  private void raise() {
    Actor actor = view.actorOrNobody(entityAt(1));
    Actor target =
        code.op(code.operand(node, 2)) == Op.NOBODY ? null : view.actorOrNobody(entityAt(2));
    boolean missed = evaluator.takeMissed();
    Signal signal = signal();
    if (actor != null && !missed && !evaluator.takeMissed()) {
      signal.raiseOn(actor, target);
    }
  }

  /**
   * Returns the signal that it raises, with its arguments. If one that is no actor reads a missing
   * one, the evaluator says so next.
   */
  Signal signal() {
    Declarations.Event event = view.layout().names().events().get(code.operand(node, 0));
    Signal signal = view.world.signal(event.name());
    for (Type pass : List.of(Type.ACTOR, Type.NUMBER, Type.BOOL, Type.TEXT)) {
      for (int i = 0; i < event.parameters().size(); i++) {
        int argument = code.operand(node, 3 + i);
        signal =
            code.type(argument) == pass
                ? with(signal, event.parameters().get(i).name(), argument)
                : signal;
      }
      if (pass == Type.ACTOR) {
        evaluator.takeMissed();
      }
    }
    return signal;
  }

  private Signal with(Signal signal, String parameter, int value) {
    return switch (code.type(value)) {
      case NUMBER -> signal.with(parameter, evaluator.number(value));
      case BOOL -> signal.with(parameter, evaluator.bool(value));
      case TEXT -> signal.with(parameter, evaluator.text(value));
      case ACTOR, PLACE, SPEECH, ACTION ->
          signal.with(parameter, view.actorOrNobody(evaluator.entity(value)));
    };
  }

  private void tag() {
    Entity entity = entityAt(0);
    if (entity == null) {
      return;
    }
    Holder holder = view.holder(entity);
    Tag tag = view.world.tagNamed(code.strings().get(code.operand(node, 1)));
    if (code.op(node) == Op.UNTAG) {
      holder.untag(tag);
    } else if (code.operandCount(node) > 2) {
      holder.tag(tag, (long) code.number(code.operand(node, 2)));
    } else {
      holder.tag(tag);
    }
  }

  private void set() {
    Entity entity = entityAt(1);
    int value = code.operand(node, 2);
    boolean numeric = code.type(value).isNumeric();
    double number = numeric ? evaluator.number(value) : 0;
    Object reference = numeric ? null : evaluator.reference(value);
    if (entity == null || evaluator.takeMissed()) {
      return;
    }
    Holder holder = view.holder(entity);
    Variable variable =
        view.world.variable(view.layout().names().variables().get(code.operand(node, 0)).name());
    if (code.type(value) == Type.NUMBER) {
      holder.set(variable, number);
    } else if (numeric) {
      holder.set(variable, number != 0);
    } else if (reference instanceof String text) {
      holder.set(variable, text);
    } else {
      holder.set(variable, view.actorOrNobody((Entity) reference));
    }
  }

  private @Nullable Entity entityAt(int position) {
    return evaluator.entity(code.operand(node, position));
  }
}
