package dev.narc.js;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Network;
import dev.narc.runtime.Place;
import dev.narc.runtime.Relation;
import dev.narc.runtime.Tag;
import dev.narc.runtime.core.choose.SpokenPart;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** What only an actor has. */
public final class Actors {
  private Actors() {}

  @JSExport
  public static String displayName(Actor actor) {
    return actor.displayName();
  }

  @JSExport
  public static void setDisplayName(Actor actor, String name) {
    actor.setDisplayName(name);
  }

  @JSExport
  public static void putIn(Actor actor, @Nullable Place place) {
    actor.putIn(place);
  }

  @JSExport
  public static void moveTo(Actor actor, double x, double y) {
    actor.moveTo(x, y);
  }

  @JSExport
  public static void moveToWithHeight(Actor actor, double x, double y, double height) {
    actor.moveTo(x, y, height);
  }

  @JSExport
  public static void setListener(Actor actor, boolean listener) {
    actor.setListener(listener);
  }

  @JSExport
  public static void setBusy(Actor actor, boolean busy) {
    actor.setBusy(busy);
  }

  @JSExport
  public static void setMuted(Actor actor, boolean muted) {
    actor.setMuted(muted);
  }

  @JSExport
  public static void setFeeling(Actor actor, Network network, Actor other, double value) {
    actor.set(network, other, value);
  }

  @JSExport
  public static double getFeeling(Actor actor, Network network, Actor other) {
    return actor.getNumber(network, other);
  }

  @JSExport
  public static void relate(Actor actor, Relation relation, Actor other) {
    actor.tag(relation, other);
  }

  @JSExport
  public static void unrelate(Actor actor, Relation relation, Actor other) {
    actor.untag(relation, other);
  }

  @JSExport
  public static boolean isRelated(Actor actor, Relation relation, Actor other) {
    return actor.has(relation, other);
  }

  @JSExport
  public static void setOpinion(Actor actor, Tag tag, int opinion) {
    actor.setOpinion(tag, opinion);
  }

  @JSExport
  public static void remove(Actor actor) {
    actor.remove();
  }

  /**
   * A line is plain data in JavaScript, so it comes back in pieces.
   *
   * @param arms for each part, how many arms it took and then those
   */
  @JSExport
  public static JsArray audioFiles(Actor speaker, String[] ids, int[] arms) {
    List<SpokenPart> parts = new ArrayList<>();
    int at = 0;
    for (String id : ids) {
      List<Integer> taken = new ArrayList<>();
      for (int left = arms[at++]; left > 0; left--) {
        taken.add(arms[at++]);
      }
      parts.add(new SpokenPart(id, taken));
    }
    return JsArray.of(Inspector.audioFiles(speaker, parts), (items, name) -> items.push(name));
  }
}
