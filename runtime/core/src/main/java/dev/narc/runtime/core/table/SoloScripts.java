package dev.narc.runtime.core.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Marks the scripts in which only {@code me} speaks, and always has a take. Choosing one then needs
 * no precheck, which would fetch its steps and deal from its pools.
 */
final class SoloScripts {
  private final Code code;
  private final Lines lines;
  private final Branches branches;
  private final BranchIndex index;

  /** For each concept that has been looked at, whether it always has something to say. */
  private final Map<Integer, Boolean> sureConcepts = new HashMap<>();

  SoloScripts(Code code, Lines lines, Branches branches, BranchIndex index) {
    this.code = code;
    this.lines = lines;
    this.branches = branches;
    this.index = index;
  }

  void mark(Script script) {
    boolean solo = true;
    for (Script.Step step : script.steps()) {
      if (step.kind() == Script.Kind.SPEAK) {
        solo &= code.op(step.node()) == Op.ME && step.pool() >= 0 && hasTake(step.pool(), 0);
      }
      solo &= step.kind() != Script.Kind.AS;
    }
    if (solo) {
      branches.markSolo(script.branch());
    }
  }

  /** Whether a pool never passes a line over, and never runs out. */
  private boolean hasTake(int pool, int depth) {
    if (branches.isPlain(pool)) {
      return branches.isEndless(pool);
    }
    Options.Deal deal = branches.options(pool).deal();
    boolean sure = deal != Options.Deal.ORDER && deal != Options.Deal.HOLD;
    boolean lasts = false;
    for (int line = branches.firstLine(pool); sure && line < branches.firstLine(pool + 1); line++) {
      Marks marks = lines.marks(line);
      int template = lines.template(line);
      lasts |= !marks.once();
      sure = marks.condition() < 0 && (template < 0 || isSure(template, depth));
    }
    return sure && lasts;
  }

  /** Whether a template is only words, or only a call of a concept that always has a line. */
  private boolean isSure(int template, int depth) {
    if (code.op(template) == Op.CALL) {
      return code.operandCount(template) == 1 && alwaysSpeaks(code.operand(template, 0), depth + 1);
    }
    boolean words = code.op(template) == Op.SEQUENCE || code.op(template) == Op.ALTERNATIVES;
    for (int i = 0; words && i < code.operandCount(template); i++) {
      int part = code.operand(template, i);
      words = code.op(part) == Op.WORDS || code.operandCount(part) == 0;
    }
    return words;
  }

  /** Whether some branch of a concept always fits, and none can fail to be said. */
  private boolean alwaysSpeaks(int concept, int depth) {
    Boolean known = sureConcepts.get(concept);
    if (known != null || depth > Limits.NESTING) {
      return known != null && known;
    }
    sureConcepts.put(concept, false);
    List<Integer> entrants = new ArrayList<>();
    index.forEachBranch(index.root(concept), entrants::add);
    boolean fits = false;
    for (int branch : entrants) {
      if (branches.lineCount(branch) > 0 && !hasTake(branch, depth)) {
        return false;
      }
      fits |=
          branches.termCount(branch) == 0
              && branches.roles(branch) == Roles.NONE
              && branches.options(branch).isUngated();
    }
    sureConcepts.put(concept, fits);
    return fits;
  }
}
