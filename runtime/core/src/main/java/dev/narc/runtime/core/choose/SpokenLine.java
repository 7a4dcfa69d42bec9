package dev.narc.runtime.core.choose;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.core.table.Marks;
import dev.narc.runtime.core.table.WordsSection;
import dev.narc.runtime.core.text.Markers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A finished line. It refers to nothing in the tables, so it outlives them.
 *
 * @param text the words that it shows
 * @param parts the written lines that went into it, of which there is at least one
 * @param translatables what its text is made of, with spaces between
 */
public record SpokenLine(
    String text,
    List<SpokenPart> parts,
    Map<String, String> metadata,
    long millis,
    List<TranslatableLine> translatables) {
  private static final int BYTES_OF_PART = 400;

  /** Copies a draft that has words, or at least a line. */
  public static SpokenLine of(Layout layout, LineDraft said) {
    List<List<Integer>> alternatives = said.alternatives();
    List<SpokenPart> written = new ArrayList<>();
    Map<String, String> keys = new LinkedHashMap<>();
    long lasts = -1;
    for (int i = 0; i < said.size(); i++) {
      LineDraft.Part part = said.part(i);
      if (part.line() >= 0 && written.isEmpty()) {
        // A line that is only a call comes first, so its own marks win over those it takes.
        Marks marks = layout.lines().marks(part.line());
        marks.metadata().forEach(meta -> keys.putIfAbsent(meta.key(), meta.value()));
        lasts = lasts < 0 ? marks.lasts() : lasts;
      }
      if (part.line() >= 0 && !(said.standsForCall(i) && said.hasWords())) {
        String id = layout.lineId(part.branch(), part.line());
        written.add(new SpokenPart(id, List.copyOf(alternatives.get(i))));
      }
    }
    TranslatableLine translatable = said.translatable();
    return timed(
        layout,
        said.text(),
        written,
        keys,
        lasts,
        translatable == null ? List.of() : List.of(translatable));
  }

  /** Joins lines by spaces, of which there is at least one. It lasts so long, unless that is -1. */
  public static SpokenLine joined(Layout layout, List<SpokenLine> lines, long lasts) {
    List<String> texts = new ArrayList<>();
    List<TranslatableLine> translatables = new ArrayList<>();
    List<SpokenPart> parts = new ArrayList<>();
    Map<String, String> keys = new LinkedHashMap<>();
    for (SpokenLine line : lines) {
      texts.add(line.text);
      parts.addAll(line.parts);
      translatables.addAll(line.translatables);
      line.metadata.forEach(keys::putIfAbsent);
    }
    return timed(layout, String.join(" ", texts), parts, keys, lasts, translatables);
  }

  private static SpokenLine timed(
      Layout layout,
      String text,
      List<SpokenPart> parts,
      Map<String, String> keys,
      long lasts,
      List<TranslatableLine> translatables) {
    WordsSection words = layout.words();
    long pauses = words == null ? 0 : words.pauses(marked(text, translatables));
    long millis = lasts >= 0 ? lasts : 1000 + 50L * text.codePointCount(0, text.length()) + pauses;
    return new SpokenLine(text, List.copyOf(parts), frozen(keys), millis, translatables);
  }

  /** Returns its text as it was composed, with any {@link Markers}. */
  public String marked() {
    return marked(text, translatables);
  }

  private static String marked(String text, List<TranslatableLine> translatables) {
    String marked = text;
    for (int i = 0; i < translatables.size(); i++) {
      String next = translatables.get(i).text();
      marked = i == 0 ? next : marked + " " + next;
    }
    return marked;
  }

  /** Returns about how many bytes it takes beyond what the shortest line does. */
  public int bulk() {
    return Character.BYTES * marked().length() + BYTES_OF_PART * (parts.size() - 1);
  }

  public void save(Encoder out) {
    out.string(text).natural(parts.size() - 1);
    for (SpokenPart part : parts) {
      out.string(part.id()).naturals(part.alternatives());
    }
    out.natural(metadata.size());
    metadata.forEach((key, value) -> out.string(key).string(value));
    out.natural(millis).list(translatables, TranslatableLine::save);
  }

  public static SpokenLine restore(Decoder in) {
    String text = in.string();
    List<SpokenPart> parts = new ArrayList<>();
    for (int left = in.count(); left >= 0; left--) {
      parts.add(new SpokenPart(in.string(), List.copyOf(in.indices(Integer.MAX_VALUE))));
    }
    Map<String, String> keys = new LinkedHashMap<>();
    for (int left = in.count(); left > 0; left--) {
      keys.put(in.string(), in.string());
    }
    return new SpokenLine(
        text,
        List.copyOf(parts),
        frozen(keys),
        in.natural(Clock.END),
        in.list(each -> TranslatableLine.restore(each, 0)));
  }

  private static Map<String, String> frozen(Map<String, String> keys) {
    return keys.isEmpty() ? Map.of() : Collections.unmodifiableMap(keys);
  }
}
