package dev.narc.bench;

import java.nio.file.Path;
import java.util.List;

/**
 * Runs both sides of each comparison, and prints a row for each. Run it from the project's root.
 */
public final class Report {
  /** The campaign's heaps are small, so it comes before JMH has left anything on this one. */
  private static final List<String> PARTS =
      List.of(
          "campaign",
          "line",
          "node",
          "c",
          "load",
          "compile",
          "scale",
          "start",
          "limits",
          "lsp",
          "frame",
          "signal",
          "city",
          "round",
          "valve",
          "growth",
          "check");

  private Report() {}

  public static void main(String[] arguments) throws Exception {
    Artifacts files = new Artifacts(Path.of(arguments[0]).toAbsolutePath());
    InkParts ink = new InkParts(files);
    EngineParts engines = new EngineParts(files);
    ToolParts tools = new ToolParts(files);
    GameParts game = new GameParts(files);
    List<String> parts = List.of(arguments).subList(1, arguments.length);
    if (parts.isEmpty()
        || parts.stream()
            .anyMatch(List.of("line", "node", "c", "load", "compile", "scale")::contains)) {
      ink.prepare();
    }
    System.out.println("| Measure | narc | Beside | Ratio |\n|---|---|---|---|");
    for (String part : parts.isEmpty() ? PARTS : parts) {
      switch (part) {
        case "line" -> ink.line();
        case "node" -> engines.node();
        case "c" -> engines.c();
        case "load" -> ink.load();
        case "compile" -> ink.compile();
        case "scale" -> ink.scale();
        case "start" -> ToolParts.start();
        case "limits" -> tools.limits();
        case "lsp" -> tools.lsp();
        case "frame" -> game.frame();
        case "signal" -> game.signal();
        case "city" -> game.city();
        case "round" -> game.round();
        case "valve" -> game.valve();
        case "growth" -> game.growth();
        case "check" -> tools.check();
        case "campaign" -> game.campaign();
        default -> throw new IllegalArgumentException("there is no part called " + part);
      }
    }
  }
}
