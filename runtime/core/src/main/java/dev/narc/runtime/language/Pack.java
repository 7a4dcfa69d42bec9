package dev.narc.runtime.language;

import dev.narc.runtime.format.BadFile;
import dev.narc.runtime.format.Container;
import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.format.Sections;
import dev.narc.runtime.table.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The sections of a language pack.
 *
 * @param point what stands before a number's decimals
 * @param forms the rules of {@code zero}, {@code one}, {@code two}, {@code few} and {@code many}
 * @param ids sorted, so that a line is found with no table to build on loading
 * @param texts for each id its translation, if that is plain text
 * @param templates the others, by position
 */
public record Pack(
    String language,
    String point,
    List<List<List<PluralTest>>> forms,
    Texts ids,
    Texts texts,
    Map<Integer, Wording> templates) {
  public static final int VERSION = 1;

  /** What the id of a display name starts with. No line's id can hold a colon. */
  public static final String NAME = "actor:";

  private static final Container CONTAINER = new Container('L', VERSION, 1, "a narc language pack");

  @Nullable Wording find(String id) {
    for (int low = 0, high = ids.size() - 1; low <= high; ) {
      int middle = (low + high) >>> 1;
      int order = ids.get(middle).compareTo(id);
      if (order == 0) {
        Wording template = templates.get(middle);
        return template != null
            ? template
            : new Wording(Wording.Kind.WORDS, 0, 0, texts.get(middle), List.of());
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return null;
  }

  public byte[] write() {
    Encoder about = new Encoder().string(language).string(point);
    about.list(forms, (rule, a) -> a.list(rule, (tests, b) -> b.list(tests, PluralTest::write)));
    Encoder lines = new Encoder();
    ids.write(lines);
    texts.write(lines);
    lines.natural(templates.size());
    templates.forEach((position, template) -> template.write(lines.natural(position)));
    return CONTAINER.write(
        List.of(new Container.Section(0, true, about), new Container.Section(1, true, lines)));
  }

  /** Reads and checks a whole file, or throws {@link BadFile}. */
  public static Pack read(byte[] bytes) {
    Sections file = CONTAINER.read(bytes);
    Decoder about = file.get(0);
    Decoder lines = file.get(1);
    Pack pack =
        new Pack(
            about.string(),
            about.string(),
            about.list(rule -> rule.list(tests -> tests.list(PluralTest::read))),
            Texts.read(lines),
            Texts.read(lines),
            new HashMap<>());
    BadFile.require(pack.ids.size() == pack.texts.size(), "list of lines");
    for (int left = lines.count(); left > 0; left--) {
      pack.templates.put(lines.index(pack.ids.size()), Wording.read(lines, 0));
    }
    return pack;
  }
}
