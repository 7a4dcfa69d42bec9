package dev.narc.runtime.speech;

import dev.narc.runtime.state.Heap;
import java.util.ArrayList;
import java.util.List;

/** Branches waiting to be tried, best first. It keeps its entries, to allocate only as it grows. */
final class Ranking {
  private static final class Candidate extends Heap.Entry {
    int branch;
  }

  private final Heap<Candidate> heap = new Heap<>();
  private final List<Candidate> pool = new ArrayList<>();
  private int used;

  void clear() {
    heap.clear();
    used = 0;
  }

  void add(int branch, long standing) {
    if (used == pool.size()) {
      pool.add(new Candidate());
    }
    Candidate candidate = pool.get(used++);
    candidate.branch = branch;
    heap.put(candidate, -standing, branch);
  }

  /** Takes the best that is left but for one that was tried already, or returns -1. */
  int nextBut(int tried) {
    int branch = next();
    return branch == tried ? next() : branch;
  }

  private int next() {
    if (heap.isEmpty()) {
      return -1;
    }
    Candidate first = heap.first();
    heap.remove(first);
    return first.branch;
  }
}
