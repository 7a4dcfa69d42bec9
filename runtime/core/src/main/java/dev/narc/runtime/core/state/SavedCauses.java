package dev.narc.runtime.core.state;

import dev.narc.runtime.core.table.Renames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes or reads the chains of {@link Cause}s in one save. Each link is spelt out where it first
 * comes, so that scripts which shared a loop still do.
 */
public final class SavedCauses {
  private final EventHistory history;
  private final Map<Cause, Integer> written = new HashMap<>();
  private final List<Cause> read = new ArrayList<>();

  public SavedCauses(EventHistory history) {
    this.history = history;
  }

  void write(@Nullable Cause causes, SaveWriter save) {
    Deque<Cause> unwritten = new ArrayDeque<>();
    Cause link = causes;
    for (; link != null && !written.containsKey(link); link = link.earlier) {
      unwritten.addFirst(link);
    }
    save.out().optional(written.getOrDefault(link, -1)).natural(unwritten.size());
    for (Cause each : unwritten) {
      written.put(each, written.size());
      save.name(history.name(each.signal));
      save.out().flag(each.stopped);
    }
  }

  @Nullable Cause read(SaveReader save) {
    if (save.isOfFirstRelease()) {
      return null;
    }
    int known = save.in().optional(read.size());
    Cause causes = known < 0 ? null : read.get(known);
    for (int left = save.in().count(); left > 0; left--) {
      causes = new Cause(history.event(save.name(Renames.Kind.EVENT)), causes);
      causes.stopped = save.in().flag();
      read.add(causes);
    }
    return causes;
  }
}
