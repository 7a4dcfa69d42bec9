package dev.narc.runtime.social;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Some tests that must all hold: the condition of an exchange or a weight, or a header. */
final class BatchCondition {
  /** The tests that read least go first, since they are known soonest. */
  private final BatchNode[] tests;

  private final Batch batch;

  BatchCondition(Batch batch, List<BatchNode> unsorted) {
    this.batch = batch;
    List<BatchNode> sorted = new ArrayList<>(unsorted);
    sorted.sort(Comparator.comparingInt(test -> test.axis));
    tests = sorted.toArray(new BatchNode[0]);
  }

  /**
   * Returns those of some lanes in which it can hold. Tests are left out that read a role which is
   * not filled yet: {@code them} along {@code you}, and both of those along no role.
   */
  int admits(int along, int word, int lanes) {
    int left = lanes;
    int judged = 0;
    for (; judged < tests.length && left != 0 && tests[judged].axis <= along; judged++) {
      left = tests[judged].holds(along, word, left);
    }
    batch.work += 1 + judged;
    return left;
  }

  /** Whether it can hold for {@code me}, with anyone in the other roles. */
  boolean admitsMe() {
    return admits(RolesRead.NONE, 0, 1) != 0;
  }

  int reads() {
    return BatchNode.readBy(tests);
  }
}
