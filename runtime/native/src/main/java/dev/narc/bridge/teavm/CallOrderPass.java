package dev.narc.bridge.teavm;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Keeps calls in Java's order. TeaVM writes {@code move(in.number(), in.number())} as one C
 * expression, which gcc evaluates from right to left. It cannot fold a call into an expression
 * across another statement, so an empty one is put after each.
 */
final class CallOrderPass implements ClassHolderTransformer {
  private static final MethodReference EMPTY_STATEMENT =
      new MethodReference(JavaArithmetic.class, "sequencePoint", void.class);

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext unused) {
    // TeaVM's own runtime is written for C, and has calls that must stay where they are.
    if (type.getName().startsWith("org.teavm.runtime.")) {
      return;
    }
    for (MethodHolder method : type.getMethods()) {
      if (method.getProgram() != null) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          block.forEach(CallOrderPass::separate);
        }
      }
    }
  }

  private static void separate(Instruction instruction) {
    if (instruction instanceof InvokeInstruction call && call.getReceiver() != null) {
      InvokeInstruction point = new InvokeInstruction();
      point.setType(InvocationType.SPECIAL);
      point.setMethod(EMPTY_STATEMENT);
      point.setLocation(call.getLocation());
      call.insertNext(point);
    }
  }
}
