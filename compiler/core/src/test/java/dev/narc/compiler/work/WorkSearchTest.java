package dev.narc.compiler.work;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Holds calls to the bounds that the manual states. {@code -Dnarc.seeds=0..500} searches further.
 */
@Tag("slow")
class WorkSearchTest {
  private static final long MOST_WORK = 100_000_000;

  @Test
  void noCallPassesTheBoundAndNoWorldOutgrowsItsHeap() throws Exception {
    // By default it has seeds that reach the limits of long lines, of scripts and of triggers.
    String seeds = System.getProperty("narc.seeds", "6..7 73..74 83..84 110..111 115..116");
    for (String range : seeds.split(" ", -1)) {
      String[] ends = range.split("\\.\\.", -1);
      List<String> games = Work.inSmallHeap(WorkSearch.class, ends[0], ends[1]).lines().toList();
      assertThat(games).hasSize(Integer.parseInt(ends[1]) - Integer.parseInt(ends[0]));
      for (String game : games) {
        assertWithMessage("%s", game)
            .that(Long.parseLong(game.split(" ", -1)[0]))
            .isAtMost(MOST_WORK);
      }
    }
  }
}
