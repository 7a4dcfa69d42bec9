package dev.narc.compiler;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.Event;
import dev.narc.runtime.Line;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Compiles source that a test holds in a string, as the file {@code hi.txt}. */
public final class Snippets {
  private Snippets() {}

  public static Compilation compile(String source) {
    return Compilation.of(List.of(SourceFile.of("hi.txt", source)), Set.of());
  }

  public static byte[] tables(String source) {
    Compilation compilation = compile(source);
    assertThat(compilation.diagnostics().stream().map(each -> each.message()).toList()).isEmpty();
    return compilation.tables(false).orElseThrow();
  }

  public static World world(String source) {
    return World.create(Tables.load(tables(source)), 0);
  }

  /** Returns what the player says for {@code hi}, or null. */
  public static String say(World world) {
    Line line = line(world);
    return line == null ? null : line.text();
  }

  public static Line line(World world) {
    return world.say(world.player(), world.concept("hi"));
  }

  public static List<String> problems(World world) {
    List<String> messages = new ArrayList<>();
    for (Event event; (event = world.poll()) != null; ) {
      assertThat(event.kind()).isEqualTo(Event.Kind.PROBLEM);
      messages.add(event.message());
    }
    return messages;
  }
}
