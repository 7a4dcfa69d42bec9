package dev.narc.formats.translation;

import dev.narc.compiler.catalogue.Entry;
import dev.narc.compiler.translation.Message;
import java.util.List;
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

  String of(Message message) {
    Entry entry = message.entry();
    if (entry == null) {
      return this == WHEN ? "wherever this character's name is shown" : "";
    }
    return switch (this) {
      case SPEAKER -> entry.speaker().name();
      case LISTENER -> entry.listener().name();
      case WHEN -> entry.when();
      case BEFORE -> said(entry.before());
      case AFTER -> said(entry.after());
      case NOTE -> entry.line().note();
    };
  }

  private static String said(Entry.@Nullable Neighbour neighbour) {
    return neighbour == null ? "" : neighbour.speaker().name() + ": " + neighbour.line().typed();
  }
}
