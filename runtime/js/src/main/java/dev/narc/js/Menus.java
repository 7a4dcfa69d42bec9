package dev.narc.js;

import dev.narc.runtime.Event;
import dev.narc.runtime.Line;
import dev.narc.runtime.Reply;
import dev.narc.runtime.World;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** The parts of a menu and of its replies, and the ways to answer one. */
public final class Menus {
  private Menus() {}

  @JSExport
  public static boolean choose(World world, long ticket, int position) {
    return world.choose(ticket, position);
  }

  @JSExport
  public static void dismiss(World world, long ticket) {
    world.dismiss(ticket);
  }

  @JSExport
  public static JsArray replies(Event event) {
    return JsArray.of(event.replies(), (items, reply) -> items.push(reply));
  }

  @JSExport
  public static @Nullable Line lastLine(Event event) {
    return event.lastLine();
  }

  @JSExport
  public static double deadline(Event event) {
    return (double) event.deadline();
  }

  @JSExport
  public static String id(Reply reply) {
    return reply.id();
  }

  @JSExport
  public static String label(Reply reply) {
    return reply.label();
  }

  @JSExport
  public static Line labelLine(Reply reply) {
    return reply.labelLine();
  }

  @JSExport
  public static JsArray metadata(Reply reply) {
    return JsArray.entriesOf(reply.metadata());
  }

  @JSExport
  public static boolean isAvailable(Reply reply) {
    return reply.isAvailable();
  }

  @JSExport
  public static boolean wasChosen(Reply reply) {
    return reply.wasChosen();
  }
}
