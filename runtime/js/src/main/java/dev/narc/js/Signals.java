package dev.narc.js;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Exchange;
import dev.narc.runtime.Signal;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** Raises signals and starts exchanges. */
public final class Signals {
  private Signals() {}

  @JSExport
  public static Signal withNumber(Signal signal, String parameter, double value) {
    return signal.with(parameter, value);
  }

  @JSExport
  public static Signal withBool(Signal signal, String parameter, boolean value) {
    return signal.with(parameter, value);
  }

  @JSExport
  public static Signal withText(Signal signal, String parameter, String value) {
    return signal.with(parameter, value);
  }

  @JSExport
  public static Signal withActor(Signal signal, String parameter, @Nullable Actor value) {
    return signal.with(parameter, value);
  }

  @JSExport
  public static void raise(Signal signal, Actor actor, @Nullable Actor target) {
    signal.raiseOn(actor, target);
  }

  @JSExport
  public static boolean start(
      Exchange exchange, Actor initiator, Actor target, @Nullable Actor about) {
    return (about == null ? exchange : exchange.about(about)).start(initiator, target);
  }
}
