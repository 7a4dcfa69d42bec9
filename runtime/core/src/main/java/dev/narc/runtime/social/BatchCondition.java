package dev.narc.runtime.social;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Some tests that must all hold: the condition of an exchange or a weight, or a header. */
final class BatchCondition {
  /** The tests that read least go first, since they are known soonest. */
  private final BatchNode[] tests;

  BatchCondition(List<BatchNode> unsorted) {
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
    for (int i = 0; i < tests.length && left != 0 && tests[i].axis <= along; i++) {
      left = tests[i].holds(along, word, left);
    }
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
