package dev.narc.compiler.diagnostic;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Bounds the diagnostics that are shown for one file. A file that is not source at all, such as a
 * stray log, has a mistake on every line, and would bury those of the other files.
 */
public final class DiagnosticLimit {
  public static final int PER_FILE = 200;

  private DiagnosticLimit() {}

  /** Returns what to show of some diagnostics, one file after another. */
  public static List<Diagnostic> shown(List<Diagnostic> diagnostics) {
    return shownByPath(diagnostics).values().stream().flatMap(List::stream).toList();
  }

  /** Returns what to show of some diagnostics, by the path of each file that has any. */
  public static Map<String, List<Diagnostic>> shownByPath(List<Diagnostic> diagnostics) {
    Map<String, List<Diagnostic>> byPath =
        diagnostics.stream()
            .collect(
                groupingBy(each -> each.span().line().file().path(), LinkedHashMap::new, toList()));
    byPath.replaceAll((path, ofFile) -> ofFile.size() <= PER_FILE ? ofFile : shortened(ofFile));
    return byPath;
  }

  /**
   * Keeps a file's first errors, and as many of its first warnings as there is then room for, in
   * their order. A last note counts the rest, and stands where the first of them does.
   */
  private static List<Diagnostic> shortened(List<Diagnostic> ofFile) {
    int errors = (int) ofFile.stream().filter(Diagnostic::isError).count();
    int roomForErrors = Math.min(errors, PER_FILE);
    int roomForWarnings = PER_FILE - roomForErrors;
    int errorsLeftOut = errors - roomForErrors;
    List<Diagnostic> shown = new ArrayList<>();
    List<Diagnostic> leftOut = new ArrayList<>();
    for (Diagnostic each : ofFile) {
      boolean fits = (each.isError() ? roomForErrors-- : roomForWarnings--) > 0;
      (fits ? shown : leftOut).add(each);
    }
    shown.add(
        new Diagnostic(
            Fault.MORE_NOT_SHOWN,
            leftOut.get(0).span(),
            List.of(more(errorsLeftOut, "error"), more(leftOut.size() - errorsLeftOut, "warning")),
            Hint.NOT_SOURCE.with()));
    return shown;
  }

  private static String more(int count, String noun) {
    return String.format(Locale.ROOT, "%,d more %s%s", count, noun, count == 1 ? "" : "s");
  }
}
