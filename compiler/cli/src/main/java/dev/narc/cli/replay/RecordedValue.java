package dev.narc.cli.replay;

import dev.narc.runtime.Arguments;
import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.core.text.Numbers;
import dev.narc.runtime.explain.CodePrinter;
import dev.narc.runtime.recording.Entry;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value in an entry. The text of an actor is its name, which is empty for nobody. */
record RecordedValue(Type type, double number, String text) {
  /** Reads the value that has two names from one position on, and a number. */
  static RecordedValue in(Entry entry, int names, int number) {
    Type type =
        switch (entry.name(names)) {
          case "NUMBER" -> Type.NUMBER;
          case "BOOL" -> Type.BOOL;
          case "TEXT" -> Type.TEXT;
          case "ACTOR" -> Type.ACTOR;
          default -> throw BadFile.damaged("bad type");
        };
    return new RecordedValue(
        type, type.isNumeric() ? entry.number(number) : 0, entry.name(names + 1));
  }

  /**
   * Returns the arguments of a signal by their parameters, in the order that the game gave them.
   */
  static List<Map.Entry<String, RecordedValue>> argumentsOf(Entry signal) {
    return IntStream.iterate(signal.numbers().size() - 1, i -> i >= 0, i -> i - 1)
        .mapToObj(i -> Map.entry(signal.name(3 + 3 * i), in(signal, 4 + 3 * i, i)))
        .toList();
  }

  /** Makes one of what {@link Arguments#values} gives. */
  static RecordedValue of(@Nullable Object value) {
    if (value instanceof Double number) {
      return new RecordedValue(Type.NUMBER, number, "");
    } else if (value instanceof Boolean flag) {
      return new RecordedValue(Type.BOOL, flag ? 1 : 0, "");
    }
    return new RecordedValue(
        value instanceof String ? Type.TEXT : Type.ACTOR, 0, Objects.toString(value, ""));
  }

  @Override
  public String toString() {
    return switch (type) {
      case NUMBER -> Numbers.print(number);
      case BOOL -> String.valueOf(number != 0);
      case TEXT -> CodePrinter.quote(text);
      default -> text.isEmpty() ? "nobody" : text;
    };
  }
}
