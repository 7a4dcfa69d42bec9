package dev.narc.js;

import dev.narc.runtime.LoadException;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** Tells JavaScript which of Java's exceptions it has caught. */
public final class Failures {
  private Failures() {}

  /** Returns {@code ARGUMENT}, {@code STATE}, the reason for a refused file, or else nothing. */
  @JSExport
  public static String classify(JSObject error) {
    Throwable thrown = JSExceptions.getJavaException(error);
    if (thrown instanceof LoadException refusal) {
      return refusal.reason().name();
    } else if (thrown instanceof IllegalArgumentException) {
      return "ARGUMENT";
    }
    return thrown instanceof IllegalStateException ? "STATE" : "";
  }
}
