package dev.narc.cli.console;

import com.google.gson.GsonBuilder;
import com.google.gson.annotations.SerializedName;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.DiagnosticLimit;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.source.Span;
import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Collections;
import java.util.List;

/** Renders diagnostics for code review, as a SARIF 2.1.0 log. The records are its objects. */
public final class SarifReport {
  private static final String SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";

  private SarifReport() {}

  private record Log(@SerializedName("$schema") String schema, String version, List<Run> runs) {}

  private record Run(Tool tool, String columnKind, List<Result> results) {}

  private record Tool(Driver driver) {}

  private record Driver(String name, List<Rule> rules) {}

  private record Rule(
      String id,
      Text shortDescription,
      Text fullDescription,
      Text help,
      Configuration defaultConfiguration) {}

  private record Configuration(String level) {}

  private record Result(
      String ruleId,
      String level,
      Text message,
      List<Location> locations,
      Fingerprints partialFingerprints) {}

  private record Fingerprints(String primaryLocationLineHash) {}

  private record Text(String text) {}

  private record Location(PhysicalLocation physicalLocation) {}

  private record PhysicalLocation(Artifact artifactLocation, Region region) {}

  private record Artifact(String uri) {}

  private record Region(int startLine, int startColumn, int endLine, int endColumn) {}

  public static void print(List<Diagnostic> diagnostics, Console console) {
    List<Diagnostic> shown = DiagnosticLimit.shown(diagnostics);
    List<Rule> rules =
        shown.stream().map(Diagnostic::fault).distinct().sorted().map(SarifReport::rule).toList();
    LineHashes hashes = new LineHashes();
    Run run =
        new Run(
            new Tool(new Driver("narc", rules)),
            "unicodeCodePoints",
            shown.stream().map(each -> result(each, hashes)).toList());
    console.println(
        new GsonBuilder()
            .setPrettyPrinting()
            .disableHtmlEscaping()
            .create()
            .toJson(new Log(SCHEMA, "2.1.0", List.of(run))));
  }

  private static Rule rule(Fault fault) {
    String summary = fault.message(Collections.nCopies(4, "…"));
    String effect =
        switch (fault.severity()) {
          case ERROR -> "This error stops the build.";
          case ALLOWABLE_ERROR -> "This error stops the build, unless it is allowed.";
          case WARNING -> "This warning stops only a build with --strict.";
          case NOTE -> "This note stops no build.";
        };
    String help =
        "Each finding ends with a hint on how to mend it, and narc's docs/writers/diagnostics.md has an example of %s."
            + (fault.severity().canBeAllowed() ? " `--allow %<s` drops it." : "");
    return new Rule(
        fault.code(),
        text(summary),
        text(fault.code() + ": " + summary + ". " + effect),
        text(help.formatted(fault.code())),
        new Configuration(fault.severity().label()));
  }

  /**
   * Escapes a message, in which SARIF would read square brackets as a link and braces as a
   * placeholder.
   */
  private static Text text(String plain) {
    return new Text(plain.replaceAll("[\\[\\]]", "\\\\$0").replaceAll("[{}]", "$0$0"));
  }

  private static Result result(Diagnostic diagnostic, LineHashes hashes) {
    Span span = diagnostic.span();
    int line = span.line().number();
    PhysicalLocation where =
        new PhysicalLocation(
            new Artifact(uri(span.line().file().path())),
            new Region(line, span.start() + 1, line, span.end() + 1));
    return new Result(
        diagnostic.fault().code(),
        diagnostic.fault().severity().label(),
        text(diagnostic.message() + "; " + diagnostic.advice().text()),
        List.of(new Location(where)),
        new Fingerprints(hashes.of(span.line())));
  }

  /**
   * Returns a path as a URI. A relative path stays relative, since a review tool finds files from
   * the top of the checkout.
   */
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
