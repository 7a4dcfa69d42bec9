package dev.narc.runtime;

import dev.narc.runtime.assembly.AddOns;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.explain.LineSources;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A compiled project. Tables are immutable: share them between worlds and threads. */
public final class Tables {
  final Layout layout;
  private final Map<String, Integer> concepts;
  private final Map<String, Integer> variables;
  private final Map<String, Integer> queries;

  /** It is made at the first need. Threads that race may each make one, which does no harm. */
  private @Nullable LineSources lineSources;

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

  /**
   * Returns the file and line at which the line with an id was written, such as {@code bye.txt:7}.
   * It is empty if there is no such line, if the tables were stripped, and in a build without the
   * add-ons.
   */
  public String sourceOf(String lineId) {
    if (!AddOns.areIncluded()) {
      return "";
    }

    LineSources sources = lineSources;
    if (sources == null) {
      sources = new LineSources(layout);
      lineSources = sources;
    }
    return sources.of(lineId);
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
