package dev.narc.formats.translation;

import dev.narc.compiler.catalogue.Entry;
import dev.narc.compiler.translation.Message;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a translator is told about a line, beside its text and its place in the source. */
enum Fact {
  SPEAKER("speaker"),
  LISTENER("listener"),
  WHEN("when"),
  BEFORE("line before"),
  AFTER("line after"),
  NOTE("writer's note");

  final String title;

  Fact(String title) {
    this.title = title;
  }

  /** Returns those that a message has, each after its title. */
  static List<String> allOf(Message message) {
    return Stream.of(values())
        .filter(fact -> !fact.of(message).isEmpty())
        .map(fact -> fact.title + ": " + fact.of(message))
        .toList();
  }

  /** Whether a line is one that {@link #allOf} gave for it. */
  boolean starts(String line) {
    return line.startsWith(title + ":");
  }

  String of(Message message) {
    Entry entry = message.entry();
    if (entry == null) {
      return this == WHEN ? "wherever this character's name is shown" : "";
    }
    return switch (this) {
      case SPEAKER -> described(entry.speaker());
      case LISTENER -> described(entry.listener());
      case WHEN -> entry.when();
      case BEFORE -> said(entry.before(), entry);
      case AFTER -> said(entry.after(), entry);
      case NOTE -> entry.line().note();
    };
  }

  private static String described(Entry.Part part) {
    return Set.of("me", "you").contains(part.name()) ? "anyone (" + part.name() + ")" : part.name();
  }

  /** The lines of a pool are no conversation, and must not be taken for one. */
  private static String said(Entry.@Nullable Neighbour neighbour, Entry entry) {
    if (neighbour == null) {
      return "";
    }
    return (entry.passage().isScript() ? neighbour.speaker().name() + ": " : "(instead) ")
        + neighbour.line().typed();
  }
}
