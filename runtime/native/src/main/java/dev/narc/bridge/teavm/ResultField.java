package dev.narc.bridge.teavm;

import dev.narc.runtime.Line;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.FieldHolder;
import org.teavm.model.FieldReference;
import org.teavm.model.ValueType;

/** Gives a line the field in which {@code lines.c} keeps its result, and has TeaVM keep that. */
final class ResultField extends AbstractDependencyListener implements ClassHolderTransformer {
  private static final FieldReference FIELD = new FieldReference(Line.class.getName(), "result");

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext classes) {
    if (type.getName().equals(FIELD.getClassName())) {
      FieldHolder field = new FieldHolder(FIELD.getFieldName());
      field.setType(ValueType.LONG);
      type.addField(field);
    }
  }

  @Override
  public void classReached(DependencyAgent agent, String name) {
    if (name.equals(FIELD.getClassName())) {
      agent.linkField(FIELD);
    }
  }
}
