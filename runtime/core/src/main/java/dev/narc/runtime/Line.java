package dev.narc.runtime;

import dev.narc.runtime.core.choose.SpokenLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Something said, in the language of the moment when it was handed over. A line is immutable, and
 * may be kept.
 */
public final class Line {
  /** One written line that went into what was said, by which to find its recording. */
  public static final class Part {
    private final SpokenLine.Part part;

    private Part(SpokenLine.Part part) {
      this.part = part;
    }

    public String id() {
      return part.id();
    }

    /** Returns the arm taken in each <code>{~…}</code> that was reached, counted from 0. */
    public List<Integer> alternatives() {
      return part.alternatives();
    }
  }

  private final SpokenLine spoken;

  private final String text;

  /** Whether anyone could have said it to anyone, if it is a plain line. */
  final boolean impersonal;

  Line(World world, SpokenLine spoken, String speaker) {
    this.spoken = spoken;
    this.text =
        world.translator == null
            ? spoken.text()
            : world.translator.text(spoken, speaker, world.state.cast());
    this.impersonal = world.translator == null || world.translator.isImpersonal(spoken);
  }

  /** Returns the id, which names the line's recording and is safe in a file name. */
  public String id() {
    return spoken.parts().get(0).id();
  }

  public String text() {
    return text;
  }

  /** Returns the line's <code>{&#64;meta}</code> marks. Their keys are in lower case. */
  public Map<String, String> metadata() {
    return spoken.metadata();
  }

  /**
   * Returns the line's <code>{&#64;lasts}</code>, or else a second and 50 ms a code point of the
   * source's text.
   */
  public long millis() {
    return spoken.millis();
  }

  /** Returns this line, and then those that it called in the order of the text. */
  public List<Part> parts() {
    List<Part> parts = new ArrayList<>();
    spoken.parts().forEach(part -> parts.add(new Part(part)));
    return List.copyOf(parts);
  }

  @Override
  public String toString() {
    return text();
  }
}
