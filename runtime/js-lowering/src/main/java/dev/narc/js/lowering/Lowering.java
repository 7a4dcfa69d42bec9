package dev.narc.js.lowering;

import dev.narc.runtime.core.table.BranchIndex;
import dev.narc.runtime.core.text.Utf8;
import java.util.Map;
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
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Turns instructions of narc's code into calls of this package. */
public final class Lowering implements ClassHolderTransformer {
  /** For a static method, the class that has one of the same name and type to call instead. */
  private static final Map<String, Class<?>> STAND_INS =
      Map.of(
          BranchIndex.class.getName() + ".sieve",
          Sieve.class,
          "java.lang.Long.numberOfTrailingZeros",
          Longs.class,
          "java.lang.Integer.numberOfLeadingZeros",
          Ints.class,
          "java.lang.Integer.numberOfTrailingZeros",
          Ints.class,
          Utf8.class.getName() + ".encode",
          HostUtf8.class,
          Utf8.class.getName() + ".decode",
          HostUtf8.class);

  private final String prefix;

  /** Lowers the runtime. */
  public Lowering() {
    this("dev.narc.runtime.");
  }

  /** Lowers the classes whose names start so. */
  public Lowering(String prefix) {
    this.prefix = prefix;
  }

  @Override
  public void transformClass(ClassHolder owner, ClassHolderTransformerContext unused) {
    for (MethodHolder method : owner.getMethods()) {
      if (owner.getName().startsWith(prefix) && method.hasProgram()) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          block.forEach(Lowering::lower);
        }
      }
    }
  }

  private static void lower(Instruction instruction) {
    if (instruction instanceof LongConstantInstruction constant) {
      lowerConstant(constant);
    } else if (instruction instanceof BinaryInstruction binary) {
      lowerArithmetic(binary);
    } else if (instruction instanceof CastNumberInstruction cast) {
      lowerCast(cast);
    } else if (instruction instanceof InvokeInstruction call) {
      redirect(call);
    }
  }

  private static void lowerConstant(LongConstantInstruction constant) {
    Variable high = intBefore(constant, (int) (constant.getConstant() >> 32));
    Variable low = intBefore(constant, (int) constant.getConstant());
    MethodReference literal =
        new MethodReference(Longs.class, "literal", int.class, int.class, long.class);
    constant.replace(call(constant.getReceiver(), literal, high, low));
  }

  private static void lowerArithmetic(BinaryInstruction binary) {
    int operator = BigIntWriter.positionOf(binary.getOperation());
    if (operator < 0 || binary.getOperandType() != NumericOperandType.LONG) {
      return;
    }
    MethodReference method =
        binary.getOperation().name().startsWith("SHIFT")
            ? new MethodReference(
                Longs.class, "shift", int.class, long.class, int.class, long.class)
            : new MethodReference(
                Longs.class, "combine", int.class, long.class, long.class, long.class);
    binary.replace(
        call(
            binary.getReceiver(),
            method,
            intBefore(binary, operator),
            binary.getFirstOperand(),
            binary.getSecondOperand()));
  }

  private static void lowerCast(CastNumberInstruction cast) {
    MethodReference conversion =
        switch (cast.getSourceType() + " to " + cast.getTargetType()) {
          case "LONG to INT" -> new MethodReference(Longs.class, "low", long.class, int.class);
          case "DOUBLE to INT" ->
              new MethodReference(Casts.class, "toInt", double.class, int.class);
          case "DOUBLE to LONG" ->
              new MethodReference(Casts.class, "toLong", double.class, long.class);
          default -> null;
        };
    if (conversion != null) {
      cast.replace(call(cast.getReceiver(), conversion, cast.getValue()));
    }
  }

  private static void redirect(InvokeInstruction call) {
    MethodReference method = call.getMethod();
    Class<?> standIn = STAND_INS.get(method.getClassName() + "." + method.getName());
    if (standIn != null) {
      call.setMethod(new MethodReference(standIn.getName(), method.getDescriptor()));
    }
  }

  private static Variable intBefore(Instruction user, int value) {
    IntegerConstantInstruction constant = new IntegerConstantInstruction();
    constant.setConstant(value);
    constant.setReceiver(user.getProgram().createVariable());
    user.insertPrevious(constant);
    return constant.getReceiver();
  }

  private static Instruction call(Variable result, MethodReference method, Variable... arguments) {
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(method);
    call.setArguments(arguments);
    call.setReceiver(result);
    return call;
  }
}
