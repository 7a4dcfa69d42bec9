package dev.narc.compiler.check.block;

import dev.narc.compiler.check.option.KnownOptions;
import dev.narc.compiler.syntax.Document;
import dev.narc.compiler.syntax.Header;
import dev.narc.compiler.syntax.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Spells blocks, headers and branches in the one way that line ids and save keys are derived from.
 * Recordings, translations and saves are filed under those, so the spelling, which {@code
 * docs/translation-and-voice/line-ids.md} sets out, must never change.
 */
final class CanonicalText {
  private static final int LONGEST_PREFIX = 32;

  private CanonicalText() {}

  /** Returns the spelling of a block: its events, each passed through a function, and sorted. */
  static String block(List<String> events, UnaryOperator<String> spelling) {
    return String.join(",", events.stream().map(spelling).sorted().toList());
  }

  /** Returns canonical words, each passed through a function. */
  static String respelt(String words, UnaryOperator<String> spelling) {
    return Stream.of(words.split(" ", -1)).map(spelling).collect(Collectors.joining(" "));
  }

  /** Returns what the derived ids of a block start with. */
  static String prefix(String block) {
    StringBuilder prefix = new StringBuilder();
    for (int i = 0; i < block.length() && block.charAt(i) != ','; i++) {
      if (block.charAt(i) < 0x80 && prefix.length() < LONGEST_PREFIX) {
        prefix.append(block.charAt(i));
      }
    }
    return prefix.isEmpty() || !Character.isLetter(prefix.charAt(0)) ? "line" : prefix.toString();
  }

  /** Spells a header, whatever its order, case or spacing, passing each name through a function. */
  static String header(Document.Branch branch, int level, UnaryOperator<String> spelling) {
    Header.Condition condition = branch.header().condition();
    List<String> spelt = new ArrayList<>();
    for (Header.Term term : branch.terms()) {
      List<String> alternatives = new ArrayList<>();
      for (Header.Atom atom : term.alternatives()) {
        String holder = atom.holder() == null ? "" : spelling.apply(atom.holder().key()) + ".";
        alternatives.add(holder + spelling.apply(atom.tag().key()));
      }
      alternatives.sort(null);
      String sign =
          switch (term.sign()) {
            case PLAIN -> "";
            case NOT -> "!";
            case OPTIONAL -> "?";
          };
      spelt.add(sign + String.join("|", alternatives));
    }
    spelt.sort(null);
    return "#".repeat(level)
        + String.join("_", spelt)
        + (condition == null ? "" : " if " + respelt(condition.canonical(), spelling));
  }

  /**
   * Returns what is written in a branch, but for its id, {@code unvoiced}, its marks and its
   * follow-ups.
   */
  static String content(Document.Branch branch) {
    StringBuilder content = new StringBuilder(header(branch, 1, name -> name));
    for (Option option : branch.header().options()) {
      if (!KnownOptions.ID.describes(option) && !KnownOptions.UNVOICED.describes(option)) {
        content.append(',').append(option.name().key());
        option.values().forEach(value -> content.append(' ').append(value.span().text()));
      }
    }
    branch.lines().forEach(line -> content.append('\n').append(line.unstyled()));
    for (Document.Step step : branch.steps()) {
      content.append('\n');
      content.append(
          switch (step.kind()) {
            case SPOKEN -> content((Document.SpokenStep) step);
            case ACTION -> "~" + ((Document.ActionStep) step).canonical();
          });
    }
    return content.toString();
  }

  static String content(Document.SpokenStep spoken) {
    StringBuilder content = new StringBuilder(spoken.isReply() ? ">" : spoken.speaker().key());
    spoken.takes().forEach(take -> content.append("\n|").append(take.textWithLabel()));
    return content.toString();
  }
}
