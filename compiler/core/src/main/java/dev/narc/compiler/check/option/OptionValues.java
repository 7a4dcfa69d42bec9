package dev.narc.compiler.check.option;

import dev.narc.compiler.check.option.OptionSpec.Shape;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Option;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The options that were written in one place and may stand there. Reading one checks its value. */
public record OptionValues(LiteralReader literals, List<Option> options) {
  /** Keeps the options that are described. Any other is reported as an unknown {@code noun}. */
  public static OptionValues of(
      LiteralReader literals, List<Option> written, List<OptionSpec<?>> specs, String noun) {
    return of(
        literals,
        written,
        specs,
        option -> literals.unknownWord(option.name(), noun, OptionSpec.names(specs)));
  }

  /** Keeps the options that are described, hands on the others, and reports any given twice. */
  public static OptionValues of(
      LiteralReader literals,
      List<Option> written,
      List<OptionSpec<?>> specs,
      Consumer<Option> others) {
    reportRepeats(literals, written, specs);
    List<Option> kept = new ArrayList<>();
    for (Option option : written) {
      if (specs.stream().anyMatch(spec -> spec.describes(option))) {
        kept.add(option);
      } else {
        others.accept(option);
      }
    }
    return new OptionValues(literals, kept);
  }

  /** Reports each option that is given again, unless it is described as one that may be. */
  public static void reportRepeats(
      LiteralReader literals, List<Option> written, List<OptionSpec<?>> specs) {
    Set<String> seen = new HashSet<>();
    for (Option option : written) {
      if (!seen.add(option.name().key()) && !has(specs, option, Shape.REPEATABLE)) {
        literals.givenTwice(option.span(), option.name().key());
      }
    }
  }

  /**
   * Reports misplaced commas. An option that runs into the next is left out, and a name that a
   * comma cut off from its list is put back.
   *
   * @param known the words that can start an option here
   */
  public static List<Option> mendCommas(
      LiteralReader literals, List<Option> written, List<OptionSpec<?>> specs, List<String> known) {
    List<Option> mended = new ArrayList<>();
    for (Option option : written) {
      String key = option.name().key();
      Option last = mended.isEmpty() ? null : mended.get(mended.size() - 1);
      Span next =
          option.values().stream()
              .skip(has(specs, option, Shape.STARTS_WITH_NAME) ? 1 : 0)
              .filter(value -> known.contains(LiteralReader.word(value)))
              .map(Expression::span)
              .findFirst()
              .orElse(null);
      boolean followsList =
          last != null && known.contains(last.name().key()) && has(specs, last, Shape.LIST);
      if (next != null) {
        Hint.Advice advice = Hint.MISSING_COMMA.with(next.text());
        literals.diagnostics().report(next, Fault.UNEXPECTED, advice, "`" + next.text() + "`");
      } else if (last != null && followsList && option.values().isEmpty() && !known.contains(key)) {
        Hint.Advice advice = Hint.SPACES_IN_LIST.with(last.span().text(), key);
        literals.diagnostics().report(option.span(), Fault.UNKNOWN_NAME, advice, "option", key);
        List<Expression> values = new ArrayList<>(last.values());
        values.add(new Expression.Word(option.name()));
        mended.set(mended.size() - 1, new Option(last.name(), values, last.span()));
      } else {
        mended.add(option);
      }
    }
    return mended;
  }

  private static boolean has(List<OptionSpec<?>> specs, Option option, Shape shape) {
    return specs.stream().anyMatch(spec -> spec.describes(option) && spec.shape().contains(shape));
  }

  /** Returns an option's value, or {@code otherwise} if it is not written. */
  public <T> T get(OptionSpec<T> spec, T otherwise) {
    T value = otherwise;
    for (Option option : options) {
      value = spec.describes(option) ? spec.read(literals, option) : value;
    }
    return value;
  }

  /** Returns each place where an option is written, without reading it. */
  public List<Option> written(OptionSpec<?> spec) {
    return options.stream().filter(spec::describes).toList();
  }

  /** Returns the value of the last place where an option is written, and reads no other. */
  public <T> Optional<T> last(OptionSpec<T> spec) {
    return written(spec).stream().reduce((a, b) -> b).map(option -> spec.read(literals, option));
  }
}
