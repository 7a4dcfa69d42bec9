package dev.narc.bench;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.narc.bench.Workload.Branch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The {@link Workload} in ink: a knot for each concept, which tries the most specific branches
 * first. Each measure takes the form that suits ink best.
 */
enum InkStory {
  /** One conditional for each knot, which is the quicker to compile. */
  FLAT {
    @Override
    String choice(List<Branch> branches) {
      return branches.stream()
          .sorted(Comparator.comparingInt(branch -> -branch.tags().size()))
          .map(branch -> "- " + String.join(" && ", branch.tags()) + ":\n  " + shuffle(branch))
          .collect(joining("\n", "{\n", "\n}\n"));
    }
  },

  /**
   * Conditionals nested under the tags that branches share, which is the quicker to run: ink reads
   * both sides of every {@code &&}.
   */
  NESTED {
    @Override
    String choice(List<Branch> branches) {
      Map<Integer, List<Branch>> bySize = new TreeMap<>(Comparator.reverseOrder());
      bySize.putAll(branches.stream().collect(groupingBy(branch -> branch.tags().size())));
      return bySize.values().stream().map(equals -> nest(equals, List.of())).collect(joining());
    }
  };

  abstract String choice(List<Branch> branches);

  String source() {
    StringBuilder text = new StringBuilder();
    Workload.TAGS.forEach(tag -> text.append("VAR ").append(tag).append(" = false\n"));
    text.append("-> DONE\n");
    for (int concept = 0; concept < Workload.CONCEPTS; concept++) {
      text.append("=== ").append(Workload.concept(concept)).append(" ===\n");
      text.append(choice(Workload.branches(concept))).append("-> DONE\n");
    }
    return text.toString();
  }

  private static String shuffle(Branch branch) {
    return "{~" + String.join("|", branch.lines()) + "}";
  }

  /**
   * Writes nested conditionals for equally specific branches, which all have the {@code known}
   * tags.
   */
  private static String nest(List<Branch> branches, List<String> known) {
    if (branches.get(0).tags().size() == known.size()) {
      return shuffle(branches.get(0)) + " -> DONE\n";
    }
    StringBuilder text = new StringBuilder();
    List<Branch> left = new ArrayList<>(branches);
    while (!left.isEmpty()) {
      String tag = commonestTag(left, known);
      List<Branch> tagged = left.stream().filter(each -> each.tags().contains(tag)).toList();
      left.removeAll(tagged);
      List<String> deeper = new ArrayList<>(known);
      deeper.add(tag);
      text.append("{ ").append(tag).append(":\n").append(nest(tagged, deeper)).append("}\n");
    }
    return text.toString();
  }

  private static String commonestTag(List<Branch> branches, List<String> known) {
    Map<String, Long> counts =
        branches.stream()
            .flatMap(branch -> branch.tags().stream())
            .filter(tag -> !known.contains(tag))
            .collect(groupingBy(tag -> tag, TreeMap::new, counting()));
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }
}
