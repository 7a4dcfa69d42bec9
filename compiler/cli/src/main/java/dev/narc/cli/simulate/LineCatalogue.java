package dev.narc.cli.simulate;

import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every written line that could be heard, numbered, and the pool that it belongs to. */
final class LineCatalogue {
  final List<Entry> entries = new ArrayList<>();
  final List<Pool> pools = new ArrayList<>();
  private final Map<String, Integer> numbers = new HashMap<>();

  record Entry(Span span, String text, String topic) {}

  /** The {@code size} entries from {@code first} on, which are dealt from one deck. */
  record Pool(String topic, String header, int first, int size) {}

  LineCatalogue(Project project) {
    for (FlatBranch flatBranch : FlatBranch.allOf(project)) {
      if (flatBranch.kind() != FlatBranch.Kind.LABEL) {
        flatBranch.pools().forEach(pool -> add(flatBranch, pool));
      }
    }
  }

  private void add(FlatBranch flatBranch, Branch pool) {
    String topic = flatBranch.topics().get(0);
    int first = entries.size();
    for (Branch.Line line : pool.lines()) {
      if (line.text().hasOwnWords()) {
        numbers.put(line.id().text(), entries.size());
        entries.add(new Entry(line.span(), line.typed(), topic));
      }
    }
    if (entries.size() > first) {
      pools.add(new Pool(topic, flatBranch.head().header(), first, entries.size() - first));
    }
  }

  /** Returns the number of the entry with that id, or -1 for a line with no words of its own. */
  int find(String id) {
    return numbers.getOrDefault(id, -1);
  }
}
