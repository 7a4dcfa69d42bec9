package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.syntax.Document;
import java.util.List;
import java.util.Set;

/** The fixed words that the checker knows and the grammar does not, for an editor to offer. */
public final class Vocabulary {
  public static final List<String> FUNCTIONS = Calls.BUILT_IN;
  public static final List<String> MARKS = LineMarks.NAMES;
  public static final List<String> SETTINGS = Settings.NAMES;
  public static final List<String> TASTES = TieDeclarations.TASTES;

  private Vocabulary() {}

  /** Returns the options of a header, or of the line that opens its block. */
  public static List<String> options(Document.Kind kind, boolean ofBranch) {
    Resolver unused = new Resolver(new Symbols(), new Diagnostics(), Set.of(), false, false);
    return BranchOptions.defaults(kind, Settings.of(List.of(), unused)).names(ofBranch);
  }
}
