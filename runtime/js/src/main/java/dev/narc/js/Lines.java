package dev.narc.js;

import dev.narc.runtime.Line;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;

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
  public static JSArray<Object> metadata(Line line) {
    return Lists.toArray(
        line.metadata().entrySet(),
        mark -> JSArray.of(JSString.valueOf(mark.getKey()), JSString.valueOf(mark.getValue())));
  }

  @JSExport
  public static JSArray<Object> parts(Line line) {
    return Lists.toArray(line.parts());
  }

  @JSExport
  public static String partId(Line.Part part) {
    return part.id();
  }

  @JSExport
  public static JSArray<Object> alternatives(Line.Part part) {
    return Lists.toArray(part.alternatives(), arm -> JSNumber.valueOf(arm.intValue()));
  }
}
