package dev.narc.js;

import dev.narc.runtime.Arguments;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;

/** Turns Java's collections into JavaScript's arrays. */
final class Lists {
  private Lists() {}

  static JSArray<Object> toArray(Iterable<?> items) {
    return toArray(items, item -> item);
  }

  static <T> JSArray<Object> toArray(Iterable<T> items, Function<T, Object> convert) {
    JSArray<Object> array = new JSArray<>();
    for (T item : items) {
      array.push(convert.apply(item));
    }
    return array;
  }

  /** Numbers, bools and texts become JavaScript's own, and actors stay as they are. */
  static JSArray<Object> valuesOf(Arguments arguments) {
    JSArray<Object> array = new JSArray<>();
    for (Object value : arguments.values()) {
      array.push(unboxed(value));
    }
    return array;
  }

  private static @Nullable Object unboxed(@Nullable Object value) {
    if (value instanceof Double number) {
      return JSNumber.valueOf(number.doubleValue());
    } else if (value instanceof Boolean bool) {
      return JSBoolean.valueOf(bool);
    }
    return value instanceof String text ? JSString.valueOf(text) : value;
  }
}
