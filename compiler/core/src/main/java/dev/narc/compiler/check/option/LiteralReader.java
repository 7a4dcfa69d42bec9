package dev.narc.compiler.check.option;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.diagnostic.Spelling;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Declaration;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Expression.Quantity;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.StoryDuration;
import dev.narc.runtime.core.table.Type;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Reads numbers, durations and fixed words. What is wrong is reported, and reads as 0. */
public record LiteralReader(Diagnostics diagnostics, ToIntFunction<Name> clocks) {
  private static final Map<String, Long> MILLIS =
      Map.of("ms", 1L, "s", 1000L, "min", 60_000L, "h", 3_600_000L, "d", 86_400_000L);

  /** Makes a reader that knows no {@code @clock}. */
  public LiteralReader(Diagnostics diagnostics) {
    this(diagnostics, name -> -1);
  }

  /** The least and the most that a number may be. */
  public record Bounds(double min, double max) {
    public double clamp(double value) {
      return Math.max(min, Math.min(max, value));
    }
  }

  /** Returns the ends of a range, which with none are infinite. */
  public Bounds bounds(Declaration.@Nullable Range range) {
    if (range == null) {
      return new Bounds(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }
    Bounds bounds = new Bounds(number(range.min()), number(range.max()));
    if (bounds.min > bounds.max) {
      outOfRange(range.span(), range.min().span().text(), range);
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
      tooLarge(quantity, "about 1e308");
      return 0;
    }
    return value;
  }

  /** Returns a duration in milliseconds. Only 0 needs no unit. */
  public long duration(Expression value) {
    if (!(value instanceof Quantity quantity)
        || quantity.value() < 0
        || !(MILLIS.containsKey(quantity.unit())
            || (quantity.value() == 0 && quantity.unit().isEmpty()))) {
      badDuration(value.span());
      return 0;
    }
    long millis = Math.round(quantity.value() * MILLIS.getOrDefault(quantity.unit(), 0L));
    if (millis > Limits.DURATION) {
      tooLarge(value, "100,000 days");
      return 0;
    }
    return millis;
  }

  public OptionalLong optionalLasting(List<Expression> values) {
    return values.isEmpty() ? OptionalLong.empty() : OptionalLong.of(lasting(values));
  }

  /**
   * Returns milliseconds, or a {@link StoryDuration} for a number and a clock. There must be a
   * value.
   */
  long lasting(List<Expression> values) {
    Span span = values.get(0).span().through(values.get(values.size() - 1).span());
    if (values.get(0) instanceof Quantity joined
        && !MILLIS.containsKey(joined.unit())
        && !joined.unit().isEmpty()
        && clocks.applyAsInt(Name.of(joined.unit(), unitOf(joined))) >= 0) {
      diagnostics.report(
          span, Fault.BAD_DURATION, Hint.SPACE_BEFORE_CLOCK.with(joined.unit()), span.text());
      return 0;
    } else if (values.size() == 1) {
      return duration(values.get(0));
    }
    if (values.size() != 2
        || !(values.get(0) instanceof Quantity count && count.unit().isEmpty())
        || !(values.get(1) instanceof Expression.Word unit)) {
      badDuration(span);
      return 0;
    }
    int clock = clocks.applyAsInt(unit.name());
    if (clock < 0) {
      diagnostics.report(
          span, Fault.BAD_DURATION, Hint.DURATION_OR_CLOCK.with(unit.name().key()), span.text());
    } else if (count.value() > Limits.TICKS) {
      tooLarge(count, "1,000,000");
    } else if (count.value() < 0 || count.value() != Math.rint(count.value())) {
      diagnostics.report(
          span, Fault.BAD_DURATION, Hint.WHOLE_TICKS.with(unit.name().key()), span.text());
    } else {
      return count.value() == 0 ? 0 : StoryDuration.of(clock, (long) count.value());
    }
    return 0;
  }

  /** Returns the position of a word among a fixed few, or -1 after reporting that it is none. */
  public int oneOf(Name name, String kind, List<String> words) {
    if (!words.contains(name.key())) {
      unknownWord(name, kind, words);
    }
    return words.indexOf(name.key());
  }

  void unknownWord(Name name, String kind, List<String> words) {
    Hint.Advice advice = Spelling.amongWords(name.key(), words);
    diagnostics.report(name.span(), Fault.UNKNOWN_NAME, advice, kind, name.text());
  }

  public void outOfRange(Span span, String value, Declaration.Range range) {
    diagnostics.report(span, Fault.OUT_OF_RANGE, Hint.FIX_RANGE.with(), value, range.span().text());
  }

  public void givenTwice(Span span, String what) {
    diagnostics.report(span, Fault.GIVEN_TWICE, Hint.REMOVE_ONE.with(), what);
  }

  public static String describe(Type type) {
    return switch (type) {
      case NUMBER -> "a number";
      case BOOL -> "true or false";
      case TEXT -> "text";
      case ACTOR -> "an actor";
      default -> "a place";
    };
  }

  /** Returns whether an option's value is valid, after saying what it needs if it is not. */
  public boolean require(boolean valid, Option option, String needed, String example) {
    if (!valid) {
      badValue(option, needed, example);
    }
    return valid;
  }

  public void badValue(Option option, String needed, String example) {
    diagnostics.report(
        option.span(), Fault.BAD_VALUE, Hint.EXAMPLE.with(example), option.name().key(), needed);
  }

  public static @Nullable Expression only(Option option) {
    return option.values().size() == 1 ? option.values().get(0) : null;
  }

  void badDuration(Span span) {
    diagnostics.report(span, Fault.BAD_DURATION, Hint.DURATION.with(), span.text());
  }

  void tooLarge(Expression value, String most) {
    diagnostics.report(value.span(), Fault.TOO_LARGE, Hint.SMALLER.with(), most);
  }

  private static Span unitOf(Quantity quantity) {
    Span whole = quantity.span();
    return new Span(
        whole.line(),
        whole.end() - quantity.unit().codePointCount(0, quantity.unit().length()),
        whole.end());
  }
}
