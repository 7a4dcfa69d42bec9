package dev.narc.runtime.core.eval;

import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.table.Declarations.Query;

/**
 * One asking of a query: its arguments, and then its answer in the slot after them. Calls are
 * reused, so that asking allocates nothing.
 */
public final class AskedQuery extends ArgumentValues {
  private final Query query;

  AskedQuery(Query query) {
    super(query.parameters(), query.parameters().size() + 1);
    this.query = query;
  }

  public Query query() {
    return query;
  }

  public int answerSlot() {
    return query.parameters().size();
  }
}
