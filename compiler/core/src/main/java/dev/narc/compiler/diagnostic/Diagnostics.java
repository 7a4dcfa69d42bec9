package dev.narc.compiler.diagnostic;

import dev.narc.compiler.source.Span;
import dev.narc.compiler.source.WhiteSpace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Collects what the passes report. */
public final class Diagnostics {
  private static final Pattern ALLOWANCE =
      Pattern.compile(
          "(?i)[_]//[_]*+allow((?:[_,]++N\\d{3}(?![\\p{L}\\p{M}\\p{Nd}\\p{Pc}]))++)"
              .replace("_", WhiteSpace.CHARACTERS));

  private final List<Diagnostic> reported = new ArrayList<>();
  private final Set<Fault> allowed;

  public Diagnostics() {
    this(Set.of());
  }

  /** Makes a collector that drops these faults, unless they are outright errors. */
  public Diagnostics(Set<Fault> allowed) {
    this.allowed = allowed;
  }

  public void report(Span span, Fault fault, Hint.Advice advice, String... arguments) {
    add(new Diagnostic(fault, span, List.of(arguments), advice));
  }

  public void add(Diagnostic diagnostic) {
    Fault fault = diagnostic.fault();
    // A writer cannot mend the library, whose warnings come only from replacing parts of it.
    boolean heeded = diagnostic.isError() || !diagnostic.span().isInLibrary();
    if (heeded && !(fault.severity().canBeAllowed() && isAllowed(fault, diagnostic.span()))) {
      reported.add(diagnostic);
    }
  }

  /**
   * Whether a fault is allowed everywhere, or by a comment such as {@code // allow N202} that ends
   * a line.
   */
  public boolean isAllowed(Fault fault, Span where) {
    Matcher comment = ALLOWANCE.matcher(where.line().text());
    return allowed.contains(fault)
        || (comment.find() && comment.group(1).toUpperCase(Locale.ROOT).contains(fault.code()));
  }

  /** Returns what has been kept so far, in the order in which it was reported. */
  public List<Diagnostic> reported() {
    return Collections.unmodifiableList(reported);
  }

  public boolean hasErrors() {
    return reported.stream().anyMatch(Diagnostic::isError);
  }

  /** Returns each diagnostic once, in the order of the source. */
  public List<Diagnostic> sorted() {
    return reported.stream()
        .distinct()
        .sorted(Comparator.comparing(Diagnostic::span, Span.ORDER))
        .toList();
  }
}
