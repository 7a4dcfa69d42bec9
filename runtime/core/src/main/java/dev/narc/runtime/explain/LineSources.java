package dev.narc.runtime.explain;

import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.SourceLocations;
import java.util.HashMap;
import java.util.Map;

/** Where each line of some tables was written. It is immutable. */
public final class LineSources {
  private final Map<String, String> byId = new HashMap<>();

  /** It knows no line if the tables were stripped, or are older than the section that it reads. */
  public LineSources(Layout layout) {
    SourceLocations sources = layout.sources();
    for (int branch = 0; sources != null && branch < layout.branches().size(); branch++) {
      int first = layout.branches().firstLine(branch);
      for (int line = first; line < first + layout.branches().lineCount(branch); line++) {
        if (sources.lineNumber(line) > 0) {
          byId.put(
              layout.lineId(branch, line), sources.file(branch) + ":" + sources.lineNumber(line));
        }
      }
    }
  }

  /** Returns a file and a line, such as {@code bye.txt:7}, or empty text. */
  public String of(String lineId) {
    return byId.getOrDefault(lineId, "");
  }
}
