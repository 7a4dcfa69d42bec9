package dev.narc.runtime;

import dev.narc.runtime.assembly.AddOns;
import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.choose.SpokenPart;
import dev.narc.runtime.core.text.Markers;
import dev.narc.runtime.words.RichTextWriter;
import dev.narc.runtime.words.StyledRange;
import dev.narc.runtime.words.StyledText;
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
    private final SpokenPart part;

    private Part(SpokenPart part) {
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

  final SpokenLine spoken;
  private final Tables tables;

  private final String text;
  private final List<Span> spans;

  /** Whether anyone could have said it to anyone, if it is a plain line. */
  final boolean impersonal;

  Line(World world, SpokenLine spoken, String speaker) {
    this.tables = world.tables;
    String translated =
        world.translator == null
            ? null
            : world.translator.text(spoken, speaker, world.state.cast());
    String marked = translated == null ? spoken.marked() : translated;
    if (AddOns.areIncluded() && Markers.areIn(marked)) {
      StyledText styled = StyledText.of(marked);
      List<Span> all = new ArrayList<>();
      for (StyledRange range : styled.spans()) {
        all.add(new Span(range));
      }
      this.text = styled.text();
      this.spans = List.copyOf(all);
    } else {
      this.text = translated == null ? spoken.text() : translated;
      this.spans = List.of();
    }
    this.spoken = spoken;
    this.impersonal = world.translator == null || world.translator.isImpersonal(spoken);
  }

  /** Returns the id, which names the line's recording and is safe in a file name. */
  public String id() {
    return spoken.parts().get(0).id();
  }

  /** Returns the words alone, without any style. */
  public String text() {
    return text;
  }

  /** Returns its styles, in the order in which they open. */
  public List<Span> spans() {
    return spans;
  }

  /**
   * Returns its text as rich text, with all the words escaped. The styles {@code i} and {@code b}
   * need no entry, and any other without one is left out.
   *
   * @param tags by the style's name in lower case, a pattern in which <code>{}</code> is the text,
   *     and <code>{1}</code> to <code>{9}</code> are the arguments
   */
  public String render(Markup markup, Map<String, String> tags) {
    if (!AddOns.areIncluded()) {
      throw AddOns.leftOut("`words`");
    }
    List<StyledRange> ranges = new ArrayList<>();
    for (Span span : spans) {
      ranges.add(span.range);
    }
    RichTextWriter.Target target =
        switch (markup) {
          case HTML -> RichTextWriter.Target.HTML;
          case BBCODE -> RichTextWriter.Target.BBCODE;
          case TEXT_MESH_PRO -> RichTextWriter.Target.TEXT_MESH_PRO;
        };
    return RichTextWriter.write(new StyledText(text, ranges), target, tags);
  }

  /** Returns the line's <code>{&#64;meta}</code> marks. Their keys are in lower case. */
  public Map<String, String> metadata() {
    return spoken.metadata();
  }

  /**
   * Returns the line's <code>{&#64;lasts}</code>, or else a second and 50 ms a code point of the
   * source's text, and its pauses.
   */
  public long millis() {
    return spoken.millis();
  }

  /** Returns where it was written, as {@link Tables#sourceOf} does. */
  public String source() {
    return tables.sourceOf(id());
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
