package dev.narc.js.lowering;

import java.util.List;
import org.teavm.ast.ConstantExpr;
import org.teavm.ast.Expr;
import org.teavm.backend.javascript.rendering.Precedence;
import org.teavm.backend.javascript.spi.Injector;
import org.teavm.backend.javascript.spi.InjectorContext;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.BinaryOperation;

/** Writes the JavaScript of {@link Longs}' native methods, in the place of each call. */
public final class BigIntWriter implements Injector {
  private record Operator(BinaryOperation operation, String symbol) {}

  private static final List<Operator> OPERATORS =
      List.of(
          new Operator(BinaryOperation.ADD, "+"),
          new Operator(BinaryOperation.SUBTRACT, "-"),
          new Operator(BinaryOperation.MULTIPLY, "*"),
          new Operator(BinaryOperation.DIVIDE, "/"),
          new Operator(BinaryOperation.MODULO, "%"),
          new Operator(BinaryOperation.AND, "&"),
          new Operator(BinaryOperation.OR, "|"),
          new Operator(BinaryOperation.XOR, "^"),
          new Operator(BinaryOperation.SHIFT_LEFT, "<<"),
          new Operator(BinaryOperation.SHIFT_RIGHT, ">>"),
          new Operator(BinaryOperation.SHIFT_RIGHT_UNSIGNED, ">>"));

  /** Returns the number by which a call names an operation, or -1 if TeaVM's own code will do. */
  static int positionOf(BinaryOperation operation) {
    return OPERATORS.stream().map(Operator::operation).toList().indexOf(operation);
  }

  @Override
  public void generate(InjectorContext call, MethodReference method) {
    if (method.getName().equals("literal")) {
      writeLiteral(call);
      return;
    }
    Operator operator = OPERATORS.get(valueOf(call.getArgument(0)));
    boolean unsigned = operator.operation() == BinaryOperation.SHIFT_RIGHT_UNSIGNED;
    call.getWriter().append("BigInt.asIntN(64,");
    enclose(call, unsigned ? "BigInt.asUintN(64," : "(", call.getArgument(1), ")");
    call.getWriter().append(operator.symbol());
    Expr right = call.getArgument(2);
    if (method.getName().equals("combine")) {
      enclose(call, "(", right, ")");
    } else if (right instanceof ConstantExpr) {
      call.getWriter().append((valueOf(right) & 63) + "n");
    } else {
      enclose(call, "BigInt((", right, ")&63)");
    }
    call.getWriter().append(")");
  }

  private static void writeLiteral(InjectorContext call) {
    long high = valueOf(call.getArgument(0));
    long value = high << 32 | Integer.toUnsignedLong(valueOf(call.getArgument(1)));
    call.getWriter().append(value < 0 ? "(" + value + "n)" : value + "n");
  }

  private static void enclose(InjectorContext call, String before, Expr operand, String after) {
    call.getWriter().append(before);
    call.writeExpr(operand, Precedence.ASSIGNMENT);
    call.getWriter().append(after);
  }

  private static int valueOf(Expr constant) {
    return (Integer) ((ConstantExpr) constant).getValue();
  }
}
