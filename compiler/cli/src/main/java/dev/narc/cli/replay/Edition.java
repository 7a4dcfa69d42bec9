package dev.narc.cli.replay;

import dev.narc.compiler.Compilation;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Layout;
import java.util.List;

/**
 * One version of a project, with which a playtest may have been played.
 *
 * @param checksums those of all the tables that this version compiles to
 */
public record Edition(Layout layout, List<Integer> checksums) {
  public static Edition of(Layout layout) {
    return new Edition(layout, List.of(layout.checksum()));
  }

  /**
   * Returns the edition of a project that has no errors, whose game may have stripped its tables.
   */
  public static Edition of(Layout layout, Compilation compilation) {
    Layout stripped = TableFile.read(compilation.tables(true).orElseThrow());
    return new Edition(layout, List.of(layout.checksum(), stripped.checksum()));
  }
}
