package dev.narc.js;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Concept;
import dev.narc.runtime.Peek;
import dev.narc.runtime.Signal;
import dev.narc.runtime.World;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** Asks what a concept or a signal would give, and reads the answer. */
public final class Peeks {
  private Peeks() {}

  @JSExport
  public static @Nullable Peek atConcept(
      World world, Actor speaker, Concept concept, @Nullable Actor listener) {
    return world.peek(speaker, concept, listener);
  }

  @JSExport
  public static @Nullable Peek atSignal(Signal signal, Actor actor, @Nullable Actor target) {
    return signal.peek(actor, target);
  }

  @JSExport
  public static String id(Peek peek) {
    return peek.id();
  }

  @JSExport
  public static boolean isNew(Peek peek) {
    return peek.isNew();
  }

  @JSExport
  public static boolean isMenu(Peek peek) {
    return peek.isMenu();
  }
}
