package dev.narc.bridge;

import dev.narc.runtime.Holder;
import dev.narc.runtime.Tag;
import dev.narc.runtime.Variable;
import org.teavm.interop.Export;

/** Tags and variables. */
final class FactCalls {
  private FactCalls() {}

  @Export(name = "java_add_tag")
  static void addTag(long holder, long tag) {
    Handles.holder(holder).tag(tag(tag));
  }

  @Export(name = "java_add_tag_for")
  static void addTagFor(long holder, long tag, long millis) {
    Handles.holder(holder).tag(tag(tag), millis);
  }

  @Export(name = "java_remove_tag")
  static void removeTag(long holder, long tag) {
    Handles.holder(holder).untag(tag(tag));
  }

  @Export(name = "java_has_tag")
  static boolean hasTag(long holder, long tag) {
    return Handles.holder(holder).has(tag(tag));
  }

  @Export(name = "java_set_opinion")
  static void setOpinion(long actor, long tag, int opinion) {
    Handles.actor(actor).setOpinion(tag(tag), opinion);
  }

  @Export(name = "java_set")
  static void set(long holderHandle, long variableHandle, Value value) {
    Holder holder = Handles.holder(holderHandle);
    Variable variable = variable(variableHandle);
    switch (value.type) {
      case Value.NUMBER -> holder.set(variable, value.number);
      case Value.BOOL -> holder.set(variable, Value.bool(value));
      case Value.TEXT -> holder.set(variable, Value.text(value));
      case Value.ACTOR -> holder.set(variable, Value.actor(value));
      default -> throw Value.unknownType();
    }
  }

  /** Fills in a value that has its type. */
  @Export(name = "java_get")
  static void get(long holderHandle, long variableHandle, Value value) {
    Holder holder = Handles.holder(holderHandle);
    Variable variable = variable(variableHandle);
    switch (value.type) {
      case Value.NUMBER -> value.number = holder.getNumber(variable);
      case Value.BOOL -> value.flag = holder.getBool(variable) ? 1 : 0;
      case Value.TEXT -> value.text = Results.text(holder.getText(variable));
      case Value.ACTOR ->
          value.actor = Handles.session(holderHandle).handleOf(holder.getActor(variable));
      default -> throw Value.unknownType();
    }
  }

  @Export(name = "java_unset")
  static void unset(long holder, long variable) {
    Handles.holder(holder).unset(variable(variable));
  }

  @Export(name = "java_is_set")
  static boolean isSet(long holder, long variable) {
    return Handles.holder(holder).has(variable(variable));
  }

  private static Tag tag(long handle) {
    return Handles.get(handle, Tag.class, "a tag");
  }

  private static Variable variable(long handle) {
    return Handles.get(handle, Variable.class, "a variable");
  }
}
