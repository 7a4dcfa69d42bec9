package dev.narc.csharp;

import java.util.ArrayList;
import java.util.List;

/** Lines of C#, indented by their braces. */
final class Output {
  private final List<String> lines = new ArrayList<>();
  private int depth;

  void line(String text) {
    lines.add(text.isEmpty() ? "" : "    ".repeat(depth) + text);
  }

  void block(String head, Runnable inside) {
    if (!head.isEmpty()) {
      line(head);
    }
    line("{");
    depth++;
    inside.run();
    depth--;
    line("}");
  }

  void append(Output other) {
    other.lines.forEach(this::line);
  }

  String text() {
    return String.join("\n", lines) + "\n";
  }
}
