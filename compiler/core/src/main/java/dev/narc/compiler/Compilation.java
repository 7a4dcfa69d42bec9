package dev.narc.compiler;

import dev.narc.compiler.analysis.DeadNodes;
import dev.narc.compiler.check.Borrowing;
import dev.narc.compiler.check.Checker;
import dev.narc.compiler.check.Recall;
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
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The result of compiling a project.
 *
 * @param project empty if any diagnostic is an error
 */
public record Compilation(List<Diagnostic> diagnostics, Optional<Project> project) {
  /** Compiles files, and drops the {@code allowed} diagnostics. */
  public static Compilation of(List<SourceFile> files, Set<Fault> allowed) {
    List<Document> documents = files.parallelStream().map(FileParser::parse).toList();
    return of(documents, Borrowing::parse, new Diagnostics(allowed), null);
  }

  static Compilation of(
      List<Document> documents,
      Function<String, List<Document>> modules,
      Diagnostics diagnostics,
      @Nullable Recall recall) {
    Optional<Project> project =
        Checker.check(Borrowing.withLibrary(documents, modules, diagnostics), diagnostics, recall);
    project.ifPresent(checked -> DeadNodes.report(checked, diagnostics));
    return new Compilation(diagnostics.sorted(), project);
  }

  /** Returns the contents of a {@code .narc} file, unless there are errors. */
  public Optional<byte[]> tables(boolean strip) {
    return project.map(checked -> Lowering.lower(checked, strip));
  }
}
