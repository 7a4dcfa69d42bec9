package dev.narc.js;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Holder;
import dev.narc.runtime.Tag;
import dev.narc.runtime.Variable;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** The tags and values of the world, an actor or a place. */
public final class Holders {
  private Holders() {}

  @JSExport
  public static String nameOf(Holder holder) {
    return holder.toString();
  }

  @JSExport
  public static void tag(Holder holder, Tag tag) {
    holder.tag(tag);
  }

  @JSExport
  public static void tagFor(Holder holder, Tag tag, long millis) {
    holder.tag(tag, millis);
  }

  @JSExport
  public static void untag(Holder holder, Tag tag) {
    holder.untag(tag);
  }

  @JSExport
  public static boolean hasTag(Holder holder, Tag tag) {
    return holder.has(tag);
  }

  @JSExport
  public static void setNumber(Holder holder, Variable variable, double value) {
    holder.set(variable, value);
  }

  @JSExport
  public static void setBool(Holder holder, Variable variable, boolean value) {
    holder.set(variable, value);
  }

  @JSExport
  public static void setText(Holder holder, Variable variable, String value) {
    holder.set(variable, value);
  }

  @JSExport
  public static void setActor(Holder holder, Variable variable, @Nullable Actor value) {
    holder.set(variable, value);
  }

  @JSExport
  public static void unset(Holder holder, Variable variable) {
    holder.unset(variable);
  }

  @JSExport
  public static boolean isSet(Holder holder, Variable variable) {
    return holder.has(variable);
  }

  @JSExport
  public static double getNumber(Holder holder, Variable variable) {
    return holder.getNumber(variable);
  }

  @JSExport
  public static boolean getBool(Holder holder, Variable variable) {
    return holder.getBool(variable);
  }

  @JSExport
  public static String getText(Holder holder, Variable variable) {
    return holder.getText(variable);
  }

  @JSExport
  public static @Nullable Actor getActor(Holder holder, Variable variable) {
    return holder.getActor(variable);
  }
}
