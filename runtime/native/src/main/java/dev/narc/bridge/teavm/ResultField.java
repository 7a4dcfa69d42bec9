package dev.narc.bridge.teavm;

import dev.narc.runtime.Line;
import dev.narc.runtime.Peek;
import java.util.Set;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.FieldHolder;
import org.teavm.model.FieldReference;
import org.teavm.model.ValueType;

/**
 * Gives lines and peeks the field in which {@code shared.c} keeps a result, and has TeaVM keep it.
 */
final class ResultField extends AbstractDependencyListener implements ClassHolderTransformer {
  private static final Set<String> OWNERS = Set.of(Line.class.getName(), Peek.class.getName());
  private static final String FIELD = "result";

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext classes) {
    if (OWNERS.contains(type.getName())) {
      FieldHolder field = new FieldHolder(FIELD);
      field.setType(ValueType.LONG);
      type.addField(field);
    }
  }

  @Override
  public void classReached(DependencyAgent agent, String name) {
    if (OWNERS.contains(name)) {
      agent.linkField(new FieldReference(name, FIELD));
    }
  }
}
