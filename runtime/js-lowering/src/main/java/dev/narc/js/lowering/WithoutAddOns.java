package dev.narc.js.lowering;

import dev.narc.runtime.assembly.AddOns;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.optimization.ConstantConditionElimination;
import org.teavm.model.optimization.UnreachableBasicBlockEliminator;

/**
 * Makes the package's core entry, by turning each test for the add-ons into false. TeaVM follows
 * calls before it folds constants, so the code behind those tests must be cut here.
 */
public final class WithoutAddOns implements ClassHolderTransformer {
  private static final MethodReference TEST =
      new MethodReference(AddOns.class, "areIncluded", boolean.class);

  @Override
  public void transformClass(ClassHolder owner, ClassHolderTransformerContext unused) {
    for (MethodHolder method : owner.getMethods()) {
      if (method.hasProgram() && replaceTests(method.getProgram())) {
        new ConstantConditionElimination().optimize(method.getDescriptor(), method.getProgram());
        new UnreachableBasicBlockEliminator().optimize(method.getProgram());
      }
    }
  }

  private static boolean replaceTests(Program program) {
    boolean found = false;
    for (BasicBlock block : program.getBasicBlocks()) {
      for (Instruction instruction : block) {
        if (instruction instanceof InvokeInstruction call && call.getMethod().equals(TEST)) {
          IntegerConstantInstruction no = new IntegerConstantInstruction();
          no.setReceiver(call.getReceiver());
          call.replace(no);
          found = true;
        }
      }
    }
    return found;
  }
}
