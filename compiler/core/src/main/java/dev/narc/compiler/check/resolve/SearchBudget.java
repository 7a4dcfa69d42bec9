package dev.narc.compiler.check.resolve;

import dev.narc.compiler.diagnostic.Hint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Limits searches for suggestions. A search reads every name, and errors can be many. */
final class SearchBudget {
  private static final int MOST_SEARCHES = 200;

  private final Map<List<Object>, Optional<Hint.Advice>> results = new HashMap<>();
  private int variableSearches;

  /** Returns the result of the first search for a word in a table, if there was budget for it. */
  Optional<Hint.Advice> once(
      String word, NameTable<?> table, Supplier<Optional<Hint.Advice>> search) {
    List<Object> key = List.of(word, table.origin);
    if (results.size() < MOST_SEARCHES) {
      results.computeIfAbsent(key, unused -> search.get());
    }
    return results.getOrDefault(key, Optional.empty());
  }

  boolean maySearchVariables() {
    return variableSearches++ < MOST_SEARCHES;
  }
}
