package dev.narc.bridge.teavm;

import dev.narc.runtime.core.format.Crc32;
import dev.narc.runtime.core.text.Utf8;
import java.util.Arrays;
import java.util.Map;
import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;
import org.teavm.model.AnnotationHolder;
import org.teavm.model.AnnotationValue;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.runtime.Allocator;
import org.teavm.runtime.GC;

/**
 * Puts the functions of {@code plugin.h} in place of TeaVM's collector and of its slow counts of
 * bits and checksums, and {@link NativeUtf8} in place of its charsets.
 */
final class NativeSubstitutes implements ClassHolderTransformer {
  private static final Map<String, String> FUNCTIONS =
      Map.of(
          GC.class.getName() + ".alloc",
          "allocate_object",
          Allocator.class.getName() + ".allocateMultiArray",
          "allocate_arrays",
          "java.lang.Long.numberOfLeadingZeros",
          "count_leading_zeros",
          "java.lang.Long.numberOfTrailingZeros",
          "count_trailing_zeros",
          "java.lang.Integer.numberOfTrailingZeros",
          "count_trailing_zeros_of_int",
          Crc32.class.getName() + ".of",
          "crc32_of");

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext classes) {
    for (MethodHolder method : type.getMethods()) {
      String function = FUNCTIONS.get(type.getName() + "." + method.getName());
      if (function != null) {
        substitute(method, function);
      } else if (type.getName().equals(Utf8.class.getName())
          && method.hasModifier(ElementModifier.STATIC)) {
        delegate(method, NativeUtf8.class, classes);
      } else if (isStepOfCollector(method)) {
        ProgramEmitter.create(method, classes.getHierarchy()).exit();
      }
    }
  }

  /** TeaVM keeps some of these whether or not they are called, and they would need its heap. */
  private static boolean isStepOfCollector(MethodHolder method) {
    return method.getOwnerName().equals(GC.class.getName())
        && method.getProgram() != null
        && method.getResultType().equals(ValueType.VOID);
  }

  /** Has a static method call the one of the same name and type in another class. */
  private static void delegate(
      MethodHolder method, Class<?> to, ClassHolderTransformerContext classes) {
    ProgramEmitter body = ProgramEmitter.create(method, classes.getHierarchy());
    ValueEmitter[] arguments = new ValueEmitter[method.parameterCount()];
    Arrays.setAll(arguments, i -> body.var(i + 1, method.parameterType(i)));
    body.invoke(new MethodReference(to.getName(), method.getDescriptor()), arguments).returnValue();
  }

  private static void substitute(MethodHolder method, String function) {
    AnnotationHolder imported = new AnnotationHolder(Import.class.getName());
    imported.getValues().put("name", new AnnotationValue(function));
    method.getAnnotations().add(imported);
    if (method.getAnnotations().get(Unmanaged.class.getName()) == null) {
      method.getAnnotations().add(new AnnotationHolder(Unmanaged.class.getName()));
    }
    method.getModifiers().add(ElementModifier.NATIVE);
    method.setProgram(null);
  }
}
