package dev.narc.compiler;

import dev.narc.compiler.analysis.DeadNodeFinder;
import dev.narc.compiler.check.Checker;
import dev.narc.compiler.check.declare.LibraryImports;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.lower.Lowering;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.FileParser;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The result of compiling a project.
 *
 * @param project empty if any diagnostic is an error
 */
public record Compilation(List<Diagnostic> diagnostics, Optional<Project> project) {
  /** Compiles files, and drops the {@code allowed} diagnostics. */
  public static Compilation of(List<SourceFile> files, Set<Fault> allowed) {
    List<Document> documents = files.parallelStream().map(FileParser::parse).toList();
    Diagnostics diagnostics = new Diagnostics(allowed);
    List<Document> all = LibraryImports.withLibrary(documents, LibraryImports::parse, diagnostics);
    return of(Checker.check(all, diagnostics, null).project(), diagnostics);
  }

  /** Runs the passes that follow checking. */
  static Compilation of(Optional<Project> project, Diagnostics diagnostics) {
    project.ifPresent(checked -> DeadNodeFinder.report(checked, diagnostics));
    return new Compilation(diagnostics.sorted(), project);
  }

  /** Returns the contents of a {@code .narc} file, unless there are errors. */
  public Optional<byte[]> tables(boolean strip) {
    return project.map(checked -> Lowering.lower(checked, strip));
  }
}
