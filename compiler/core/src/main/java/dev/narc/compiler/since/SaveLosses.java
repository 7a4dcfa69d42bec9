package dev.narc.compiler.since;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.lower.Lowering;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Layout;
import java.util.List;
import java.util.Set;

/** Lists what the saves of shipped tables would lose or replay in an edited project. */
public final class SaveLosses {
  private SaveLosses() {}

  /**
   * Returns the warnings, in the order of the source.
   *
   * @param shippedPath the file of the shipped tables, as the user would type it
   */
  public static List<Diagnostic> of(
      Layout shipped, String shippedPath, Project project, Set<Fault> allowed) {
    Layout now = TableFile.read(Lowering.lower(project, false));
    ReleasePair releases =
        new ReleasePair(
            shipped,
            now,
            new SpanFinder(shipped, shippedPath, now, project),
            new Diagnostics(allowed));
    new BranchLosses(releases).report();
    new NameLosses(releases, project.origins()).report();
    new DeclarationLosses(releases, project.origins()).report();
    return releases.diagnostics().sorted();
  }
}
