package dev.narc.compiler.check.option;

import dev.narc.compiler.diagnostic.Hint;
import dev.narc.runtime.words.Directive;
import dev.narc.runtime.words.TextChange;
import java.util.Optional;
import java.util.stream.Stream;

/** The styles and the changes to the text that every project has. */
public enum KnownDirective {
  ITALIC("i", 0, true, "{*i: not}", "italics"),
  BOLD("b", 0, true, "{*b: now}", "bold"),
  PAUSE(Directive.PAUSE, 1, false, "{*pause 500ms}", "a pause, which adds to the line's length"),
  CAPITAL(TextChange.CAPITAL.word(), 0, true, "{*cap: {#beast}}", "a capital first letter"),
  ARTICLE(
      TextChange.ARTICLE.word(),
      0,
      true,
      "{*a: {loot}}",
      "`a` or `an` before the text, by its sound"),
  BREAK(TextChange.BREAK.word(), 0, false, "{*break}", "a new line"),
  GROUPED(
      TextChange.GROUPED.word(),
      0,
      true,
      "{*grouped: {me.gold}}",
      "a number with its digits in groups"),
  PAD(TextChange.PAD.word(), 1, true, "{*pad 2: {world.minute}}", "a number with zeros before it"),
  PARTICLE(
      TextChange.PARTICLE.word(),
      2,
      true,
      "{*particle 은 는: {you}}",
      "the Korean particle that the text takes");

  private final String word;
  private final int arguments;
  private final boolean hasText;
  private final String example;
  private final String meaning;

  KnownDirective(String word, int arguments, boolean hasText, String example, String meaning) {
    this.word = word;
    this.arguments = arguments;
    this.hasText = hasText;
    this.example = example;
    this.meaning = meaning;
  }

  public static Optional<KnownDirective> named(String key) {
    return Stream.of(values()).filter(each -> each.word.equals(key)).findFirst();
  }

  /** Returns the one that a word asks for, if that is its name or what other tools call it. */
  public static Optional<KnownDirective> meantBy(String key) {
    return switch (key) {
      case "italic", "italics", "em", "emphasis" -> Optional.of(ITALIC);
      case "bold", "strong" -> Optional.of(BOLD);
      case "wait", "beat", "delay" -> Optional.of(PAUSE);
      case "capital", "capitalise", "capitalize" -> Optional.of(CAPITAL);
      case "an", "article" -> Optional.of(ARTICLE);
      case "br", "newline" -> Optional.of(BREAK);
      default -> named(key);
    };
  }

  /** Returns advice to write it as its example is written. */
  public Hint.Advice advice() {
    return Hint.BUILT_IN_STYLE.with(meaning, example);
  }

  public String word() {
    return word;
  }

  /** Returns how many arguments it takes. */
  public int arguments() {
    return arguments;
  }

  /** Whether a colon and some text follow its arguments. */
  public boolean hasText() {
    return hasText;
  }

  public String example() {
    return example;
  }

  public String meaning() {
    return meaning;
  }
}
