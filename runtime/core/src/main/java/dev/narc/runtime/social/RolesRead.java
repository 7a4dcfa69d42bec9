package dev.narc.runtime.social;

import dev.narc.runtime.core.table.Code;

/** Which roles each node of code reads, and so when its value can be used again. */
final class RolesRead {
  static final int ME = 1;
  static final int YOU = 2;
  static final int THEM = 4;
  static final int TOTAL = 8;

  /** How many sets of those there are. */
  static final int SETS = 16;

  private final byte[] sets;

  RolesRead(Code code) {
    sets = new byte[code.size()];
    for (int node = 0; node < sets.length; node++) {
      int set =
          switch (code.op(node)) {
            case ME, AROUND, HERE -> ME;
            case YOU -> YOU;
            case THEM, PARAMETER -> THEM;
            case TOTAL -> TOTAL | YOU;
            case DEFINITION -> of(code.definitions().get(code.operand(node, 0)).node());
            default -> 0;
          };
      for (int i = 0; i < code.operandCount(node); i++) {
        set |= code.isNode(node, i) ? of(code.operand(node, i)) : 0;
      }
      sets[node] = (byte) set;
    }
  }

  int of(int node) {
    return sets[node];
  }

  int of(SocialTable.Weight weight) {
    int set = of(weight.amount());
    for (int test : weight.tests()) {
      set |= of(test);
    }
    return set;
  }
}
