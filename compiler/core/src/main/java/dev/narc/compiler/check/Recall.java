package dev.narc.compiler.check;

import dev.narc.compiler.index.Index;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Document.Block;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Remembers the last check of a project, to spare the next one most of its work.
 *
 * <p>Declarations are always gathered afresh, and compared with the last ones name by name. A block
 * that has not been parsed again, and that asked for no name whose meaning has changed, would check
 * just as it did, so its {@link Trace} is replayed instead. That happens in the block's own turn,
 * so whatever spans the project, such as circles of calls, sees no difference. Blocks with errors
 * are never kept, and nor are exchanges and talks, whose blocks are checked together.
 */
public final class Recall {
  private IdentityHashMap<Block, Trace> traces = new IdentityHashMap<>();
  private Map<String, List<Object>> meanings = Map.of();
  private List<Object> premises = List.of();
  private Index index = new Index(List.of(), Set.of());
  private int reused;

  /** Returns the mentions that the last check found. */
  public Index index() {
    return index;
  }

  /** Returns how many blocks the last check replayed. */
  public int reused() {
    return reused;
  }

  void keep(Index found) {
    index = found;
  }

  void checkAll(List<Document> documents, List<Block> blocks, Blocks checked) {
    Symbols symbols = checked.resolver.symbols;
    List<Object> newPremises = premises(documents, symbols);
    IdentityHashMap<Block, Trace> old =
        newPremises.equals(premises) ? traces : new IdentityHashMap<>();
    Map<String, List<Object>> newMeanings = symbols.meanings();
    Set<String> changed = differences(meanings, newMeanings);
    premises = newPremises;
    meanings = newMeanings;
    traces = new IdentityHashMap<>();
    reused = 0;
    for (Block block : blocks) {
      Trace trace = old.get(block);
      if (trace != null && isUntouched(trace, changed) && trace.replay(checked)) {
        reused++;
      } else {
        trace = Trace.of(block, checked);
      }
      if (!trace.spoilt) {
        traces.put(block, trace);
      }
    }
  }

  private static boolean isUntouched(Trace trace, Set<String> changed) {
    return changed.isEmpty() || Collections.disjoint(changed, trace.asked);
  }

  /** Returns what every block depends on without asking for it by name. */
  private static List<Object> premises(List<Document> documents, Symbols symbols) {
    List<String> settings =
        documents.stream()
            .flatMap(document -> document.declarations().stream())
            .filter(Declaration.Setting.class::isInstance)
            .map(setting -> ((Declaration.Setting) setting).option().span().line().text())
            .toList();
    return List.of(symbols.closed, symbols.hasThirdRoles(), settings);
  }

  private static Set<String> differences(
      Map<String, List<Object>> before, Map<String, List<Object>> after) {
    Set<String> names = new HashSet<>(before.keySet());
    names.addAll(after.keySet());
    names.removeIf(name -> Objects.equals(before.get(name), after.get(name)));
    return names;
  }
}
