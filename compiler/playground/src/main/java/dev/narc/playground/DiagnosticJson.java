package dev.narc.playground;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.DiagnosticLimit;
import dev.narc.compiler.source.Span;
import java.util.List;
import java.util.Map;

/** Diagnostics, with the fields of {@code narc check --format json}. */
final class DiagnosticJson {
  private DiagnosticJson() {}

  static String of(List<Diagnostic> diagnostics) {
    return Json.of(
        DiagnosticLimit.shown(diagnostics).stream().map(DiagnosticJson::fields).toList());
  }

  private static Map<String, Object> fields(Diagnostic diagnostic) {
    Span span = diagnostic.span();
    return Map.of(
        "code", diagnostic.fault().code(),
        "severity", diagnostic.fault().severity().label(),
        "file", span.line().file().name(),
        "line", span.line().number(),
        "column", span.start() + 1,
        "endColumn", span.end() + 1,
        "message", diagnostic.message(),
        "hint", diagnostic.advice().text());
  }
}
