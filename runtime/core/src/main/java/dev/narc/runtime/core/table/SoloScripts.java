package dev.narc.runtime.core.table;

/**
 * Marks the scripts in which only {@code me} speaks, and always has a take. Choosing one then needs
 * no precheck, which would fetch its steps and deal from its pools.
 */
record SoloScripts(Code code, Lines lines, Branches branches, BranchIndex index) {
  void mark(Script script) {
    boolean speaks = false;
    boolean solo = true;
    for (Script.Step step : script.steps()) {
      if (step.kind() == Script.Kind.SPEAK) {
        speaks = true;
        solo &= code.op(step.node()) == Op.ME && step.pool() >= 0 && hasTake(step.pool());
      }
      solo &= step.kind() != Script.Kind.AS;
    }
    if (speaks && solo) {
      branches.markSolo(script.branch());
    }
  }

  private boolean hasTake(int pool) {
    if (branches.isPlain(pool)) {
      return branches.isEndless(pool);
    }
    Options.Deal deal = branches.options(pool).deal();
    boolean found = deal != Options.Deal.ORDER && deal != Options.Deal.HOLD;
    for (int line = branches.firstLine(pool);
        found && line < branches.firstLine(pool + 1);
        line++) {
      int template = lines.template(line);
      found =
          !lines.marks(line).once()
              && lines.marks(line).condition() < 0
              && (template < 0 || isSureCall(template));
    }
    return found;
  }

  /** Whether a line only calls a concept whose one branch always fits, and never runs out. */
  private boolean isSureCall(int template) {
    if (code.op(template) != Op.CALL || code.operandCount(template) > 1) {
      return false;
    }
    int branch = index.onlyBranch(code.operand(template, 0));
    return branch >= 0
        && branches.termCount(branch) == 0
        && branches.roles(branch) == Roles.NONE
        && branches.options(branch).isUngated()
        && branches.isEndless(branch);
  }
}
