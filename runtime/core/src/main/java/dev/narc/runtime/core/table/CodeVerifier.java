package dev.narc.runtime.core.table;

import static dev.narc.runtime.core.format.BadFile.require;

import java.util.List;

/** Proves that code from a file is well typed, and can neither overflow the stack nor run away. */
final class CodeVerifier {
  // One level of nesting in the source is at most this many nodes.
  private static final int MAX_EXPRESSION_HEIGHT = 10 * (Limits.NESTING + 2);
  private static final int MAX_SPEECH_HEIGHT = 2 * (Limits.NESTING + 2);

  /** Shared nodes can describe far more work than their number. No source comes near this. */
  private static final long MAX_STEPS = 1L << 30;

  private final Code code;
  private final Declarations names;
  private final int[] heights;
  private final long[] steps;

  CodeVerifier(Code code, Declarations names) {
    this.code = code;
    this.names = names;
    this.heights = new int[code.size()];
    this.steps = new long[code.size()];
  }

  void verify() {
    for (Code.Definition definition : code.definitions()) {
      code.expect(definition.node(), Type.BOOL);
    }
    for (int node = 0; node < code.size(); node++) {
      steps[node] = 1;
      for (int i = 0; i < code.operandCount(node); i++) {
        verifyOperand(node, code.op(node).kind(i), code.operand(node, i));
      }
      verifyAgreement(node);
      int maxHeight = code.type(node) == Type.SPEECH ? MAX_SPEECH_HEIGHT : MAX_EXPRESSION_HEIGHT;
      require(heights[node] <= maxHeight && steps[node] <= MAX_STEPS, "nesting");
    }
  }

  private void verifyOperand(int node, char kind, int operand) {
    if (kind >= 'a') {
      require(operand < node && matches(kind, code.type(operand)), "operand");
      steps[node] += steps[operand];
      nest(node, operand);
      return;
    }
    require(operand < listSize(kind) && (kind != 'G' || operand >= names.concepts()), "operand");
    if (kind == 'D') {
      // A definition's value is remembered, so it adds to the depth but not to the steps.
      int condition = code.definitions().get(operand).node();
      require(condition < node, "definition");
      nest(node, condition);
    }
  }

  private void nest(int node, int child) {
    if (code.type(node) != Type.SPEECH || code.type(child) == Type.SPEECH) {
      heights[node] = Math.max(heights[node], heights[child] + 1);
    }
  }

  private static boolean matches(char kind, Type type) {
    return switch (kind) {
      case 'n' -> type == Type.NUMBER;
      case 'b' -> type == Type.BOOL;

      case 'a' -> type == Type.ACTOR;
      case 'h' -> type == Type.ACTOR || type == Type.PLACE;
      case 's' -> type == Type.SPEECH;
      case 'x' -> type == Type.ACTION;
      default -> type.isValue();
    };
  }

  private int listSize(char kind) {
    return switch (kind) {
      case 'S' -> code.strings().size();
      case 'N' -> code.numberCount();
      case 'V' -> names.variables().size();
      case 'Q' -> names.queries().size();
      case 'A' -> names.actions().size();
      case 'E', 'G' -> names.events().size();
      case 'C' -> names.concepts();
      case 'K' -> names.ties().relationStrand(0);
      case 'R' -> names.ties().relations().size();
      case 'D' -> code.definitions().size();
      case 'P' -> Math.min(code.pluralRules().size(), 2 * PluralRule.FORMS.size());
      case 'Z' -> names.story().clocks().size();
      case 'Y' -> names.story().kinds().size();
      default -> 128;
    };
  }

  /** Checks what a signature cannot say: that operands suit each other. */
  private void verifyAgreement(int node) {
    switch (code.op(node)) {
      case EQUAL -> code.expect(code.operand(node, 1), code.type(code.operand(node, 0)));
      case VARIABLE, SET -> {
        Declarations.Variable variable = names.variables().get(code.operand(node, 0));
        int holder = code.operand(node, 1);
        require(
            variable.personal() ? code.type(holder) == Type.ACTOR : code.op(holder) == Op.WORLD,
            "holder");
        if (code.op(node) == Op.SET) {
          code.expect(code.operand(node, 2), variable.type());
        }
      }
      case DISPLAY_NAME -> code.expect(code.operand(node, 1), Type.TEXT);
      case HAS, UNSET -> require(code.op(code.operand(node, 0)) == Op.VARIABLE, "variable");
      case QUERY ->
          verifyArguments(node, 1, names.queries().get(code.operand(node, 0)).parameters());
      case PERFORM ->
          verifyArguments(node, 1, names.actions().get(code.operand(node, 0)).parameters());
      case SIGNAL, SIGNAL_ANYONE, SIGNAL_EVERYONE ->
          verifyArguments(node, 3, names.events().get(code.operand(node, 0)).parameters());
      default -> {}
    }
  }

  private void verifyArguments(int node, int first, List<Declarations.Parameter> parameters) {
    require(parameters.size() == code.operandCount(node) - first, "arguments");
    for (int i = 0; i < parameters.size(); i++) {
      code.expect(code.operand(node, first + i), parameters.get(i).type());
    }
  }
}
