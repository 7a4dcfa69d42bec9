package dev.narc.cli.replay;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.TextReport;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.SourceLocations;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.explain.LineSources;
import dev.narc.runtime.talks.TalkTable;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds the branch that a writer means by its id, by the id of one of its lines, or by where it is.
 */
public final class BranchFinder {
  private BranchFinder() {}

  /**
   * What a writer asks about.
   *
   * @param branch the one that competes
   * @param line the id of one of its lines, or empty if the branch itself was named
   */
  public record Found(int branch, String line) {}

  /** Finds a branch, or throws a {@link CommandFailure}. */
  public static Found find(Layout layout, String name) {
    LineSources lines = new LineSources(layout);
    SourceLocations sources = layout.sources();
    Predicate<String> isMeant = each -> !each.isEmpty() && Caseless.same(each, name);
    for (int row = 0; row < layout.branches().size(); row++) {
      int first = layout.branches().firstLine(row);
      for (int line = first; line < first + layout.branches().lineCount(row); line++) {
        String id = layout.lineId(row, line);
        if (isMeant.test(id) || isMeant.test(lines.of(id))) {
          return new Found(competing(layout, row, name), id);
        }
      }
      if (isMeant.test(layout.identities().pinned(row))
          || (sources != null && isMeant.test(sources.position(row)))) {
        return new Found(competing(layout, row, name), "");
      }
    }
    throw refusal(
        name,
        UnexplainedChoices.named(layout, name)
            .orElse(
                "is no branch or line; give the id of one, or its file and line such as bye.txt:7"));
  }

  private static CommandFailure refusal(String name, String reason) {
    return new CommandFailure(
        CommandFailure.USAGE, "`" + TextReport.printable(name) + "` " + reason);
  }

  /** The takes of a script's line are rows of their own, which follow the script's. */
  private static int competing(Layout layout, int row, String name) {
    if (TalkTable.in(layout).talks().stream()
        .flatMap(talk -> talk.nodes().stream())
        .flatMap(node -> node.picks().stream())
        .flatMap(List::stream)
        .anyMatch(pool -> pool.branch() == row)) {
      throw refusal(name, "is in a talk's `@pick`, which --why-not does not explain");
    }
    int branch = row;
    while (layout.scripts().isPool(branch)) {
      branch--;
    }
    return branch;
  }
}
