package dev.narc.compiler.check.option;

import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Expression.Quantity;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Describes an option, a mark or a setting: its name, and how its value is read.
 *
 * @param reader returns the value, or reports what is wrong and returns a stand-in
 */
public record OptionSpec<T>(
    String name, Set<Shape> shape, BiFunction<LiteralReader, Option, T> reader) {
  /** What bears on telling an option from its neighbours. */
  enum Shape {
    /** Its first value is a name, which may be the same word as an option. */
    STARTS_WITH_NAME,
    /** Its values have spaces between them, where a writer may put commas. */
    LIST,
    REPEATABLE
  }

  static <T> OptionSpec<T> of(
      String name, BiFunction<LiteralReader, Option, T> reader, Shape... shape) {
    return new OptionSpec<>(name, Set.of(shape), reader);
  }

  /** Describes an option with one value, for which {@code parse} returns null if it is wrong. */
  static <T> OptionSpec<T> single(
      String name,
      String needed,
      String example,
      T standIn,
      Function<Expression, @Nullable T> parse,
      Shape... shape) {
    return of(
        name,
        (literals, option) -> {
          T value = option.values().size() == 1 ? parse.apply(option.values().get(0)) : null;
          literals.require(value != null, option, needed, example);
          return value == null ? standIn : value;
        },
        shape);
  }

  static OptionSpec<Boolean> flag(String name, String example) {
    return of(
        name,
        (literals, option) -> {
          literals.require(option.values().isEmpty(), option, "no value after it", example);
          return true;
        });
  }

  static OptionSpec<Long> duration(String name, String example) {
    return of(name, (literals, option) -> duration(literals, option, example));
  }

  static long duration(LiteralReader literals, Option option, String example) {
    List<Expression> values = option.values();
    if (values.size() == 1) {
      return literals.duration(values.get(0));
    } else if (literals.require(!values.isEmpty(), option, "a duration", example)) {
      literals.badDuration(values.get(0).span().through(values.get(values.size() - 1).span()));
    }
    return 0;
  }

  /** Reads a duration that may also be on a {@code @clock}. */
  static long lasting(LiteralReader literals, Option option, String example) {
    return literals.require(!option.values().isEmpty(), option, "a duration", example)
        ? literals.lasting(option.values())
        : 0;
  }

  static OptionSpec<Integer> whole(String name, int least, int most, String example) {
    String needed = "a whole number from " + least + " to " + most;
    return of(
        name,
        (literals, option) -> {
          double value = bareNumber(option);
          if (value > most) {
            literals.tooLarge(option.values().get(0), Integer.toString(most));
            return least;
          }
          boolean valid = value >= least && value == Math.rint(value);
          return literals.require(valid, option, needed, example) ? (int) value : least;
        });
  }

  /** Returns an option's one value if it is a number with no unit, and otherwise NaN. */
  private static double bareNumber(Option option) {
    return LiteralReader.only(option) instanceof Quantity number && number.unit().isEmpty()
        ? number.value()
        : Double.NaN;
  }

  /** Describes an option whose value is a number with no unit. */
  public static OptionSpec<Double> number(String name, String example) {
    return number(name, Double.NEGATIVE_INFINITY, "a number", example);
  }

  static OptionSpec<Double> number(String name, double least, String needed, String example) {
    return of(
        name,
        (literals, option) ->
            literals.require(bareNumber(option) >= least, option, needed, example)
                ? literals.number((Quantity) option.values().get(0))
                : 0);
  }

  static OptionSpec<String> name(String name, String example) {
    Function<Expression, @Nullable String> word =
        value -> value.word().isEmpty() ? null : value.word();
    return single(name, "a name", example, "", word, Shape.STARTS_WITH_NAME);
  }

  static OptionSpec<List<Name>> nameList(String name, String example, Shape... shape) {
    return of(
        name,
        (literals, option) -> {
          List<Name> names = namesIn(option);
          boolean valid = !names.isEmpty() && names.size() == option.values().size();
          literals.require(valid, option, "names with spaces between them", example);
          return names;
        },
        shape);
  }

  /** Returns those of an option's values that are names. */
  static List<Name> namesIn(Option option) {
    return option.values().stream()
        .filter(Expression.Word.class::isInstance)
        .map(value -> ((Expression.Word) value).name())
        .toList();
  }

  public boolean describes(Option option) {
    return option.name().key().equals(name);
  }

  public T read(LiteralReader literals, Option option) {
    return reader.apply(literals, option);
  }

  public List<Option> removedFrom(List<Option> options) {
    return options.stream().filter(option -> !describes(option)).toList();
  }
}
