package dev.narc.runtime.social;

import dev.narc.runtime.core.table.Code;

/** Which roles each node of code reads, and so when its value can be used again. */
final class RolesRead {
  static final int NONE = 0;
  static final int ME = 1;
  static final int YOU = 2;
  static final int THEM = 4;
  static final int TOTAL = 8;

  /** An argument that is read by its name, such as the outcome. */
  static final int ARGUMENT = 16;

  private final Code code;

  /** For each node, the complement of its roles, or 0 until they are asked for. */
  private final byte[] found;

  RolesRead(Code code) {
    this.code = code;
    this.found = new byte[code.size()];
  }

  int of(int node) {
    if (found[node] == 0) {
      found[node] = (byte) ~find(node);
    }
    return ~found[node];
  }

  int of(SocialTable.Weight weight) {
    int roles = of(weight.amount());
    for (int i = 0; i < weight.tests().size(); i++) {
      roles |= of(weight.tests().get(i));
    }
    return roles;
  }

  private int find(int node) {
    int roles =
        switch (code.op(node)) {
          case ME, AROUND, HERE -> ME;
          case YOU -> YOU;
          case THEM -> THEM;
          case PARAMETER -> ARGUMENT | THEM;
          case TOTAL -> TOTAL | ME | YOU | THEM;
          case DEFINITION -> of(code.definitions().get(code.operand(node, 0)).node());
          default -> NONE;
        };
    for (int i = 0; i < code.operandCount(node); i++) {
      roles |= code.isNode(node, i) ? of(code.operand(node, i)) : NONE;
    }
    return roles;
  }
}
