package dev.narc.runtime.eval;

import dev.narc.runtime.state.Entity;
import dev.narc.runtime.table.Declarations.Query;
import org.jspecify.annotations.Nullable;

/**
 * One asking of a query: its arguments, and then its answer in the slot after them. Inquiries are
 * reused, so that asking allocates nothing. A bool is the number 0 or 1.
 */
public final class Inquiry {
  private final Query query;
  private final double[] numbers;
  private final @Nullable Object[] references;

  Inquiry(Query query) {
    this.query = query;
    this.numbers = new double[answerSlot() + 1];
    this.references = new Object[answerSlot() + 1];
  }

  public Query query() {
    return query;
  }

  public int answerSlot() {
    return query.parameters().size();
  }

  public double number(int slot) {
    return numbers[slot];
  }

  public String text(int slot) {
    return references[slot] instanceof String text ? text : "";
  }

  public @Nullable Entity actor(int slot) {
    return references[slot] instanceof Entity actor && !actor.isRemoved() ? actor : null;
  }

  public void put(int slot, double number, @Nullable Object reference) {
    numbers[slot] = number;
    references[slot] = reference;
  }
}
