package dev.narc.cli.simulate;

import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.proof.BranchLinks;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.StoryNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The writer's branches that have an id, numbered in the order of the source, and the lines by
 * which each is heard.
 */
final class StoryCatalogue {
  final List<Entry> entries = new ArrayList<>();
  final List<String> clocks;

  /** For a line's id, the entries of its branch and of those that it follows up. */
  private final Map<String, List<Integer>> owners = new HashMap<>();

  /**
   * A branch.
   *
   * @param follows the ids that lead to it
   * @param isSureToSpeak whether it has a line that cannot be skipped
   */
  record Entry(String id, Span span, List<String> follows, boolean isSureToSpeak) {}

  StoryCatalogue(Project project) {
    this.clocks = project.names().story().clocks().stream().map(StoryNames.Clock::name).toList();
    Map<String, List<String>> links = BranchLinks.of(project);
    List<FlatBranch> all = FlatBranch.allOf(project);
    Map<String, Integer> numbers = new HashMap<>();
    List<FlatBranch> named =
        all.stream()
            .filter(each -> !idOf(each).isEmpty() && !each.head().span().isInLibrary())
            .sorted(Comparator.comparing(each -> each.head().span(), Span.ORDER))
            .toList();
    for (FlatBranch branch : named) {
      String id = idOf(branch);
      boolean isSureToSpeak =
          branch.lines().anyMatch(line -> line.condition() == null && line.text().hasOwnWords());
      numbers.put(id, entries.size());
      entries.add(
          new Entry(id, branch.head().span(), links.getOrDefault(id, List.of()), isSureToSpeak));
    }
    for (FlatBranch branch : all) {
      List<Integer> enclosing =
          Stream.iterate(branch, each -> each != null, FlatBranch::parent)
              .map(StoryCatalogue::idOf)
              .filter(numbers::containsKey)
              .map(numbers::get)
              .toList();
      if (!enclosing.isEmpty()) {
        branch.lines().forEach(line -> owners.put(line.id().text(), enclosing));
      }
    }
  }

  private static String idOf(FlatBranch branch) {
    return branch.head().keys().identity().pinned();
  }

  List<Integer> ownersOf(String lineId) {
    return owners.getOrDefault(lineId, List.of());
  }
}
