package dev.narc.bridge.teavm;

import java.util.Set;
import org.teavm.interop.Unmanaged;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.runtime.ExceptionHandling;

/**
 * Keeps an exception alive while it is made. TeaVM holds no root to those that its own checks
 * throw, nor to a stack trace that it is filling. Nothing reads a trace, so each is left empty.
 */
final class ExceptionRootsFix implements ClassHolderTransformer {
  private static final Set<String> THROWERS =
      Set.of(
          "throwArrayIndexOutOfBoundsException",
          "throwClassCastException",
          "throwNullPointerException");

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext classes) {
    if (!type.getName().equals(ExceptionHandling.class.getName())) {
      return;
    }
    for (MethodHolder method : type.getMethods()) {
      if (THROWERS.contains(method.getName())) {
        method.getAnnotations().remove(Unmanaged.class.getName());
      } else if (method.getName().equals("fillStackTrace")) {
        ProgramEmitter.create(method, classes.getHierarchy())
            .constructArray(StackTraceElement.class, 0)
            .returnValue();
      }
    }
  }
}
