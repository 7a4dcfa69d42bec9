package dev.narc.bridge.teavm;

import org.teavm.interop.Import;
import org.teavm.model.AnnotationHolder;
import org.teavm.model.AnnotationValue;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.runtime.GC;

/** Cuts out TeaVM's collector, so that every object comes from {@code collector.c}. */
final class Allocation implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext classes) {
    if (!type.getName().equals(GC.class.getName())) {
      return;
    }
    for (MethodHolder method : type.getMethods()) {
      if (method.getName().equals("alloc")) {
        AnnotationHolder imported = new AnnotationHolder(Import.class.getName());
        imported.getValues().put("name", new AnnotationValue("allocate_object"));
        method.getAnnotations().add(imported);
        method.getModifiers().add(ElementModifier.NATIVE);
        method.setProgram(null);
      } else if (method.getProgram() != null && method.getResultType().equals(ValueType.VOID)) {
        ProgramEmitter.create(method, classes.getHierarchy()).exit();
      }
    }
  }
}
