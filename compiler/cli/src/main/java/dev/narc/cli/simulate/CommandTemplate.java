package dev.narc.cli.simulate;

import dev.narc.compiler.source.SourceLine;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A command with alternatives, such as {@code say {~finn|mara} bye}, as a list of choices. Fixed
 * text is a choice of one.
 */
record CommandTemplate(List<List<String>> choices) {
  private static final String OPEN = "{~";

  static CommandTemplate of(String text, SourceLine line) {
    List<List<String>> choices = new ArrayList<>();
    int from = 0;
    for (int open; (open = text.indexOf(OPEN, from)) >= 0; ) {
      int close = text.indexOf('}', open);
      if (close < 0 || text.substring(open + 1, close).contains(OPEN)) {
        throw new ScenarioException(
            line, "each `{~` needs its `}` before the next, as in `{~finn|mara}`");
      }
      choices.add(List.of(text.substring(from, open)));
      choices.add(List.of(text.substring(open + OPEN.length(), close).split("\\|", -1)));
      from = close + 1;
    }
    choices.add(List.of(text.substring(from)));
    return new CommandTemplate(choices);
  }

  /** Writes a choice among words as a scenario does. */
  static String anyOf(Collection<String> words) {
    return words.size() == 1 ? words.iterator().next() : OPEN + String.join("|", words) + "}";
  }

  String draw(Random dice) {
    StringBuilder text = new StringBuilder();
    for (List<String> arms : choices) {
      text.append(arms.get(arms.size() == 1 ? 0 : dice.nextInt(arms.size())));
    }
    return text.toString();
  }

  /** Returns commands that between them take every arm. All combinations would be too many. */
  Stream<String> samples() {
    int widest = choices.stream().mapToInt(List::size).max().orElseThrow();
    return IntStream.range(0, widest)
        .mapToObj(
            arm ->
                choices.stream()
                    .map(arms -> arms.get(arm % arms.size()))
                    .collect(Collectors.joining()));
  }

  boolean varies() {
    return choices.size() > 1;
  }
}
