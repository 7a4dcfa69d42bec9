package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import java.util.List;

/**
 * What there is to know about a line besides its id and its words. Most lines share one.
 *
 * @param roles the {@link Roles} that the line names
 * @param lasts its spoken length in milliseconds, or -1
 * @param condition the node of its <code>{&#64;if}</code>, or -1
 * @param label for the words of a reply, the row whose one line a menu shows in their place, or -1
 */
public record Marks(
    int weight,
    boolean once,
    int roles,
    long lasts,
    List<Meta> metadata,
    List<Then> delayedSignals,
    int condition,
    int label) {
  /** A key and a value for the engine. */
  public record Meta(String key, String value) {}

  /** A node that raises a signal, so many milliseconds after the line ends or else starts. */
  public record Then(int signal, boolean fromStart, long delay) {
    static Then read(Decoder in, Code code) {
      Then delayed = new Then(in.index(code.size()), in.flag(), in.natural(Limits.DURATION));
      Op op = code.op(delayed.signal);
      BadFile.require(
          op == Op.SIGNAL || op == Op.SIGNAL_ANYONE || op == Op.SIGNAL_EVERYONE,
          "signal after a line");
      return delayed;
    }
  }

  /** Makes the marks that need no code and no other row. */
  public Marks(int weight, boolean once, int roles, long lasts, List<Meta> metadata) {
    this(weight, once, roles, lasts, metadata, List.of(), -1, -1);
  }

  public Marks with(List<Then> signals, int newCondition, int newLabel) {
    return new Marks(weight, once, roles, lasts, metadata, signals, newCondition, newLabel);
  }

  /** Whether any of this is handed to the engine. */
  public boolean reachesEngine() {
    return lasts >= 0 || !metadata.isEmpty();
  }

  void write(Encoder out) {
    out.natural(weight).flag(once).natural(roles).natural(lasts + 1);
    out.list(metadata, (meta, o) -> o.string(meta.key()).string(meta.value()));
    out.list(
        delayedSignals,
        (each, o) -> o.natural(each.signal).flag(each.fromStart).natural(each.delay));
  }

  static Marks read(Decoder in, Code code) {
    Marks marks =
        new Marks(
            (int) in.natural(Limits.WEIGHT),
            in.flag(),
            (int) in.natural(Roles.ALL),
            in.natural(Limits.DURATION + 1) - 1,
            in.list(i -> new Meta(i.string(), i.string())),
            in.list(i -> Then.read(i, code)),
            -1,
            -1);
    BadFile.require(marks.weight >= 1, "weight");
    return marks;
  }
}
