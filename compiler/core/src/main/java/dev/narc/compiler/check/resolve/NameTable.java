package dev.narc.compiler.check.resolve;

import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Name;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The things of one kind, by name, in the order in which they were declared. */
public final class NameTable<T> {
  /** The table that this is a view of, or else this one. */
  final NameTable<T> origin;

  private final Map<String, T> values;
  private final Map<String, Span> spans;
  private final Consumer<String> onLookUp;
  private boolean frozen;

  public NameTable() {
    this(null, name -> {});
  }

  /**
   * Makes a frozen view of a table, which tells of each name that is looked up, or with null an
   * empty table.
   */
  private NameTable(@Nullable NameTable<T> viewed, Consumer<String> onLookUp) {
    this.origin = viewed == null ? this : viewed.origin;
    this.values = viewed == null ? new LinkedHashMap<>() : viewed.values;
    this.spans = viewed == null ? new HashMap<>() : viewed.spans;
    this.onLookUp = onLookUp;
    this.frozen = viewed != null;
  }

  /** Returns a table of bare words, to suggest from. */
  public static NameTable<String> of(Collection<String> words) {
    NameTable<String> table = new NameTable<>();
    words.forEach(word -> table.put(word, word));
    return table;
  }

  public void put(Name name, T value) {
    put(name.key(), value, name.span());
  }

  public void put(String name, T value) {
    put(name, value, null);
  }

  public void put(String name, T value, @Nullable Span span) {
    if (frozen) {
      throw new IllegalStateException("`" + name + "` is declared too late");
    }
    values.put(name, value);
    if (span != null) {
      spans.putIfAbsent(name, span);
    }
  }

  public boolean has(String name) {
    return get(name) != null;
  }

  public @Nullable T get(String name) {
    onLookUp.accept(name);
    return values.get(name);
  }

  /** Returns where a name was first declared, or null if it is built in or came from tables. */
  public @Nullable Span span(String name) {
    onLookUp.accept(name);
    return spans.get(name);
  }

  /** Returns a copy of where each name was first declared. */
  public Map<String, Span> spans() {
    return new HashMap<>(spans);
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(values.keySet());
  }

  public List<T> values() {
    return List.copyOf(values.values());
  }

  /**
   * Some tables that are frozen together. A group that views another has a view of each of them.
   */
  public abstract static class Group {
    private final List<NameTable<?>> tables = new ArrayList<>();
    private final @Nullable Group viewed;
    private final Consumer<String> onLookUp;

    Group(@Nullable Group viewed, Consumer<String> onLookUp) {
      this.viewed = viewed;
      this.onLookUp = onLookUp;
    }

    @SuppressWarnings("unchecked") // A view is of the same class, so its tables are in that order.
    <T> NameTable<T> table() {
      NameTable<T> same = viewed == null ? null : (NameTable<T>) viewed.tables.get(tables.size());
      NameTable<T> table = new NameTable<>(same, onLookUp);
      tables.add(table);
      return table;
    }

    /** Makes any later declaration throw. */
    public void freeze() {
      tables.forEach(table -> table.frozen = true);
    }

    public List<NameTable<?>> tables() {
      return Collections.unmodifiableList(tables);
    }
  }
}
