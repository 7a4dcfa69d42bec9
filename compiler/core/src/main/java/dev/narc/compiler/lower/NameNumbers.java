package dev.narc.compiler.lower;

import dev.narc.runtime.core.table.Declarations;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** The position of each name in one list of the tables. */
final class NameNumbers {
  private final Map<String, Integer> numbers = new HashMap<>();

  <T> NameNumbers(List<T> items, Function<T, String> name) {
    items.forEach(item -> add(name.apply(item)));
  }

  static NameNumbers ofEvents(Declarations names) {
    return new NameNumbers(names.events(), Declarations.Event::name);
  }

  void add(String name) {
    numbers.put(name, numbers.size());
  }

  /** Returns -1 for a name that is not in the list. */
  int find(String name) {
    return numbers.getOrDefault(name, -1);
  }

  int of(String name) {
    return Objects.requireNonNull(numbers.get(name), name);
  }
}
