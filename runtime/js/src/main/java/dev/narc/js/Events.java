package dev.narc.js;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Line;
import org.teavm.jso.JSExport;

/** The parts of an event. */
public final class Events {
  private Events() {}

  @JSExport
  public static String kind(Event event) {
    return event.kind().name();
  }

  @JSExport
  public static double time(Event event) {
    return (double) event.time();
  }

  @JSExport
  public static String message(Event event) {
    return event.message();
  }

  @JSExport
  public static Actor actor(Event event) {
    return event.actor();
  }

  @JSExport
  public static double ticket(Event event) {
    return (double) event.ticket();
  }

  @JSExport
  public static boolean isRepeat(Event event) {
    return event.isRepeat();
  }

  @JSExport
  public static Line line(Event event) {
    return event.line();
  }

  @JSExport
  public static String channel(Event event) {
    return event.channel();
  }

  @JSExport
  public static String action(Event event) {
    return event.action();
  }

  @JSExport
  public static boolean waits(Event event) {
    return event.waits();
  }

  @JSExport
  public static JsArray values(Event event) {
    return JsArray.valuesOf(event);
  }

  @JSExport
  public static double x(Event event) {
    return event.x();
  }

  @JSExport
  public static double y(Event event) {
    return event.y();
  }

  @JSExport
  public static boolean hasHeight(Event event) {
    return event.hasHeight();
  }

  @JSExport
  public static double height(Event event) {
    return event.height();
  }

  @JSExport
  public static String point(Event event) {
    return event.point();
  }

  @JSExport
  public static String slot(Event event) {
    return event.slot();
  }

  @JSExport
  public static String animation(Event event) {
    return event.animation();
  }

  @JSExport
  public static String topic(Event event) {
    return event.topic();
  }

  @JSExport
  public static String node(Event event) {
    return event.node();
  }

  @JSExport
  public static JsArray picks(Event event) {
    return JsArray.of(
        event.picks(),
        (picks, pick) -> picks.push(JsArray.of(pick, (lines, line) -> lines.push(line))));
  }
}
