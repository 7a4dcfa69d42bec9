package dev.narc.js;

import dev.narc.runtime.Line;
import org.teavm.jso.JSExport;

/** The parts of a line. */
public final class Lines {
  private Lines() {}

  @JSExport
  public static String id(Line line) {
    return line.id();
  }

  @JSExport
  public static String text(Line line) {
    return line.text();
  }

  @JSExport
  public static double millis(Line line) {
    return (double) line.millis();
  }

  @JSExport
  public static JsArray metadata(Line line) {
    return JsArray.entriesOf(line.metadata());
  }

  @JSExport
  public static JsArray parts(Line line) {
    return JsArray.of(line.parts(), (items, part) -> items.push(part));
  }

  @JSExport
  public static String partId(Line.Part part) {
    return part.id();
  }

  @JSExport
  public static JsArray alternatives(Line.Part part) {
    return JsArray.of(part.alternatives(), (items, arm) -> items.push(arm.doubleValue()));
  }

  @JSExport
  public static JsArray spans(Line line) {
    return JsArray.of(line.spans(), (items, span) -> items.push(span));
  }
}
