package dev.narc.lsp;

import dev.narc.compiler.ProjectSnapshot;
import dev.narc.compiler.Recompiler;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.index.Mention;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Name;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.WorkspaceEdit;

/**
 * Renames a symbol. The rules for names are the compiler's, so the renamed project is compiled, and
 * refused if it has a new error or if any name in it has come to mean something else.
 */
final class SymbolRenamer {
  /** The errors after which none of a file's lines is parsed. */
  private static final Set<Fault> HIDE_A_FILE =
      Set.of(Fault.NOT_UTF8, Fault.FILE_TOO_LARGE, Fault.LINE_TOO_LONG);

  private final ProjectSnapshot before;
  private final Symbol symbol;
  private final List<Mention> mentions;
  private final boolean renamesFiles;

  private SymbolRenamer(ProjectSnapshot before, Symbol symbol, boolean renamesFiles) {
    this.before = before;
    this.symbol = symbol;
    this.mentions = before.index().of(before.index().sharingAName(symbol));
    this.renamesFiles = renamesFiles;
  }

  /** Refuses a symbol that cannot have any other name. */
  static SymbolRenamer prepare(ProjectSnapshot project, Symbol symbol, boolean renamesFiles) {
    SymbolRenamer renaming = new SymbolRenamer(project, symbol, renamesFiles);
    if (!Collections.disjoint(project.index().builtIn(), project.index().sharingAName(symbol))) {
      throw renaming.refusal("it is built in");
    }
    renaming.mentions.forEach(renaming::requireEditable);
    renaming.requireAllFound();
    return renaming;
  }

  private void requireEditable(Mention mention) {
    Span span = mention.span();
    if (span.isInLibrary()) {
      throw refusal("the standard library names it, at " + span.position());
    }
    if (mention.form() == Mention.Form.FILE_NAME && !renamesFiles) {
      throw refusal(
          "it is named by the file "
              + span.line().file().name()
              + ", and this editor cannot rename files");
    }
  }

  /** A line with an error may use the name in a part that could not be checked. */
  private void requireAllFound() {
    for (Diagnostic error : errors(before)) {
      SourceLine line = error.span().line();
      if (HIDE_A_FILE.contains(error.fault())) {
        throw refusal(
            "narc cannot read " + line.file().name() + ", which may use it: " + error.message());
      }
      if (Name.keyOf(line.text()).contains(symbol.key())
          && mentions.stream()
              .noneMatch(
                  each ->
                      each.form() != Mention.Form.FILE_NAME && each.span().line().equals(line))) {
        throw refusal("mend " + error.span().position() + " first, which may use it");
      }
    }
  }

  WorkspaceEdit to(String name) {
    if (!Name.isValid(name)) {
      throw refusal("`" + name + "` cannot be a name");
    }
    Symbol renamed = new Symbol(symbol.kind(), symbol.owner(), Name.keyOf(name));
    if (!renamed.equals(symbol) && !before.index().of(renamed).isEmpty()) {
      throw refusal("the " + symbol.kind().word() + " `" + renamed.fullName() + "` exists already");
    }
    Map<SourceFile, RenameEdits> rewrites = new LinkedHashMap<>();
    for (Mention mention : mentions) {
      rewrites
          .computeIfAbsent(mention.span().line().file(), file -> new RenameEdits(file, name))
          .add(mention);
    }
    requireFreeFileNames(rewrites.values());
    requireSameMeaning(rewrites, renamed);
    return RenameEdits.edit(rewrites.values(), renamesFiles);
  }

  private void requireFreeFileNames(Collection<RenameEdits> rewrites) {
    Set<String> taken = new HashSet<>();
    for (RenameEdits rewrite : rewrites) {
      String name = rewrite.result().name();
      if (rewrite.wouldOverwrite()) {
        throw refusal("the file " + name + " exists already");
      } else if (!taken.add(name)) {
        throw refusal("two files would be called " + name);
      }
    }
  }

  private void requireSameMeaning(Map<SourceFile, RenameEdits> rewrites, Symbol renamed) {
    ProjectSnapshot after =
        new Recompiler()
            .compile(
                before.documents().keySet().stream()
                    .map(file -> rewrites.containsKey(file) ? rewrites.get(file).result() : file)
                    .toList());
    Set<String> known =
        errors(before).stream().map(SymbolRenamer::identity).collect(Collectors.toSet());
    for (Diagnostic error : errors(after)) {
      if (!known.contains(identity(error))) {
        throw refusal("at " + error.span().position() + ", " + error.message());
      }
    }
    if (after.index().builtIn().contains(renamed)
        || !mentionCounts(before).equals(mentionCounts(after))) {
      throw refusal("`" + renamed.key() + "` would mean something else in some places");
    }
  }

  /** Returns how often each symbol is mentioned, in an order that does not depend on names. */
  private static List<Long> mentionCounts(ProjectSnapshot project) {
    return List.copyOf(
        project.index().mentions().stream()
            .collect(
                Collectors.groupingBy(Mention::symbol, LinkedHashMap::new, Collectors.counting()))
            .values());
  }

  private static List<Diagnostic> errors(ProjectSnapshot project) {
    return project.compilation().diagnostics().stream().filter(Diagnostic::isError).toList();
  }

  /** A trial file keeps its path, even if its name changes. */
  private static String identity(Diagnostic error) {
    SourceLine line = error.span().line();
    return error.fault().code() + " " + line.number() + " " + line.file().path();
  }

  private RefusedRequest refusal(String reason) {
    return refusal(symbol, reason);
  }

  static RefusedRequest refusal(Symbol symbol, String reason) {
    return new RefusedRequest("cannot rename `" + symbol.fullName() + "`: " + reason);
  }
}
