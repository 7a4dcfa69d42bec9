package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.text.Caseless;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code @kind}: the values that some text may have, by their case-folded names, each with the
 * name that lines show.
 */
public record TextKind(String name, List<Value> values) {
  /** One of the values. */
  public record Value(String name, String displayName) {}

  /** Returns the value that some text is, or null if it is not listed. */
  public @Nullable Value find(String text) {
    for (int i = 0; i < values.size(); i++) {
      if (Caseless.same(values.get(i).name, text)) {
        return values.get(i);
      }
    }
    return null;
  }

  /** Whether text may stand for this kind. Empty text stands for none of its values. */
  public boolean admits(String text) {
    return text.isEmpty() || find(text) != null;
  }

  void write(Encoder out) {
    out.string(name).list(values, (value, o) -> o.string(value.name).string(value.displayName));
  }

  static TextKind read(Decoder in) {
    TextKind kind = new TextKind(in.string(), in.list(i -> new Value(i.string(), i.string())));
    BadFile.require(!kind.values.isEmpty(), "kind");
    return kind;
  }
}
