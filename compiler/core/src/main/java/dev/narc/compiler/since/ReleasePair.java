package dev.narc.compiler.since;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Renames;
import java.util.HashMap;
import java.util.Map;

/** The two releases, and where the warnings go. */
record ReleasePair(Layout shipped, Layout now, SpanFinder locations, Diagnostics diagnostics) {
  /** Returns what something of the shipped tables is called now. */
  String renamed(Renames.Kind kind, String name) {
    return now.renames().current(kind, name);
  }

  /** Returns the number that an event of the shipped tables has now, or -1. */
  int eventNow(int shippedEvent, Map<String, Integer> numbersNow) {
    return numbersNow.getOrDefault(
        renamed(Renames.Kind.EVENT, shipped.names().events().get(shippedEvent).name()), -1);
  }

  static Map<String, Integer> eventNumbers(Layout tables) {
    Map<String, Integer> numbers = new HashMap<>();
    tables.names().events().forEach(event -> numbers.put(event.name(), numbers.size()));
    return numbers;
  }
}
