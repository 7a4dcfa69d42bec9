package dev.narc.playground.build;

import static java.util.stream.Collectors.toMap;

import dev.narc.js.lowering.Lowering;
import dev.narc.playground.host.AntlrMethods;
import dev.narc.playground.host.CldrTable;
import dev.narc.playground.host.JdkMethods;
import dev.narc.playground.host.StandsInFor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.CastIntegerInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Sends the calls that TeaVM cannot link to their stand-ins, and lowers narc as the npm package
 * does.
 */
public final class StandInPass implements ClassHolderTransformer {
  /** The stand-in for each method. */
  private static final Map<MethodReference, MethodReference> STAND_INS =
      Stream.of(JdkMethods.class, AntlrMethods.class, CldrTable.class)
          .flatMap(owner -> Stream.of(owner.getMethods()))
          .filter(method -> method.isAnnotationPresent(StandsInFor.class))
          .collect(toMap(StandInPass::replaced, StandInPass::reference));

  /**
   * These cut a code point to 16 bits, so that a pattern's letters would lack the rarer Chinese
   * ones.
   */
  private static final Pattern CATEGORIES = Pattern.compile(".*regex\\.T?UnicodeCategory(Scope)?");

  private final List<Lowering> lowerings =
      Stream.of(
              "dev.narc.runtime.", "dev.narc.driver.", "dev.narc.compiler.", "dev.narc.playground.")
          .map(Lowering::new)
          .toList();

  @Override
  public void transformClass(ClassHolder owner, ClassHolderTransformerContext context) {
    lowerings.forEach(lowering -> lowering.transformClass(owner, context));
    if (owner.getName().equals(JdkMethods.class.getName())) {
      return;
    }
    boolean isCategory = CATEGORIES.matcher(owner.getName()).matches();
    for (MethodHolder method : owner.getMethods()) {
      if (method.hasProgram()) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          block.forEach(isCategory ? StandInPass::removeCast : StandInPass::redirect);
        }
      }
    }
  }

  private static void removeCast(Instruction instruction) {
    if (instruction instanceof CastIntegerInstruction cast) {
      AssignInstruction copy = new AssignInstruction();
      copy.setAssignee(cast.getValue());
      copy.setReceiver(cast.getReceiver());
      cast.replace(copy);
    }
  }

  private static void redirect(Instruction instruction) {
    if (!(instruction instanceof InvokeInstruction call)) {
      return;
    }
    MethodReference standIn = STAND_INS.get(call.getMethod());
    if (standIn == null) {
      return;
    }
    List<Variable> arguments = new ArrayList<>(call.getArguments());
    if (call.getInstance() != null) {
      arguments.add(0, call.getInstance());
    }
    call.setType(InvocationType.SPECIAL);
    call.setInstance(null);
    call.setArguments(arguments.toArray(Variable[]::new));
    call.setMethod(standIn);
  }

  private static MethodReference replaced(Method standIn) {
    StandsInFor original = standIn.getAnnotation(StandsInFor.class);
    return reference(original.value(), standIn, original.isStatic() ? 0 : 1);
  }

  private static MethodReference reference(Method method) {
    return reference(method.getDeclaringClass(), method, 0);
  }

  private static MethodReference reference(Class<?> owner, Method like, int skippedParameters) {
    Class<?>[] signature =
        Stream.concat(
                Stream.of(like.getParameterTypes()).skip(skippedParameters),
                Stream.of(like.getReturnType()))
            .toArray(Class<?>[]::new);
    return new MethodReference(owner, like.getName(), signature);
  }
}
