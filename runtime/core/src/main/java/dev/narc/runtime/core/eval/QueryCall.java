package dev.narc.runtime.core.eval;

import dev.narc.runtime.core.state.Tuple;
import dev.narc.runtime.core.table.Declarations.Query;

/**
 * One asking of a query: its arguments, and then its answer in the slot after them. Calls are
 * reused, so that asking allocates nothing.
 */
public final class QueryCall extends Tuple {
  private final Query query;

  QueryCall(Query query) {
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
