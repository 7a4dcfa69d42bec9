package dev.narc.formats.translation;

import dev.narc.compiler.catalogue.SituatedLine;
import dev.narc.compiler.translation.TranslatableText;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a translator is told about a line, besides its text and its place in the source.
 */
enum ContextField {
  SPEAKER("speaker"),
  LISTENER("listener"),
  WHEN("when"),
  BEFORE("line before"),
  AFTER("line after"),
  NOTE("writer's note");

  final String title;

  ContextField(String title) {
    this.title = title;
  }

  /** Returns a line such as {@code speaker: mara} for each field that a message has. */
  static List<String> allOf(TranslatableText message) {
    return Stream.of(values())
        .filter(field -> !field.of(message).isEmpty())
        .map(field -> field.title + ": " + field.of(message))
        .toList();
  }

  /** Whether a line of a note is what {@link #allOf} writes for this field. */
  boolean starts(String line) {
    return line.startsWith(title + ":");
  }

  String of(TranslatableText message) {
    SituatedLine entry = message.entry();
    if (entry == null) {
      return this == WHEN ? message.when() : "";
    }
    return switch (this) {
      case SPEAKER -> described(entry.speaker());
      case LISTENER -> described(entry.listener());
      case WHEN -> message.when();
      case BEFORE -> before(entry);
      case AFTER -> said(entry.after(), entry);
      case NOTE -> entry.written().note();
    };
  }

  private static String before(SituatedLine entry) {
    return entry.flatBranch().isScript() || entry.before().isEmpty()
        ? String.join(" (or) ", entry.cues())
        : said(entry.before().get(0), entry);
  }

  private static String described(SituatedLine.Participant part) {
    return Set.of("me", "you").contains(part.name()) ? "anyone (" + part.name() + ")" : part.name();
  }

  /**
   * Describes the line before or after. In a pool it is marked "(instead)", so that a translator
   * does not take the pool for a conversation.
   */
  private static String said(SituatedLine.@Nullable Neighbour neighbour, SituatedLine entry) {
    if (neighbour == null) {
      return "";
    }
    return entry.flatBranch().isScript() ? neighbour.said() : "(instead) " + neighbour.words();
  }
}
