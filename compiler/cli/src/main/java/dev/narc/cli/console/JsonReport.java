package dev.narc.cli.console;

import com.google.gson.stream.JsonWriter;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.DiagnosticLimit;
import dev.narc.compiler.source.Span;
import java.io.IOException;
import java.util.List;

/** Renders diagnostics for a pipeline, as one JSON array. */
public final class JsonReport {
  private JsonReport() {}

  public static void print(List<Diagnostic> diagnostics, Console console) throws IOException {
    JsonWriter json = new JsonWriter(console.out());
    json.setIndent("  ");
    json.beginArray();
    for (Diagnostic diagnostic : DiagnosticLimit.shown(diagnostics)) {
      Span span = diagnostic.span();
      json.beginObject();
      json.name("code").value(diagnostic.fault().code());
      json.name("severity").value(diagnostic.fault().severity().label());
      json.name("file").value(span.line().file().path());
      json.name("line").value(span.line().number());
      json.name("column").value(span.start() + 1L);
      json.name("endColumn").value(span.end() + 1L);
      json.name("message").value(diagnostic.message());
      json.name("hint").value(diagnostic.advice().text());
      json.endObject();
    }
    json.endArray();
    console.println("");
  }
}
