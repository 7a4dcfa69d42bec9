package dev.narc.runtime.languages;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Container;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.format.Sections;
import dev.narc.runtime.core.table.PluralRule;
import dev.narc.runtime.core.table.Template;
import dev.narc.runtime.core.table.Texts;
import dev.narc.runtime.core.text.Markers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The sections of a language pack.
 *
 * @param point what stands before a number's decimals
 * @param forms in the order that {@link PluralRule} gives
 * @param ids sorted, so that a line is found with no table to build on loading
 * @param texts for each id its translation, if that is plain text
 * @param templates the others, by position
 * @param fingerprints for each id, that of the text which was translated. The first packs had none.
 */
@SuppressWarnings("ArrayRecordComponent") // Packs are never compared.
public record PackFile(
    String language,
    String point,
    List<PluralRule> forms,
    Texts ids,
    Texts texts,
    Map<Integer, Template> templates,
    int[] fingerprints,
    ServedLanguages served) {
  public static final int VERSION = 1;

  /** What the id of a display name starts with. No line's id can hold a colon. */
  public static final String NAME = "actor:";

  /**
   * What the id of the display name of a kind's value starts with, before the kind, a dot and the
   * value.
   */
  public static final String KIND_VALUE = "kind:";

  private static final Container CONTAINER = new Container('L', VERSION, 4, "a narc language pack");

  /**
   * Returns the translation of a line or a name, unless it was made of other words.
   *
   * @param fingerprint 0 if it is not known
   */
  @Nullable Template find(String id, int fingerprint) {
    for (int low = 0, high = ids.size() - 1; low <= high; ) {
      int middle = (low + high) >>> 1;
      int order = ids.get(middle).compareTo(id);
      if (order == 0) {
        if (fingerprint != 0 && fingerprints.length > 0 && fingerprints[middle] != fingerprint) {
          return null;
        }
        Template template = templates.get(middle);
        return template != null ? template : Template.words(texts.get(middle));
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
    about.list(forms, PluralRule::write);
    Encoder lines = new Encoder();
    ids.write(lines);
    texts.write(lines);
    lines.natural(templates.size());
    templates.forEach((position, template) -> template.write(lines.natural(position)));
    Encoder sources = new Encoder();
    for (int fingerprint : fingerprints) {
      sources.fixed(fingerprint, 4);
    }
    Encoder languages = new Encoder();
    served.write(languages);
    List<Container.Section> sections = new ArrayList<>();
    sections.add(new Container.Section(0, true, about));
    sections.add(new Container.Section(1, true, lines));
    if (fingerprints.length > 0) {
      sections.add(new Container.Section(2, false, sources));
    }
    sections.add(new Container.Section(3, false, languages));
    // An empty section 4 tells a runtime that would show markers as text that the file is newer.
    if (hasMarkers(Template.sequence(new ArrayList<>(templates.values())))) {
      sections.add(new Container.Section(4, true, new Encoder()));
    }
    return CONTAINER.write(sections);
  }

  private static boolean hasMarkers(Template template) {
    boolean any = Markers.areIn(template.text());
    for (Template part : template.parts()) {
      any |= hasMarkers(part);
    }
    return any;
  }

  /** Reads and checks a whole file, or throws {@link BadFile}. */
  public static PackFile read(byte[] bytes) {
    Sections file = CONTAINER.read(bytes);
    Decoder about = file.get(0);
    Decoder lines = file.get(1);
    String language = about.string();
    Texts ids = Texts.read(lines);
    PackFile pack =
        new PackFile(
            language,
            about.string(),
            about.list(PluralRule::read),
            ids,
            Texts.read(lines),
            new HashMap<>(),
            new int[file.has(2) ? ids.size() : 0],
            file.has(3) ? ServedLanguages.read(file.get(3)) : ServedLanguages.of(language));
    BadFile.require(ids.size() == pack.texts.size(), "list of lines");
    for (int left = lines.count(); left > 0; left--) {
      pack.templates.put(lines.index(ids.size()), Template.read(lines, 0));
    }
    for (int i = 0; i < pack.fingerprints.length; i++) {
      pack.fingerprints[i] = (int) file.get(2).fixed(4);
    }
    return pack;
  }
}
