package dev.narc.cli.replay;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Holder;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Place;
import dev.narc.runtime.Tag;
import dev.narc.runtime.Variable;
import dev.narc.runtime.World;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.recording.Entry;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a recording's names stand for in a world, whose tables may have renamed them since.
 */
final class RecordedNames {
  private final World world;
  private final Inspector inspector;

  /** Whether the recording's names are those of other tables. */
  boolean areOld;

  RecordedNames(World world) {
    this.world = world;
    this.inspector = new Inspector(world);
  }

  String current(Renames.Kind kind, String name) {
    return areOld ? inspector.parts().layout().renames().current(kind, Caseless.fold(name)) : name;
  }

  /** Returns an actor, who is made if an edit has removed its declaration. */
  Actor actor(String name) {
    Actor known = existingActor(name);
    return known != null ? known : world.createActor(name);
  }

  @Nullable Actor existingActor(String name) {
    return inspector.actor(current(Renames.Kind.ACTOR, name));
  }

  @Nullable Actor actorOrNobody(String name) {
    return name.isEmpty() ? null : actor(name);
  }

  /** Returns a place. One that is made keeps the capitals of its name. */
  Place place(String name) {
    String current = current(Renames.Kind.PLACE, name);
    return world.createPlace(Caseless.same(current, name) ? name : current);
  }

  @Nullable Place placeOrNone(String name) {
    return name.isEmpty() ? null : place(name);
  }

  /** Returns the holder that an entry's first two names stand for. */
  Holder holder(Entry entry) {
    return switch (entry.name(0)) {
      case "actor" -> actor(entry.name(1));
      case "place" -> place(entry.name(1));
      default -> world;
    };
  }

  Tag tag(String name) {
    return world.tagNamed(current(Renames.Kind.TAG, name));
  }

  Variable variable(String name) {
    return world.variable(current(Renames.Kind.VARIABLE, name));
  }

  String event(String name) {
    return current(Renames.Kind.EVENT, name);
  }
}
