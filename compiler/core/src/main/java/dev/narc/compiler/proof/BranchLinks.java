package dev.narc.compiler.proof;

import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Project;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Says which branches with an id lead to which, for a drawing of the story. */
public final class BranchLinks {
  private BranchLinks() {}

  /**
   * Returns for each id the ids that lead to it: those that its header, or one above it, asks to
   * have been seen, and that of the nearest branch that it follows up.
   */
  public static Map<String, List<String>> of(Project project) {
    Map<String, List<String>> links = new LinkedHashMap<>();
    for (StoryBranch branch : StoryBranch.allOf(project, FlatBranch.allOf(project))) {
      if (!branch.id.isEmpty()) {
        links.put(
            branch.id, leadingTo(branch).filter(id -> !id.equals(branch.id)).distinct().toList());
      }
    }
    return links;
  }

  private static Stream<String> leadingTo(StoryBranch branch) {
    Stream<String> own =
        branch.ways.stream().flatMap(way -> way.seen.stream()).map(each -> each.id);
    StoryBranch parent = branch.parent;
    return parent == null
        ? own
        : Stream.concat(own, parent.id.isEmpty() ? leadingTo(parent) : Stream.of(parent.id));
  }
}
