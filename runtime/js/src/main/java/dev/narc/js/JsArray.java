package dev.narc.js;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Arguments;
import dev.narc.runtime.Exchange;
import dev.narc.runtime.Line;
import dev.narc.runtime.Reply;
import dev.narc.runtime.Span;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;

/** A JavaScript array. TeaVM converts what is pushed by its declared type, hence the overloads. */
@JSClass(name = "Array")
public final class JsArray implements JSObject {
  /** Not a BiConsumer, for which TeaVM would wrap the array in a Java object. */
  interface Pusher<T> {
    void push(JsArray items, T item);
  }

  static <T> JsArray of(Iterable<T> source, Pusher<T> pusher) {
    JsArray items = new JsArray();
    for (T each : source) {
      pusher.push(items, each);
    }
    return items;
  }

  /** Returns an array of a key and a value for each entry. */
  static JsArray entriesOf(Map<String, String> map) {
    return of(
        map.entrySet(),
        (items, entry) ->
            items.push(
                of(List.of(entry.getKey(), entry.getValue()), (pair, text) -> pair.push(text))));
  }

  static JsArray valuesOf(Arguments arguments) {
    JsArray items = new JsArray();
    for (Object value : arguments.values()) {
      if (value instanceof Double number) {
        items.push(number.doubleValue());
      } else if (value instanceof Boolean bool) {
        items.push(bool.booleanValue());
      } else if (value instanceof String text) {
        items.push(text);
      } else {
        items.push((Actor) value);
      }
    }
    return items;
  }

  native void push(double number);

  native void push(boolean bool);

  native void push(String text);

  native void push(@Nullable Actor actor);

  native void push(Exchange exchange);

  native void push(Line line);

  native void push(Line.Part part);

  native void push(Span span);

  native void push(Reply reply);

  native void push(JsArray items);
}
