package dev.narc.runtime.table;

import dev.narc.runtime.format.BadFile;
import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import java.util.List;

/**
 * What there is to know about a line besides its id and its words. Most lines share one.
 *
 * @param roles the {@link Roles} that the line names
 * @param lasts its spoken length in milliseconds, or -1
 */
public record Marks(int weight, boolean once, int roles, long lasts, List<Meta> metadata) {
  /** A key and a value for the engine. */
  public record Meta(String key, String value) {}

  /** Whether any of this is handed to the engine. */
  public boolean reachesEngine() {
    return lasts >= 0 || !metadata.isEmpty();
  }

  void write(Encoder out) {
    out.natural(weight).flag(once).natural(roles).natural(lasts + 1);
    out.list(metadata, (meta, o) -> o.string(meta.key()).string(meta.value()));
  }

  static Marks read(Decoder in) {
    Marks marks =
        new Marks(
            (int) in.natural(Limits.WEIGHT),
            in.flag(),
            (int) in.natural(Roles.ALL),
            in.natural(Limits.DURATION + 1) - 1,
            in.list(i -> new Meta(i.string(), i.string())));
    BadFile.require(marks.weight >= 1, "weight");
    return marks;
  }
}
