package dev.narc.compiler.translation;

import dev.narc.compiler.check.expr.DirectiveChecker;
import dev.narc.compiler.check.expr.Plurals;
import dev.narc.compiler.check.option.KnownDirective;
import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.language.Language;
import java.util.List;
import java.util.stream.Stream;

/** What checks the parts of all the translations into one language, and where they report. */
record TranslationChecks(
    SelectionChecker counts,
    SelectionChecker ordinals,
    DirectiveChecker directives,
    Diagnostics diagnostics) {
  static TranslationChecks of(Project project, Plurals plurals, Diagnostics diagnostics) {
    LiteralReader literals = new LiteralReader(diagnostics);
    List<String> styles =
        Stream.concat(
                project.styles().stream(),
                Stream.of(KnownDirective.values()).map(KnownDirective::word))
            .toList();
    return new TranslationChecks(
        new SelectionChecker(plurals, project.names(), diagnostics),
        new SelectionChecker(plurals.ordinals(), project.names(), diagnostics),
        new DirectiveChecker(
            literals,
            new Language(plurals.language()),
            name -> literals.oneOf(name, "style", styles) >= 0),
        diagnostics);
  }
}
