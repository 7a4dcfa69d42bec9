package dev.narc.compiler.check.lint;

import dev.narc.compiler.check.block.CheckedBlock;
import dev.narc.compiler.check.resolve.Resolver;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.syntax.Name;
import dev.narc.runtime.core.table.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Which concepts call which. Calls must not go in a circle, or too deep. */
public final class CallGraph {
  private final Resolver resolver;

  /** For each concept, its first call of each other. */
  private final Map<String, Map<String, Name>> calls = new LinkedHashMap<>();

  /** For each concept that has been checked, the longest chain of calls from it. */
  private final Map<String, Integer> heights = new HashMap<>();

  private final List<String> path = new ArrayList<>();

  public CallGraph(Resolver resolver) {
    this.resolver = resolver;
  }

  public void check(List<CheckedBlock.Call> all) {
    for (CheckedBlock.Call call : all) {
      calls
          .computeIfAbsent(call.caller(), key -> new LinkedHashMap<>())
          .putIfAbsent(call.called().key(), call.called());
    }
    calls.keySet().forEach(this::height);
  }

  /** A call that is reported counts as absent, which also bounds the recursion. */
  private int height(String concept) {
    Integer known = heights.get(concept);
    if (known != null) {
      return known;
    }
    int height = 0;
    path.add(concept);
    for (Name called : calls.getOrDefault(concept, Map.of()).values()) {
      if (resolver.closesCircle(path, called, "calls")) {
        continue;
      }
      if (path.size() > Limits.NESTING || height(called.key()) >= Limits.NESTING) {
        resolver.report(called.span(), Fault.TOO_DEEP, Hint.FLATTEN, "calls");
      } else {
        height = Math.max(height, height(called.key()) + 1);
      }
    }
    path.remove(path.size() - 1);
    heights.put(concept, height);
    return height;
  }
}
