package dev.narc.runtime;

import dev.narc.runtime.speech.Utterance;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Marks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Something said. A line is immutable, and may be kept. */
public final class Line {
  /** One written line that went into what was said, by which to find its recording. */
  public static final class Part {
    private final String id;
    private final List<Integer> alternatives;

    private Part(String id, List<Integer> alternatives) {
      this.id = id;
      this.alternatives = List.copyOf(alternatives);
    }

    public String id() {
      return id;
    }

    /** Returns the arm taken in each <code>{~…}</code> that was reached, counted from 0. */
    public List<Integer> alternatives() {
      return alternatives;
    }
  }

  private final String text;
  private final List<Part> parts;
  private final Map<String, String> metadata;
  private final long millis;

  Line(Layout layout, Utterance said) {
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
      if (part.line() >= 0 && !said.isOnlyCall(i)) {
        written.add(new Part(layout.lineId(part.branch(), part.line()), alternatives.get(i)));
      }
    }
    this.text = said.text();
    this.parts = List.copyOf(written);
    this.metadata = keys.isEmpty() ? Map.of() : Collections.unmodifiableMap(keys);
    this.millis = lasts >= 0 ? lasts : 1000 + 50L * text.codePointCount(0, text.length());
  }

  /** Returns the id, which names the line's recording and is safe in a file name. */
  public String id() {
    return parts.get(0).id();
  }

  public String text() {
    return text;
  }

  /** Returns the line's <code>{&#64;meta}</code> marks. Their keys are in lower case. */
  public Map<String, String> metadata() {
    return metadata;
  }

  /** Returns the line's <code>{&#64;lasts}</code>, or else a second and 50 ms a code point. */
  public long millis() {
    return millis;
  }

  /** Returns this line, and then those that it called in the order of the text. */
  public List<Part> parts() {
    return parts;
  }

  @Override
  public String toString() {
    return text;
  }
}
