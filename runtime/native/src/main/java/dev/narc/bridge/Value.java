package dev.narc.bridge;

import dev.narc.runtime.Actor;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.Address;
import org.teavm.interop.Structure;

/** A {@code narc_value}, field for field. It lies in the game's memory. */
final class Value extends Structure {
  static final int NUMBER = 1;
  static final int BOOL = 2;
  static final int TEXT = 3;
  static final int ACTOR = 4;

  int type;
  int flag;
  double number;
  long actor;

  @SuppressWarnings("NullAway.Init") // C makes every value.
  Address text;

  static IllegalArgumentException unknownType() {
    return new IllegalArgumentException("there is no such type");
  }

  static boolean bool(Value value) {
    return value.flag != 0;
  }

  static String text(Value value) {
    return Inputs.text(value.text);
  }

  static @Nullable Actor actor(Value value) {
    return Handles.actorOrNobody(value.actor);
  }
}
