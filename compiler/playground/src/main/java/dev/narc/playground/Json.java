package dev.narc.playground;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes maps, lists and plain values. Gson's own mapping needs reflection, which TeaVM lacks. */
final class Json {
  private Json() {}

  static String of(Object value) {
    StringWriter text = new StringWriter();
    try {
      write(value, new JsonWriter(text));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(Object value, JsonWriter json) throws IOException {
    if (value instanceof Map<?, ?> fields) {
      json.beginObject();
      for (Map.Entry<?, ?> field : new TreeMap<>(fields).entrySet()) {
        write(field.getValue(), json.name((String) field.getKey()));
      }
      json.endObject();
    } else if (value instanceof List<?> items) {
      json.beginArray();
      for (Object item : items) {
        write(item, json);
      }
      json.endArray();
    } else if (value instanceof Boolean flag) {
      json.value(flag.booleanValue());
    } else if (value instanceof Number whole) {
      json.value(whole.longValue());
    } else {
      json.value((String) value);
    }
  }
}
