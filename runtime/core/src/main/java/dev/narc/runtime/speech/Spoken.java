package dev.narc.runtime.speech;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Marks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A finished line. It refers to nothing in the tables, so it outlives them.
 *
 * @param parts the written lines that went into it, of which there is at least one
 * @param phrases what its text is made of, with spaces between
 */
public record Spoken(
    String text,
    List<Part> parts,
    Map<String, String> metadata,
    long millis,
    List<Phrase> phrases) {
  /** A written line's id, and the arm that it took in each set of alternatives. */
  public record Part(String id, List<Integer> alternatives) {}

  /** Copies an utterance that has words, or at least a line. */
  public static Spoken of(Layout layout, Utterance said) {
    List<List<Integer>> alternatives = said.alternatives();
    List<Part> written = new ArrayList<>();
    Map<String, String> keys = new LinkedHashMap<>();
    long lasts = -1;
    for (int i = 0; i < said.size(); i++) {
      Utterance.Part part = said.part(i);
      if (part.line() >= 0 && written.isEmpty()) {
        // A line that is only a call comes first, so its own marks win over those it takes.
        Marks marks = layout.lines().marks(part.line());
        marks.metadata().forEach(meta -> keys.putIfAbsent(meta.key(), meta.value()));
        lasts = lasts < 0 ? marks.lasts() : lasts;
      }
      if (part.line() >= 0 && !(said.isOnlyCall(i) && said.hasWords())) {
        String id = layout.lineId(part.branch(), part.line());
        written.add(new Part(id, List.copyOf(alternatives.get(i))));
      }
    }
    Phrase phrase = said.phrase();
    return timed(said.text(), written, keys, lasts, phrase == null ? List.of() : List.of(phrase));
  }

  /** Joins lines by spaces, of which there is at least one. It lasts so long, unless that is -1. */
  public static Spoken joined(List<Spoken> lines, long lasts) {
    List<String> texts = new ArrayList<>();
    List<Phrase> phrases = new ArrayList<>();
    List<Part> parts = new ArrayList<>();
    Map<String, String> keys = new LinkedHashMap<>();
    for (Spoken line : lines) {
      texts.add(line.text);
      parts.addAll(line.parts);
      phrases.addAll(line.phrases);
      line.metadata.forEach(keys::putIfAbsent);
    }
    return timed(String.join(" ", texts), parts, keys, lasts, phrases);
  }

  private static Spoken timed(
      String text, List<Part> parts, Map<String, String> keys, long lasts, List<Phrase> phrases) {
    long millis = lasts >= 0 ? lasts : 1000 + 50L * text.codePointCount(0, text.length());
    return new Spoken(text, List.copyOf(parts), frozen(keys), millis, phrases);
  }

  public void save(Encoder out) {
    out.string(text).natural(parts.size() - 1);
    for (Part part : parts) {
      out.string(part.id).naturals(part.alternatives);
    }
    out.natural(metadata.size());
    metadata.forEach((key, value) -> out.string(key).string(value));
    out.natural(millis).list(phrases, Phrase::save);
  }

  public static Spoken restore(Decoder in) {
    String text = in.string();
    List<Part> parts = new ArrayList<>();
    for (int left = in.count(); left >= 0; left--) {
      parts.add(new Part(in.string(), List.copyOf(in.indices(Integer.MAX_VALUE))));
    }
    Map<String, String> keys = new LinkedHashMap<>();
    for (int left = in.count(); left > 0; left--) {
      keys.put(in.string(), in.string());
    }
    return new Spoken(
        text,
        List.copyOf(parts),
        frozen(keys),
        in.natural(Clock.END),
        in.list(each -> Phrase.restore(each, 0)));
  }

  private static Map<String, String> frozen(Map<String, String> keys) {
    return keys.isEmpty() ? Map.of() : Collections.unmodifiableMap(keys);
  }
}
