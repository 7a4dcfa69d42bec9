package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.state.IndexedHeap;
import java.util.ArrayList;
import java.util.List;

/**
 * Candidates that are tried best first, until one will do. It keeps its entries, to allocate only
 * as it grows.
 */
public final class Ranking {
  /** What came of trying a candidate. */
  public enum Trial {
    TAKEN,
    PASSED_OVER,
    /** It will not do, and no other may be tried. */
    GIVEN_UP
  }

  /** Tries one candidate. It may add others to the ranking. */
  public interface Attempt {
    Trial tryCandidate(int candidate);
  }

  private static final class Candidate extends IndexedHeap.Entry {}

  private final IndexedHeap<Candidate> heap = new IndexedHeap<>();
  private final List<Candidate> pool = new ArrayList<>();
  private int used;

  public void clear() {
    heap.clear();
    used = 0;
  }

  /** Adds a candidate. Of two with one standing, the lower number is tried first. */
  public void add(int candidate, long standing) {
    if (used == pool.size()) {
      pool.add(new Candidate());
    }
    heap.put(pool.get(used++), -standing, candidate);
  }

  /** Returns the first candidate that is taken, or -1. */
  public int takeFirst(Attempt attempt) {
    while (!heap.isEmpty()) {
      int candidate = (int) heap.first().tieBreak();
      heap.remove(heap.first());
      Trial trial = attempt.tryCandidate(candidate);
      if (trial != Trial.PASSED_OVER) {
        return trial == Trial.TAKEN ? candidate : -1;
      }
    }
    return -1;
  }
}
