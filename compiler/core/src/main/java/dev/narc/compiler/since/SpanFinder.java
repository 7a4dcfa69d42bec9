package dev.narc.compiler.since;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.ir.FlatBranch;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.SourceLocations;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the line to show for something: in the project if it is there, and else as it was shipped.
 */
final class SpanFinder {
  private final Layout shipped;
  private final String shippedPath;
  private final Layout now;
  private final Map<String, Span> byPosition = new HashMap<>();
  private final Map<String, Span> byLineId = new HashMap<>();
  private final Map<String, Span> byEvent = new HashMap<>();

  SpanFinder(Layout shipped, String shippedPath, Layout now, Project project) {
    this.shipped = shipped;
    this.shippedPath = shippedPath;
    this.now = now;
    for (FlatBranch flatBranch : FlatBranch.allOf(project)) {
      Span header = flatBranch.head().span();
      byPosition.put(header.position(), header);
      flatBranch.events().forEach(event -> byEvent.putIfAbsent(event, header));
      flatBranch.lines().forEach(line -> byLineId.put(line.id().text(), line.span()));
    }
  }

  /**
   * Returns the header of a row of the edited project. One of the library's is shown as shipped.
   */
  @Nullable Span branch(int row) {
    return own(byPosition.get(Objects.requireNonNull(now.sources()).position(row)));
  }

  @Nullable Span line(int row, int position) {
    return own(byLineId.get(now.lineId(row, now.branches().firstLine(row) + position)));
  }

  /** Returns the first header that is written for an event. */
  @Nullable Span event(String name) {
    return own(byEvent.get(name));
  }

  static @Nullable Span own(@Nullable Span span) {
    return span == null || span.isInLibrary() ? null : span;
  }

  /** Returns where a row of the shipped tables was written, as a hint refers to it. */
  String shippedPosition(int row) {
    SourceLocations sources = shipped.sources();
    return sources == null ? "its place" : sources.position(row);
  }

  /**
   * Returns a span if there is one, and otherwise a line that quotes what the shipped tables had.
   */
  Span orShipped(@Nullable Span span, String quotation) {
    if (span != null) {
      return span;
    }
    SourceLine line =
        new SourceFile(shippedPath, shippedPath, quotation.getBytes(UTF_8)).firstLine();
    return new Span(line, 0, line.text().codePointCount(0, line.text().length()));
  }
}
