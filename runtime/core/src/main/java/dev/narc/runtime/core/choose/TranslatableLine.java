package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Limits;
import java.util.List;

/**
 * A written line as it was said, with all that another language needs to say it again. So the
 * language bears on no choice and no save, and can change while a line is under way.
 *
 * @param text in the source's language, with that of the lines that it called, and with any markers
 * @param listener a name, or empty
 * @param digest of its placeholders, as in {@link Placeholders}
 * @param fingerprint of the line as it was written, or 0 if an old save does not say
 * @param fills for each placeholder, what filled it. That is one {@code Double}, {@code String},
 *     {@link KindValue} or {@link Person}, unless it read an actor who was missing. A call has a
 *     translatable line, or empty text, for each time that it was made; and alternatives have each
 *     arm that was taken.
 */
public record TranslatableLine(
    String id,
    String text,
    String listener,
    int digest,
    int fingerprint,
    List<List<Object>> fills) {
  /** An actor or a place. A name that the game gave it is already in the player's language. */
  public record Person(String name, String displayName, boolean renamed) {
    public static Person of(Entity entity) {
      return new Person(entity.name(), entity.displayName(), entity.isRenamed());
    }
  }

  /** Text that is one of the values of a {@code @kind}. */
  public record KindValue(String kind, String name, String displayName) {}

  void save(Encoder out) {
    // Older saves start with the id, which is never empty.
    out.string("").fixed(fingerprint, 4);
    out.string(id).string(text).string(listener).fixed(digest, 4);
    out.list(fills, (each, o) -> o.list(each, TranslatableLine::saveFill));
  }

  private static void saveFill(Object fill, Encoder out) {
    if (fill instanceof Double number) {
      out.natural(0).number(number);
    } else if (fill instanceof Person person) {
      out.natural(1).string(person.name).string(person.displayName).flag(person.renamed);
    } else if (fill instanceof TranslatableLine called) {
      called.save(out.natural(2));
    } else if (fill instanceof KindValue value) {
      out.natural(4).string(value.kind).string(value.name).string(value.displayName);
    } else {
      out.natural(3).string((String) fill);
    }
  }

  static TranslatableLine restore(Decoder in, int depth) {
    BadFile.require(depth <= Limits.NESTING + 1, "nesting");
    String oldId = in.string();
    int fingerprint = oldId.isEmpty() ? (int) in.fixed(4) : 0;
    return new TranslatableLine(
        oldId.isEmpty() ? in.string() : oldId,
        in.string(),
        in.string(),
        (int) in.fixed(4),
        fingerprint,
        in.list(each -> each.list(fill -> restoreFill(fill, depth))));
  }

  private static Object restoreFill(Decoder in, int depth) {
    return switch (in.index(5)) {
      case 0 -> in.number();
      case 1 -> new Person(in.string(), in.string(), in.flag());
      case 2 -> restore(in, depth + 1);
      case 4 -> new KindValue(in.string(), in.string(), in.string());
      default -> in.string();
    };
  }
}
