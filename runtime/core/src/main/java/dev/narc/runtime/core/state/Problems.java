package dev.narc.runtime.core.state;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Mistakes of the content that wait for the engine to read them. */
public final class Problems {
  /** An engine that never polls must not run out of memory. */
  private static final int MOST_WAITING = 1000;

  /** Nor must one that makes up ever new names. */
  private static final int MOST_REMEMBERED = 10_000;

  private final Queue<String> waiting = new ArrayDeque<>();
  private final Set<String> reported = new HashSet<>();

  /** Reports something that has just gone wrong. */
  public void report(String message) {
    if (waiting.size() < MOST_WAITING) {
      waiting.add(message);
    }
  }

  /** Reports something that many scripts may do at once. */
  public void reportUnlessUnread(String message) {
    if (!waiting.contains(message)) {
      report(message);
    }
  }

  /** Reports a mismatch between the game and the tables, which would otherwise come every frame. */
  public void reportOnce(String message) {
    if (reported.size() == MOST_REMEMBERED) {
      reported.clear();
    }
    if (waiting.size() < MOST_WAITING && reported.add(message)) {
      waiting.add(message);
    }
  }

  /** Puts first what was unread before a reload. A mismatch that lasts will be reported again. */
  public void inherit(Problems earlier) {
    List<String> newer = new ArrayList<>(waiting);
    waiting.clear();
    earlier.waiting.forEach(this::report);
    newer.forEach(this::report);
  }

  public @Nullable String poll() {
    return waiting.poll();
  }
}
