package dev.narc.cli.simulate;

import dev.narc.runtime.explain.CodePrinter;
import java.util.ArrayList;
import java.util.List;

/** Builds the text of a scenario: groups of commands, each under a comment that explains it. */
final class ScenarioBuilder {
  final List<String> sentences = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();

  /** Adds commands under their explanation, or nothing if there are none. */
  void add(String sentence, List<String> commands) {
    if (!commands.isEmpty()) {
      explain(sentence);
      commands.forEach(command -> text.append(command).append('\n'));
    }
  }

  void explain(String sentence) {
    sentences.add(sentence);
    text.append(text.isEmpty() ? "// " : "\n// ").append(sentence).append('\n');
  }

  static String often(long period, String command) {
    return "about every " + CodePrinter.duration(period) + ": " + command;
  }

  String text() {
    return text.toString();
  }
}
