package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.HeaderTerm;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Op;
import dev.narc.runtime.core.table.Script;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The variables, tags and ties that a script's actions have written, whoever's they are. It stands
 * in for the record of earlier values where a save has none.
 */
final class WrittenNames {
  private final Layout layout;
  private final Code code;
  private final Set<String> names = new HashSet<>();

  WrittenNames(Layout layout, ScriptProgress progress) {
    this.layout = layout;
    this.code = layout.code();
    addDone(progress);
  }

  private void addDone(ScriptProgress progress) {
    if (progress.branch < layout.branches().size()) {
      List<Script.Step> steps = layout.scripts().of(progress.branch).steps();
      for (int step : progress.doneSteps) {
        if (step < steps.size() && steps.get(step).kind() == Script.Kind.ACT) {
          addWritten(steps.get(step).node());
        }
      }
    }
    progress.followUps().forEach(this::addDone);
  }

  private void addWritten(int action) {
    if (code.op(action) == Op.ACTIONS || code.op(action) == Op.UNSET) {
      for (int i = 0; i < code.operandCount(action); i++) {
        addWritten(code.operand(action, i));
      }
    } else {
      names.add(subject(action));
    }
  }

  /** Whether a {@link HeaderTerm} reads any of them. */
  boolean areReadBy(int term) {
    int operand = HeaderTerm.operand(term);
    return HeaderTerm.kind(term) < HeaderTerm.TEST
        ? names.contains("tag " + layout.names().tags().get(operand).name())
        : reads(operand, new HashSet<>());
  }

  private boolean reads(int node, Set<Integer> seen) {
    if (!seen.add(node)) {
      return false;
    }
    boolean found = !subject(node).isEmpty() && names.contains(subject(node));
    if (code.op(node) == Op.DEFINITION) {
      found = reads(code.definitions().get(code.operand(node, 0)).node(), seen);
    }
    for (int i = 0; i < code.operandCount(node); i++) {
      found |= code.isNode(node, i) && reads(code.operand(node, i), seen);
    }
    return found;
  }

  /** Returns a name for what a node reads or writes, or nothing. */
  private String subject(int node) {
    return switch (code.op(node)) {
      case VARIABLE, SET -> "variable " + code.operand(node, 0);
      case AROUND -> "tag " + code.strings().get(code.operand(node, 0));
      case CARRIES, TAG, UNTAG -> "tag " + code.strings().get(code.operand(node, 1));
      case NETWORK, SET_NETWORK -> "network " + code.operand(node, 0);
      case RELATED, RELATE, UNRELATE -> "relation " + code.operand(node, 0);
      case TIMES, SINCE, SIGNAL, SIGNAL_ANYONE, SIGNAL_EVERYONE -> "event " + code.operand(node, 0);
      default -> "";
    };
  }
}
