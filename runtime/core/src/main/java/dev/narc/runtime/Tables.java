package dev.narc.runtime;

import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.text.Caseless;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A compiled project. Tables are immutable: share them between worlds and threads. */
public final class Tables {
  final Layout layout;
  private final Map<String, Integer> concepts;
  private final Map<String, Integer> variables;
  private final Map<String, Integer> queries;

  Tables(Layout layout) {
    Declarations names = layout.names();
    this.layout = layout;
    this.concepts = numbered(names.events().subList(0, names.concepts()), Declarations.Event::name);
    this.variables = numbered(names.variables(), Declarations.Variable::name);
    this.queries = numbered(names.queries(), Declarations.Query::name);
  }

  /**
   * Reads the contents of a {@code .narc} file. The array is not kept.
   *
   * @throws LoadException if the file is not whole, or not for this version
   */
  public static Tables load(byte[] bytes) {
    try {
      return new Tables(TableFile.read(bytes));
    } catch (BadFile e) {
      throw new LoadException(e);
    }
  }

  int concept(String name) {
    return concepts.getOrDefault(Caseless.fold(name), -1);
  }

  int variable(String name) {
    return variables.getOrDefault(Caseless.fold(name), -1);
  }

  int query(String name) {
    return queries.getOrDefault(Caseless.fold(name), -1);
  }

  private static <T> Map<String, Integer> numbered(List<T> items, Function<T, String> name) {
    Map<String, Integer> numbers = new HashMap<>();
    for (int i = 0; i < items.size(); i++) {
      numbers.put(name.apply(items.get(i)), i);
    }
    return numbers;
  }
}
