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
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The options, or the marks, that may stand in one place.
 *
 * @param noun what a diagnostic calls one of them
 */
public record OptionSet(String noun, List<OptionSpec<?>> specs) {
  static OptionSet of(String noun, OptionSpec<?>... specs) {
    return new OptionSet(noun, List.of(specs));
  }

  /** Returns a set with the same noun, which has some more options after its own. */
  public OptionSet plus(OptionSet more) {
    return new OptionSet(noun, Stream.concat(specs.stream(), more.specs.stream()).toList());
  }

  public List<String> names() {
    return specs.stream().<String>map(OptionSpec::name).toList();
  }

  public boolean has(Option option) {
    return specs.stream().anyMatch(spec -> spec.describes(option));
  }

  private boolean has(Option option, Shape shape) {
    return specs.stream().anyMatch(spec -> spec.describes(option) && spec.shape().contains(shape));
  }

  public void reportUnknown(LiteralReader literals, Option option) {
    literals.unknownWord(option.name(), noun, names());
  }

  /** Keeps the options that are in the set, and reports any other as unknown. */
  public Values read(LiteralReader literals, List<Option> written) {
    return read(literals, written, other -> reportUnknown(literals, other));
  }

  /** Keeps the options that are in the set, hands on the others, and reports any given twice. */
  public Values read(LiteralReader literals, List<Option> written, Consumer<Option> others) {
    Set<String> seen = new HashSet<>();
    List<Option> kept = new ArrayList<>();
    for (Option option : written) {
      if (!seen.add(option.name().key()) && !has(option, Shape.REPEATABLE)) {
        literals.givenTwice(option.span(), option.name().key());
      }
      if (has(option)) {
        kept.add(option);
      } else {
        others.accept(option);
      }
    }
    return new Values(literals, kept);
  }

  /** Reads options among which some take several words, so that a comma may be misplaced. */
  public Values readMended(LiteralReader literals, List<Option> written) {
    return read(literals, mendCommas(literals, written, names()));
  }

  /**
   * Reports misplaced commas. An option that runs into the next is left out, and a name that a
   * comma cut off from its list is put back.
   *
   * @param known the words that can start an option here
   */
  public List<Option> mendCommas(LiteralReader literals, List<Option> written, List<String> known) {
    List<Option> mended = new ArrayList<>();
    for (Option option : written) {
      String key = option.name().key();
      Option last = mended.isEmpty() ? null : mended.get(mended.size() - 1);
      Span next =
          option.values().stream()
              .skip(has(option, Shape.STARTS_WITH_NAME) ? 1 : 0)
              .filter(value -> known.contains(value.word()))
              .map(Expression::span)
              .findFirst()
              .orElse(null);
      boolean followsList =
          last != null && known.contains(last.name().key()) && has(last, Shape.LIST);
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

  /** The options that were written in one place. Reading one checks its value. */
  public record Values(LiteralReader literals, List<Option> options) {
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

    /** Returns the id that is written last, if it is valid. No earlier one is read. */
    public @Nullable PinnedId pinned(OptionSpec<PinnedId> spec) {
      List<Option> all = written(spec);
      PinnedId id = all.isEmpty() ? null : spec.read(literals, all.get(all.size() - 1));
      return id == null || id.id().isEmpty() ? null : id;
    }
  }
}
