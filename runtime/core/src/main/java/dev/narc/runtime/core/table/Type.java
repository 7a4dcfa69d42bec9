package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.text.Caseless;
import java.util.List;

/** What a piece of code yields. The first four are the types of the language's values. */
public enum Type {
  NUMBER,
  BOOL,
  TEXT,
  ACTOR,
  /** A place or the world. */
  PLACE,
  /** Part of a line. */
  SPEECH,
  ACTION;

  /** Reads one of the types of values. */
  public static Type readValueType(Decoder in) {
    return ofValues(in.index(Integer.MAX_VALUE));
  }

  /** Returns the type of values that has that number in files. */
  static Type ofValues(int code) {
    List<Type> types = List.of(NUMBER, BOOL, TEXT, ACTOR);
    BadFile.require(code < types.size(), "type");
    return types.get(code);
  }

  public boolean isValue() {
    return compareTo(ACTOR) <= 0;
  }

  /** Whether values of the type are stored as numbers, and not as references. */
  public boolean isNumeric() {
    return this == NUMBER || this == BOOL;
  }

  /** Returns the word for the type in source. */
  public String keyword() {
    return Caseless.fold(name());
  }

  /** Ends a sentence about something of this type that the game used as another. */
  public String mismatch(Type used) {
    return "has the type " + keyword() + ", but the game used it as " + used.keyword();
  }
}
