package dev.narc.compiler;

import dev.narc.compiler.check.Checker;
import dev.narc.compiler.check.declare.LibraryImports;
import dev.narc.compiler.check.incremental.CheckCache;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.FileParser;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Compiles one project again and again. The result is that of {@link Compilation#of}, but only new
 * files are parsed, and only the blocks that an edit can bear on are checked. Only the hints of a
 * file with more errors than are shown may differ: see {@link CheckCache}.
 */
public final class Recompiler {
  private final CheckCache cache = new CheckCache();
  private final Map<String, List<Document>> modules = new HashMap<>();
  private Map<SourceFile, Document> parsed = Map.of();

  /** A file counts as unchanged if it is the same object as last time. */
  public ProjectSnapshot compile(List<SourceFile> files) {
    Map<SourceFile, Document> known = parsed;
    List<Document> documents =
        files.parallelStream()
            .map(file -> known.containsKey(file) ? known.get(file) : FileParser.parse(file))
            .toList();
    parsed = new LinkedHashMap<>();
    for (int i = 0; i < files.size(); i++) {
      parsed.put(files.get(i), documents.get(i));
    }
    Diagnostics diagnostics = new Diagnostics();
    List<Document> all =
        LibraryImports.withLibrary(
            documents,
            module -> modules.computeIfAbsent(module, LibraryImports::parse),
            diagnostics);
    Checker.Result checked = Checker.check(all, diagnostics, cache);
    Compilation compilation = Compilation.of(checked.project(), diagnostics);
    return new ProjectSnapshot(Collections.unmodifiableMap(parsed), compilation, checked.index());
  }

  /** Returns how many blocks the last compilation did not have to check. */
  int reused() {
    return cache.reused();
  }
}
