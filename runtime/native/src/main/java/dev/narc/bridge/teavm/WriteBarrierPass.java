package dev.narc.bridge.teavm;

import org.teavm.interop.Import;
import org.teavm.interop.Structure;
import org.teavm.interop.Unmanaged;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ArrayElementType;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.runtime.GC;

/**
 * Tells {@code collector.c} of each object in which a reference is about to be overwritten. TeaVM's
 * own barrier is for new references, and so is left out where null or a constant is written.
 */
final class WriteBarrierPass implements ClassHolderTransformer {
  private static final MethodReference BARRIER =
      new MethodReference(Barrier.class, "beforeWrite", Object.class, void.class);

  /** What the changed code calls. */
  static final class Barrier {
    private Barrier() {}

    @Unmanaged
    @Import(name = "before_write")
    static native void beforeWrite(Object object);
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext classes) {
    for (MethodHolder method : type.getMethods()) {
      if (method.getProgram() != null) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          block.forEach(instruction -> guard(instruction, method, classes.getHierarchy()));
        }
      }
    }
  }

  private static void guard(Instruction instruction, MethodHolder method, ClassHierarchy classes) {
    if (instruction instanceof PutFieldInstruction put && needsBarrier(put, method, classes)) {
      insertBarrier(put, put.getInstance());
    } else if (instruction instanceof PutElementInstruction put
        && put.getType() == ArrayElementType.OBJECT) {
      insertBarrier(put, put.getArray());
    } else if (instruction instanceof InvokeInstruction call
        && call.getMethod().getClassName().equals(GC.class.getName())
        && call.getMethod().getName().equals("writeBarrier")) {
      // System.arraycopy calls this itself.
      insertBarrier(call, call.getArguments().get(0));
    }
  }

  /** An object under construction is new or on the stack, and either way counts as scanned. */
  private static boolean needsBarrier(
      PutFieldInstruction put, MethodHolder method, ClassHierarchy classes) {
    return put.getInstance() != null
        && !(put.getFieldType() instanceof ValueType.Primitive)
        && !(method.getName().equals("<init>") && put.getInstance().getIndex() == 0)
        && !classes.isSuperType(Structure.class.getName(), put.getField().getClassName(), false);
  }

  private static void insertBarrier(Instruction write, Variable object) {
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(BARRIER);
    call.setArguments(object);
    call.setLocation(write.getLocation());
    write.insertPrevious(call);
  }
}
