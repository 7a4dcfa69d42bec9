package dev.narc.compiler.check;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Expression.Quantity;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.table.Limits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers, durations and the values of options. What is wrong is reported, and reads as 0.
 */
public record Literals(Diagnostics diagnostics) {
  private static final Map<String, Long> MILLIS =
      Map.of("ms", 1L, "s", 1000L, "min", 60_000L, "h", 3_600_000L, "d", 86_400_000L);

  /** The least and the most that a number may be. */
  record Bounds(double min, double max) {
    double clamp(double value) {
      return Math.max(min, Math.min(max, value));
    }
  }

  /** Returns the ends of a range, which with none are infinite. */
  Bounds bounds(Declaration.@Nullable Range range) {
    if (range == null) {
      return new Bounds(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }
    Bounds bounds = new Bounds(number(range.min()), number(range.max()));
    if (bounds.min > bounds.max) {
      diagnostics.report(
          range.span(),
          Fault.OUT_OF_RANGE,
          Hint.FIX_RANGE.with(),
          range.min().span().text(),
          range.span().text());
    }
    return bounds;
  }

  /** Returns a number. A duration is a number of seconds, to the millisecond as game time is. */
  public double number(Quantity quantity) {
    if (!quantity.unit().isEmpty()) {
      Long unit = MILLIS.get(quantity.unit());
      if (unit == null) {
        String text = quantity.span().text();
        diagnostics.report(quantity.span(), Fault.UNEXPECTED, Hint.NUMBER.with(), "`" + text + "`");
      }
      return unit == null ? 0 : Math.floor(finite(quantity.value() * unit, quantity) + 0.5) / 1000;
    }
    return finite(quantity.value(), quantity);
  }

  private double finite(double value, Quantity quantity) {
    if (Double.isInfinite(value)) {
      diagnostics.report(quantity.span(), Fault.TOO_LARGE, Hint.SMALLER.with(), "about 1e308");
      return 0;
    }
    return value;
  }

  /** Returns a duration in milliseconds. Only 0 needs no unit. */
  long duration(Expression value) {
    if (!(value instanceof Quantity quantity)
        || quantity.value() < 0
        || !(MILLIS.containsKey(quantity.unit()) || isBareZero(quantity))) {
      badDuration(value);
      return 0;
    }
    long millis = Math.round(quantity.value() * MILLIS.getOrDefault(quantity.unit(), 0L));
    if (millis > Limits.DURATION) {
      diagnostics.report(value.span(), Fault.TOO_LARGE, Hint.SMALLER.with(), "100,000 days");
      return 0;
    }
    return millis;
  }

  OptionalLong optionalDuration(@Nullable Expression value) {
    return value == null ? OptionalLong.empty() : OptionalLong.of(duration(value));
  }

  /** Returns the duration that is an option's only value. */
  long duration(Option option, String example) {
    List<Expression> values = option.values();
    if (values.size() == 1) {
      return duration(values.get(0));
    }
    if (values.isEmpty()) {
      badValue(option, "a duration", example);
    } else {
      badDuration(new Expression.Quoted("", values.get(0).span().through(last(values).span())));
    }
    return 0;
  }

  /** Returns the whole number that is an option's only value, or else {@code least}. */
  int whole(Option option, int least, int most, String example) {
    if (only(option) instanceof Quantity number
        && number.unit().isEmpty()
        && number.value() == Math.rint(number.value())
        && number.value() >= least
        && number.value() <= most) {
      return (int) number.value();
    }
    if (only(option) instanceof Quantity number
        && number.unit().isEmpty()
        && number.value() > most) {
      diagnostics.report(
          number.span(), Fault.TOO_LARGE, Hint.SMALLER.with(), Integer.toString(most));
    } else {
      badValue(option, "a whole number from " + least + " to " + most, example);
    }
    return least;
  }

  /** Returns true for an option that should stand alone, after reporting it if it does not. */
  boolean flag(Option option, String example) {
    if (!option.values().isEmpty()) {
      badValue(option, "no value after it", example);
    }
    return true;
  }

  /** Returns the bare number that is an option's only value. */
  double number(Option option, String example) {
    if (only(option) instanceof Quantity number && number.unit().isEmpty()) {
      return number(number);
    }
    badValue(option, "a number", example);
    return 0;
  }

  /** Returns the names that are an option's values. */
  List<Name> names(Option option, String example) {
    List<Name> names = new ArrayList<>();
    for (Expression value : option.values()) {
      if (value instanceof Expression.Word word) {
        names.add(word.name());
      }
    }
    if (names.isEmpty() || names.size() < option.values().size()) {
      badValue(option, "names with spaces between them", example);
    }
    return names;
  }

  /** Returns the options, after reporting and mending a comma in the names of one of the lists. */
  List<Option> lists(List<Option> written, List<String> lists, Collection<String> known) {
    List<Option> options = new ArrayList<>();
    for (Option option : written) {
      Option last = options.isEmpty() ? null : options.get(options.size() - 1);
      String key = option.name().key();
      if (last == null
          || !lists.contains(last.name().key())
          || !option.values().isEmpty()
          || known.contains(key)) {
        options.add(option);
      } else {
        diagnostics.report(
            option.span(),
            Fault.UNKNOWN_NAME,
            Hint.SPACES_IN_LIST.with(last.span().text(), key),
            "option",
            key);
        List<Expression> values = new ArrayList<>(last.values());
        values.add(new Expression.Word(option.name()));
        options.set(options.size() - 1, new Option(last.name(), values, last.span()));
      }
    }
    return options;
  }

  /** Returns the name that is an option's only value, or else nothing. */
  String name(Option option, String example) {
    String name = word(only(option));
    if (name.isEmpty()) {
      badValue(option, "a name", example);
    }
    return name;
  }

  /**
   * Returns the options, after reporting and leaving out any that runs into the next.
   *
   * @param naming the options whose first value is a name, which may be any word
   */
  List<Option> separate(List<Option> written, List<String> known, List<String> naming) {
    List<Option> separate = new ArrayList<>();
    for (Option option : written) {
      option.values().stream()
          .skip(naming.contains(option.name().key()) ? 1 : 0)
          .filter(value -> known.contains(word(value)))
          .findFirst()
          .map(Expression::span)
          .ifPresentOrElse(
              next ->
                  diagnostics.report(
                      next,
                      Fault.UNEXPECTED,
                      Hint.MISSING_COMMA.with(next.text()),
                      "`" + next.text() + "`"),
              () -> separate.add(option));
    }
    return separate;
  }

  /** Returns the options, after reporting any whose name comes again and is not {@code many}. */
  List<Option> distinct(List<Option> options, String many) {
    Set<String> seen = new HashSet<>();
    for (Option option : options) {
      if (!seen.add(option.name().key()) && !option.name().key().equals(many)) {
        diagnostics.report(
            option.span(), Fault.GIVEN_TWICE, Hint.REMOVE_ONE.with(), option.name().key());
      }
    }
    return options;
  }

  void badValue(Option option, String needed, String example) {
    diagnostics.report(
        option.span(), Fault.BAD_VALUE, Hint.EXAMPLE.with(example), option.name().key(), needed);
  }

  static @Nullable Expression only(Option option) {
    return option.values().size() == 1 ? option.values().get(0) : null;
  }

  static Expression last(List<Expression> values) {
    return values.get(values.size() - 1);
  }

  /** Returns the key of a value that is one word, and otherwise nothing. */
  static String word(@Nullable Expression value) {
    return value instanceof Expression.Word word ? word.name().key() : "";
  }

  private static boolean isBareZero(Quantity quantity) {
    return quantity.value() == 0 && quantity.unit().isEmpty();
  }

  private void badDuration(Expression value) {
    diagnostics.report(value.span(), Fault.BAD_DURATION, Hint.DURATION.with(), value.span().text());
  }
}
