package dev.narc.bridge.teavm;

import java.util.ArrayList;
import java.util.List;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.interop.Export;
import org.teavm.model.MethodReader;
import org.teavm.model.ValueType;

/**
 * Keeps the exported methods of each class that is reached. TeaVM would drop them, since only C
 * calls them.
 */
final class Exports extends AbstractDependencyListener {
  private static final ValueType THROWABLE = ValueType.object(Throwable.class.getName());

  private final List<ValueType> throwables = new ArrayList<>();

  /** The exports that take a throwable, which may be any. */
  private final List<MethodDependency> catchers = new ArrayList<>();

  @Override
  public void classReached(DependencyAgent agent, String name) {
    if (agent.getClassHierarchy().isSuperType(THROWABLE, ValueType.object(name), false)) {
      throwables.add(ValueType.object(name));
    } else if (name.startsWith("dev.narc.")) {
      for (MethodReader method : agent.getClassSource().get(name).getMethods()) {
        if (method.getAnnotations().get(Export.class.getName()) != null) {
          keep(agent, method);
        }
      }
    } else {
      return;
    }
    for (MethodDependency catcher : catchers) {
      throwables.forEach(type -> catcher.getVariable(1).propagate(agent.getType(type)));
    }
  }

  private void keep(DependencyAgent agent, MethodReader method) {
    MethodDependency export = agent.linkMethod(method.getReference());
    export.use();
    if (method.parameterCount() > 0 && method.parameterType(0).equals(THROWABLE)) {
      catchers.add(export);
    }
  }
}
