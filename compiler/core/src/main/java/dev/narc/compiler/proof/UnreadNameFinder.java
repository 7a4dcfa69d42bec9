package dev.narc.compiler.proof;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.Span;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Finds the tags, variables and signals that nothing in the project reads. */
final class UnreadNameFinder {
  private UnreadNameFinder() {}

  static void report(Project project, ProjectContents contents, Diagnostics diagnostics) {
    Set<String> tags = contents.readTags();
    Set<String> variables = new HashSet<>();
    Set<String> signals = contents.countedEvents();

    contents.expressions(Expr.Read.class).forEach(read -> variables.add(read.variable().name()));
    signals.addAll(contents.destinations);
    project.voicing().traits().forEach(tags::addAll);
    project.names().ties().tastes().forEach(taste -> tags.add(taste.tag()));

    project
        .talks()
        .all()
        .forEach(
            talk ->
                talk.opening()
                    .forEach(
                        feeling ->
                            variables.add(
                                project.names().variables().get(feeling.emotion()).name())));
    project.responses().forEach(response -> signals.addAll(response.head().events()));

    Project.Origins origins = project.origins();
    report(origins.tags(), tags, Fault.TAG_NEVER_READ, "write a branch for it", diagnostics);
    report(
        origins.variables(),
        variables,
        Fault.VARIABLE_NEVER_READ,
        "use it in a condition or a line",
        diagnostics);
    report(
        origins.signals(), signals, Fault.SIGNAL_NEVER_READ, "answer it with `@on`", diagnostics);
  }

  private static void report(
      Map<String, Span> all,
      Set<String> read,
      Fault fault,
      String remedy,
      Diagnostics diagnostics) {
    all.forEach(
        (name, span) -> {
          if (!read.contains(name)) {
            diagnostics.report(span, fault, Hint.READ_OR_ALLOW.with(remedy, fault.code()), name);
          }
        });
  }
}
