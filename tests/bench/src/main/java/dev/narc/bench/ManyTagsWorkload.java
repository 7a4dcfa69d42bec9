package dev.narc.bench;

import dev.narc.bench.Workload.Branch;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.BranchIndex;
import dev.narc.runtime.core.table.Layout;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Dialogue of the {@link Workload}'s size with 500 tags, in concepts so large that the index splits
 * them by tag. A few tags are common and most are rare, in headers and on speakers alike.
 */
final class ManyTagsWorkload {
  static final int CONCEPTS = 33;
  static final int TAGS = 500;
  static final int SPEAKERS = 256;
  private static final int BRANCHES = 1_000;
  private static final int TAGS_OF_SPEAKER = 24;

  private ManyTagsWorkload() {}

  static String source() {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder();
    IntStream.range(0, TAGS).forEach(tag -> text.append("@tag trait").append(tag).append('\n'));
    for (int concept = 0; concept < CONCEPTS; concept++) {
      text.append("@concept ").append(Workload.concept(concept)).append('\n');
      for (int i = 0; i < BRANCHES; i++) {
        List<String> tags = someTags(random, 1 + random.nextInt(4));
        text.append(new Branch(tags, Workload.lines(random)).written("", ""));
      }
    }
    return text.toString();
  }

  static List<String> tagsOfSpeaker(int speaker) {
    return someTags(new Random(1000L * speaker + 1), TAGS_OF_SPEAKER);
  }

  /** Returns the share of all branches that a request reaches only by an edge of the index. */
  static double shareBelowEdges(byte[] tables) {
    Layout layout = TableFile.read(tables);
    BranchIndex index = layout.index();
    double atRoots = 0;
    double all = 0;
    for (int concept = 0; concept < layout.names().concepts(); concept++) {
      atRoots += index.branchCount(index.root(concept));
      all += layout.entrants(concept).size();
    }
    return 1 - atRoots / all;
  }

  /**
   * Draws distinct tags. Squaring skews the draw, so that a tenth of the tags come up a third of
   * the time.
   */
  private static List<String> someTags(Random random, int count) {
    return Stream.generate(() -> "trait" + (int) (TAGS * Math.pow(random.nextDouble(), 2)))
        .distinct()
        .limit(count)
        .toList();
  }
}
