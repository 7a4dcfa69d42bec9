package dev.narc.cli.console;

import com.google.gson.GsonBuilder;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.source.Span;
import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Collections;
import java.util.List;

/** Renders diagnostics for code review, as a SARIF 2.1.0 log. The records are its objects. */
public final class SarifReport {
  private SarifReport() {}

  private record Log(String version, List<Run> runs) {}

  private record Run(Tool tool, String columnKind, List<Result> results) {}

  private record Tool(Driver driver) {}

  private record Driver(String name, List<Rule> rules) {}

  private record Rule(String id, Text shortDescription) {}

  private record Result(String ruleId, String level, Text message, List<Location> locations) {}

  private record Text(String text) {}

  private record Location(PhysicalLocation physicalLocation) {}

  private record PhysicalLocation(Artifact artifactLocation, Region region) {}

  private record Artifact(String uri) {}

  private record Region(int startLine, int startColumn, int endColumn) {}

  public static void print(List<Diagnostic> diagnostics, Console console) {
    List<Rule> rules =
        diagnostics.stream()
            .map(Diagnostic::fault)
            .distinct()
            .sorted()
            .map(
                fault ->
                    new Rule(fault.code(), new Text(fault.message(Collections.nCopies(4, "…")))))
            .toList();
    Run run =
        new Run(
            new Tool(new Driver("narc", rules)),
            "unicodeCodePoints",
            diagnostics.stream().map(SarifReport::result).toList());
    console.println(
        new GsonBuilder()
            .setPrettyPrinting()
            .disableHtmlEscaping()
            .create()
            .toJson(new Log("2.1.0", List.of(run))));
  }

  /** In a message, square brackets could make a link, and braces a placeholder. */
  private static Result result(Diagnostic diagnostic) {
    Span span = diagnostic.span();
    String message =
        (diagnostic.message() + "; " + diagnostic.advice().text())
            .replaceAll("[\\[\\]]", "\\\\$0")
            .replaceAll("[{}]", "$0$0");
    PhysicalLocation where =
        new PhysicalLocation(
            new Artifact(uri(span.line().file().path())),
            new Region(span.line().number(), span.start() + 1, span.end() + 1));
    return new Result(
        diagnostic.fault().code(),
        TextReport.severity(diagnostic),
        new Text(message),
        List.of(new Location(where)));
  }

  /** A relative path stays so, since a review tool finds files from the top of the checkout. */
  private static String uri(String path) {
    File file = new File(path);
    try {
      URI uri =
          file.isAbsolute()
              ? file.toURI()
              : new URI(null, null, "./" + path.replace(File.separatorChar, '/'), null).normalize();
      return uri.toASCIIString();
    } catch (URISyntaxException e) {
      throw new IllegalStateException("a path is quoted as needed", e);
    }
  }
}
