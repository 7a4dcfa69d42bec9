package dev.narc.compiler.since;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Renames.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Warns of the names that the shipped tables have and the project lacks, each at its likeliest new
 * name.
 */
final class NameLosses {
  private final ReleasePair releases;
  private final Project.Origins origins;

  NameLosses(ReleasePair releases, Project.Origins origins) {
    this.releases = releases;
    this.origins = origins;
  }

  void report() {
    report(
        Kind.TAG,
        "tag",
        NameLosses::tags,
        origins.tags()::get,
        (now, old) -> "@tag " + now + " [was " + old + "]");
    report(
        Kind.VARIABLE,
        "variable",
        tables -> names(tables.names().variables(), Declarations.Variable::name),
        origins.variables()::get,
        (now, old) -> "@var " + now + " = … [was " + old + "]");
    report(
        Kind.ACTOR,
        "actor",
        tables -> names(tables.names().actors(), Declarations.Resident::name),
        origins.actors()::get,
        (now, old) -> "@actor " + now + " [was " + old + "]");
    report(
        Kind.PLACE,
        "place",
        tables -> names(tables.names().places(), Declarations.Resident::name),
        origins.places()::get,
        (now, old) -> "@place " + now + " [was " + old + "]");
    report(
        Kind.EVENT,
        "concept",
        tables -> events(tables, true),
        releases.locations()::event,
        (now, old) -> "@concept " + now + " [was " + old + "]");
    report(
        Kind.EVENT,
        "signal",
        tables -> events(tables, false),
        origins.signals()::get,
        (now, old) -> "@signal " + now + " [was " + old + "]");
  }

  private static <T> List<String> names(List<T> items, Function<T, String> name) {
    return items.stream().map(name).toList();
  }

  private static List<String> tags(Layout tables) {
    return names(tables.names().tags(), Declarations.Tag::name);
  }

  /**
   * Returns the concepts, or else the events that have scripts. One with a dot is part of another.
   */
  private static List<String> events(Layout tables, boolean concepts) {
    List<String> all = names(tables.names().events(), Declarations.Event::name);
    int count = tables.names().concepts();
    return (concepts ? all.subList(0, count) : all.subList(count, all.size()))
        .stream().filter(name -> !name.contains(".")).toList();
  }

  /**
   * Reports one kind. The {@code declaration} is the line that renames, from a new name and an old.
   */
  private void report(
      Kind kind,
      String word,
      Function<Layout, List<String>> names,
      Function<String, @Nullable Span> find,
      BinaryOperator<String> declaration) {
    Set<String> kept =
        new HashSet<>(
            kind == Kind.EVENT
                ? ReleasePair.eventNumbers(releases.now()).keySet()
                : names.apply(releases.now()));
    Set<String> added = new LinkedHashSet<>(names.apply(releases.now()));
    List<String> gone = new ArrayList<>();
    for (String old : names.apply(releases.shipped())) {
      String name = releases.renamed(kind, old);
      added.remove(name);
      if (!kept.contains(name)) {
        gone.add(old);
      }
    }
    added.removeIf(name -> SpanFinder.own(find.apply(name)) == null);
    for (String old : gone) {
      Optional<String> successor =
          Spelling.nearest(old, List.copyOf(added)).or(() -> added.stream().findFirst());
      successor.ifPresent(added::remove);
      Hint.Advice advice =
          successor
              .map(now -> Hint.ADD_WAS.with(now, declaration.apply(now, old)))
              .orElse(
                  Hint.REMOVED_ON_PURPOSE.with(
                      "if it was renamed, write `" + declaration.apply("…", old) + "`"));
      Span span = releases.locations().orShipped(successor.map(find).orElse(null), old);
      releases.diagnostics().report(span, Fault.NAME_LOST, advice, word, old);
    }
  }
}
