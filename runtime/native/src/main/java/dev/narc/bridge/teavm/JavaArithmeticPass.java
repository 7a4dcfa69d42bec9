package dev.narc.bridge.teavm;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Sends through {@link JavaArithmetic} the operations that Java defines and C does not. Even in
 * strict mode, TeaVM writes them as C's own, whose results differ between processors and compilers.
 */
final class JavaArithmeticPass implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext unused) {
    String name = type.getName();
    if (name.equals(JavaArithmetic.class.getName())
        || !(name.startsWith("dev.narc.") || name.startsWith("java.util."))) {
      return;
    }
    for (MethodHolder method : type.getMethods()) {
      if (method.getProgram() != null) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          block.forEach(JavaArithmeticPass::mend);
        }
      }
    }
  }

  private static void mend(Instruction instruction) {
    if (instruction instanceof BinaryInstruction binary && isWhole(binary.getOperandType())) {
      mendBinary(binary);
    } else if (instruction instanceof CastNumberInstruction cast
        && cast.getSourceType() == NumericOperandType.DOUBLE
        && isWhole(cast.getTargetType())) {
      Class<?> whole = classOf(cast.getTargetType());
      MethodReference method = exact(whole.getName() + "Of", double.class, whole);
      cast.replace(call(cast, method, cast.getReceiver(), cast.getValue()));
    } else if (instruction instanceof ConstructArrayInstruction array) {
      boolean bytes = array.getItemType().toString().equals("B");
      array.setSize(filtered(array, bytes ? "byteCount" : "itemCount", array.getSize()));
    }
  }

  private static void mendBinary(BinaryInstruction binary) {
    Class<?> whole = classOf(binary.getOperandType());
    Variable right = binary.getSecondOperand();
    switch (binary.getOperation()) {
      case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED ->
          binary.setSecondOperand(filtered(binary, whole.getName() + "Shift", right));
      case DIVIDE -> divide(binary, exact("quotient", whole, whole, whole));
      case MODULO -> divide(binary, exact("remainder", whole, whole, whole));
      default -> {}
    }
  }

  private static void divide(BinaryInstruction binary, MethodReference method) {
    binary.replace(
        call(
            binary,
            method,
            binary.getReceiver(),
            binary.getFirstOperand(),
            binary.getSecondOperand()));
  }

  /** Passes an {@code int} operand through a method, just before it is used. */
  private static Variable filtered(Instruction user, String method, Variable operand) {
    Variable result = user.getProgram().createVariable();
    user.insertPrevious(call(user, exact(method, int.class, int.class), result, operand));
    return result;
  }

  private static Instruction call(
      Instruction at, MethodReference method, Variable result, Variable... arguments) {
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(method);
    call.setArguments(arguments);
    call.setReceiver(result);
    call.setLocation(at.getLocation());
    return call;
  }

  private static MethodReference exact(String name, Class<?>... parametersAndResult) {
    return new MethodReference(JavaArithmetic.class, name, parametersAndResult);
  }

  private static boolean isWhole(NumericOperandType type) {
    return type == NumericOperandType.INT || type == NumericOperandType.LONG;
  }

  private static Class<?> classOf(NumericOperandType whole) {
    return whole == NumericOperandType.INT ? int.class : long.class;
  }
}
