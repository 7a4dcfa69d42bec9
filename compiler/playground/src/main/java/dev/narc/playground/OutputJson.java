package dev.narc.playground;

import dev.narc.driver.OutputLine;
import dev.narc.driver.PlayListener;
import dev.narc.runtime.Line;
import dev.narc.runtime.Span;
import dev.narc.runtime.core.state.Entity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;

/** What the driver prints, in which a spoken line also has all that a subtitle needs. */
final class OutputJson implements PlayListener {
  private final List<Map<String, Object>> printed = new ArrayList<>();

  /** The subtitles by how their lines print, since they are not always printed in this order. */
  private final Map<OutputLine, Queue<Map<String, Object>>> subtitles = new HashMap<>();

  @Override
  public void spoke(long time, Entity speaker, Line line, boolean scripted) {
    subtitles
        .computeIfAbsent(OutputLine.speech(speaker.name(), line.text()), it -> new ArrayDeque<>())
        .add(
            Map.of(
                "kind",
                "speech",
                "actor",
                speaker.name(),
                "speaker",
                speaker.displayName(),
                "source",
                line.source(),
                "line",
                styled(line)));
  }

  /** Returns a line's words and their styles. */
  static Map<String, Object> styled(Line line) {
    return Map.of(
        "text", line.text(), "spans", line.spans().stream().map(OutputJson::span).toList());
  }

  private static Map<String, Object> span(Span span) {
    return Map.of(
        "name",
        span.name(),
        "arguments",
        span.arguments(),
        "start",
        span.start(),
        "end",
        span.end());
  }

  void add(List<OutputLine> lines) {
    for (OutputLine line : lines) {
      Queue<Map<String, Object>> spoken = subtitles.get(line);
      if (spoken == null || spoken.isEmpty()) {
        add(line.kind().name().toLowerCase(Locale.ROOT), line.text());
      } else {
        printed.add(spoken.remove());
      }
    }
    subtitles.clear();
  }

  void add(String kind, String text) {
    printed.add(Map.of("kind", kind, "text", text));
  }

  List<Map<String, Object>> take() {
    List<Map<String, Object>> taken = List.copyOf(printed);
    printed.clear();
    return taken;
  }
}
