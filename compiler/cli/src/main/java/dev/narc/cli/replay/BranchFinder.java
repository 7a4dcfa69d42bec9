package dev.narc.cli.replay;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.TextReport;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.SourceLocations;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.explain.LineSources;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the branch that a writer means by its id, by the id of one of its lines, or by where it is.
 */
public final class BranchFinder {
  private BranchFinder() {}

  /** Returns the branch that competes, or throws a {@link CommandFailure}. */
  public static int find(Layout layout, String name) {
    LineSources lines = new LineSources(layout);
    for (int branch = 0; branch < layout.branches().size(); branch++) {
      if (namesOf(layout, branch, lines)
          .anyMatch(each -> !each.isEmpty() && Caseless.same(each, name))) {
        return competing(layout, branch);
      }
    }
    throw new CommandFailure(
        CommandFailure.USAGE,
        "there is no branch or line at `"
            + TextReport.printable(name)
            + "`; give its id, or its file and line such as bye.txt:7");
  }

  private static Stream<String> namesOf(Layout layout, int branch, LineSources lines) {
    SourceLocations sources = layout.sources();
    int first = layout.branches().firstLine(branch);
    return Stream.concat(
        Stream.of(
            layout.identities().pinned(branch), sources == null ? "" : sources.position(branch)),
        IntStream.range(first, first + layout.branches().lineCount(branch))
            .mapToObj(line -> layout.lineId(branch, line))
            .flatMap(id -> Stream.of(id, lines.of(id))));
  }

  /** The takes of a script's line are rows of their own, which follow the script's. */
  private static int competing(Layout layout, int row) {
    int branch = row;
    while (layout.scripts().isPool(branch)) {
      branch--;
    }
    return branch;
  }
}
