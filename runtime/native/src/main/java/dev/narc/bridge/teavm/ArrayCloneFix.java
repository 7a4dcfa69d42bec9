package dev.narc.bridge.teavm;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.runtime.RuntimeClass;

/**
 * Mends TeaVM's {@code clone} of an array. It asks whether the array's class is primitive, and not
 * whether that of its items is. So it copies 8 bytes for each item, and overruns the copy.
 */
final class ArrayCloneFix implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext unused) {
    for (MethodHolder method : type.getMethods()) {
      if (type.getName().equals("java.lang.Object") && method.getName().equals("cloneLowLevel")) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          block.forEach(ArrayCloneFix::mend);
        }
      }
    }
  }

  private static void mend(Instruction instruction) {
    if (instruction instanceof InvokeInstruction call
        && call.getMethod().getName().equals("isPrimitive")) {
      GetFieldInstruction items = new GetFieldInstruction();
      items.setInstance(call.getArguments().get(0));
      items.setField(new FieldReference(RuntimeClass.class.getName(), "itemType"));
      items.setFieldType(ValueType.object(RuntimeClass.class.getName()));
      items.setReceiver(call.getProgram().createVariable());
      call.insertPrevious(items);
      call.setArguments(items.getReceiver());
    }
  }
}
