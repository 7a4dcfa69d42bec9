package dev.narc.runtime.core.state;

import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments of a signal, an action or a query. A bool is the number 0 or 1. */
public class ArgumentValues {
  public static final ArgumentValues NONE = new ArgumentValues(List.of(), 0);

  private final List<Parameter> parameters;
  private final double[] numbers;
  private final @Nullable Object[] references;

  protected ArgumentValues(List<Parameter> parameters, int slots) {
    this.parameters = parameters;
    this.numbers = new double[slots];
    this.references = new Object[slots];
  }

  /** Returns arguments that are all 0, false, empty or nobody. */
  public static ArgumentValues of(List<Parameter> parameters) {
    return parameters.isEmpty() ? NONE : new ArgumentValues(parameters, parameters.size());
  }

  public final List<Parameter> parameters() {
    return parameters;
  }

  /** Returns the slot of a parameter, or -1. Every getter takes that too, and gives nothing. */
  public final int find(String name, Type type) {
    for (int slot = 0; slot < parameters.size(); slot++) {
      if (parameters.get(slot).type() == type && parameters.get(slot).name().equals(name)) {
        return slot;
      }
    }
    return -1;
  }

  public final double number(int slot) {
    return slot < 0 ? 0 : numbers[slot];
  }

  public final String text(int slot) {
    return slot >= 0 && references[slot] instanceof String text ? text : "";
  }

  public final @Nullable Entity actor(int slot) {
    return slot >= 0 && references[slot] instanceof Entity actor ? Entity.present(actor) : null;
  }

  /** Whether a slot has that actor, even if it has been removed. */
  public final boolean holds(int slot, Entity actor) {
    return references[slot] == actor;
  }

  public final ArgumentValues copy() {
    ArgumentValues copy = of(parameters);
    for (int slot = 0; slot < parameters.size(); slot++) {
      copy.put(slot, numbers[slot], references[slot]);
    }
    return copy;
  }

  public final void put(int slot, double number, @Nullable Object reference) {
    numbers[slot] = number;
    references[slot] = reference;
  }
}
