package dev.narc.compiler.check;

import dev.narc.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The things of one kind, by name, in the order in which they were declared. */
final class Table<T> {
  private final Map<String, T> values = new LinkedHashMap<>();
  private final Map<String, Span> spans = new HashMap<>();

  private final Consumer<String> onLookUp;

  Table() {
    this(name -> {});
  }

  Table(Consumer<String> onLookUp) {
    this.onLookUp = onLookUp;
  }

  void put(String name, T value, @Nullable Span span) {
    values.put(name, value);
    if (span != null) {
      spans.putIfAbsent(name, span);
    }
  }

  boolean has(String name) {
    onLookUp.accept(name);
    return values.containsKey(name);
  }

  @Nullable T get(String name) {
    onLookUp.accept(name);
    return values.get(name);
  }

  /** Returns where it was declared, or null if it is built in or came from tables. */
  @Nullable Span span(String name) {
    onLookUp.accept(name);
    return spans.get(name);
  }

  Set<String> names() {
    return values.keySet();
  }

  List<T> values() {
    return new ArrayList<>(values.values());
  }
}
