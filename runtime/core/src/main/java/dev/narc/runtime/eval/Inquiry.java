package dev.narc.runtime.eval;

import dev.narc.runtime.state.Tuple;
import dev.narc.runtime.table.Declarations.Query;

/**
 * One asking of a query: its arguments, and then its answer in the slot after them. Inquiries are
 * reused, so that asking allocates nothing.
 */
public final class Inquiry extends Tuple {
  private final Query query;

  Inquiry(Query query) {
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
