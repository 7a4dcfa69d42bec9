package dev.narc.runtime.core.state;

import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Declarations.Resident;
import dev.narc.runtime.core.text.Caseless;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The actors and places that exist, by case-folded name and in order of creation. */
public final class Cast {
  private final Map<String, Entity> actors = new LinkedHashMap<>();
  private final Map<String, Entity> places = new LinkedHashMap<>();

  /** The places that the game removed and that the tables lack, but once declared. */
  final List<String> removedAbsentPlaces = new ArrayList<>();

  private final Tags tags;
  private final VariableValues values;
  private final Clock clock;
  private final ChangeCounter changes;
  private final ActorIndex index;
  private final Entity world;
  private final Entity player;
  private long created;

  Cast(
      Declarations names,
      Tags tags,
      VariableValues values,
      Clock clock,
      ChangeCounter changes,
      WorkMeter work) {
    this.changes = changes;
    this.index = new ActorIndex(actors.values(), work);
    this.tags = tags;
    this.values = values;
    this.clock = clock;
    this.world = new Entity("", "world", values.count(false));
    this.player = createActor("player");
    List<Entity> declaredPlaces = new ArrayList<>();
    for (Resident place : names.places()) {
      declaredPlaces.add(applyDeclaration(createPlace(place.name()), place, declaredPlaces, tags));
    }
    for (Resident actor : names.actors()) {
      applyDeclaration(createActor(actor.name()), actor, declaredPlaces, tags);
    }

    values.resolve(actors);
    values.initialize(world, false);
    for (Entity actor : actors.values()) {
      values.initialize(actor, true);
      index.file(actor);
    }
  }

  private static Entity applyDeclaration(
      Entity entity, Resident declared, List<Entity> places, Tags tags) {
    entity.declaration = declared;
    entity.declaredTags = declared.tags();
    entity.startAs(declared.displayName());
    if (declared.place() >= 0) {
      entity.startIn(places.get(declared.place()));
    }
    for (int tag : declared.tags()) {
      tags.add(entity, tag);
    }
    return entity;
  }

  public Entity world() {
    return world;
  }

  public Entity player() {
    return player;
  }

  public Map<String, Entity> actors() {
    return Collections.unmodifiableMap(actors);
  }

  public Map<String, Entity> places() {
    return Collections.unmodifiableMap(places);
  }

  public ActorIndex index() {
    return index;
  }

  public @Nullable Entity actor(String foldedName) {
    return actors.get(foldedName);
  }

  public @Nullable Entity place(String foldedName) {
    return places.get(foldedName);
  }

  /** Returns the actor of that name, which is made if there is none. */
  public Entity createActor(String name) {
    Entity actor = actors.get(Caseless.fold(name));
    if (actor == null) {
      actor = create(actors, name, values.count(true));
      values.initialize(actor, true);
      index.file(actor);
    }
    return actor;
  }

  /** Returns the place of that name, which is made if there is none. */
  public Entity createPlace(String name) {
    Entity place = places.get(Caseless.fold(name));
    return place != null ? place : create(places, name, 0);
  }

  private Entity create(Map<String, Entity> among, String name, int variables) {
    Entity entity = new Entity(Caseless.fold(name), name, variables);
    among.put(entity.name(), entity);
    entity.serial = ++created;
    changes.record();
    entity.setOwnTag(tags.find(entity.name()));
    return entity;
  }

  /** Removes an actor or a place, and returns false for an actor that the tables declare. */
  public boolean remove(Entity entity) {
    boolean isActor = actors.get(entity.name()) == entity;
    if (entity == player || (isActor && entity.declaration != null)) {
      return false;
    }
    (isActor ? actors : places).remove(entity.name());
    entity.markRemoved();
    index.remove(entity);
    tags.forget(entity);
    entity.valueExpiries.cancelAll(clock);
    entity.ownHistory.forgetPairs();
    // Or a chain of actors who each name the one before would never be let go.
    Arrays.fill(entity.references, null);
    entity.absentValues = List.of();
    if (isActor) {
      changes.record();
    } else {
      changes.recordRelocation(null);
    }
    return true;
  }

  /**
   * Puts an actor or a place into a place, and returns false if that would put a place inside
   * itself.
   */
  public boolean putIn(Entity entity, @Nullable Entity place) {
    Entity before = entity.place();
    boolean done = entity.putIn(place);
    if (entity.place() != before) {
      if (entity.indexEntry != null) {
        index.file(entity);
      }
      changes.recordRelocation(entity);
    }
    return done;
  }

  public void move(Entity actor, double x, double y, double height) {
    double fromX = actor.x();
    double fromY = actor.y();
    double fromHeight = actor.height();
    actor.moveTo(x, y, height);
    if (Double.isNaN(fromX)) {
      index.file(actor);
    } else {
      index.filePosition(actor);
    }
    changes.recordMove(actor, fromX, fromY, fromHeight);
  }

  public void setMuted(Entity actor, boolean muted) {
    actor.setMuted(muted);
    changes.record();
  }

  public void setDisplayName(Entity actor, String name) {
    actor.setDisplayName(name);
    changes.record();
  }

  /** Whether an actor, a place or with no name the world carries a tag. Asking changes nothing. */
  public boolean carries(String holder, String tag) {
    Entity entity = holder.isEmpty() ? world : actors.getOrDefault(holder, places.get(holder));
    return holder.equals(tag) || (entity != null && tags.carries(entity, tag));
  }

  public boolean isTagInTables(String name) {
    return tags.isInTables(name);
  }

  /** Returns the number of a tag, by its case-folded name. A new name gets the next number. */
  public int tag(String name) {
    int tag = tags.find(name);
    if (tag < 0) {
      tag = tags.define(name);
      for (Entity bearer : new Entity[] {actors.get(name), places.get(name)}) {
        if (bearer != null) {
          bearer.setOwnTag(tag);
        }
      }
    }
    return tag;
  }

  /** Whether the actor, a place around it, or the world carries the tag. */
  public boolean isAround(@Nullable Entity actor, int tag) {
    for (Entity around = actor; around != null; around = around.place()) {
      if (around.carries(tag)) {
        return true;
      }
    }
    return world.carries(tag);
  }

  /** Whether any member, a place around them, or the world carries the tag. */
  public boolean isAround(SceneGroup group, int tag) {
    for (int i = 0; i < group.members().size(); i++) {
      if (group.members().get(i).carries(tag)) {
        return true;
      }
    }
    return isAround(group.place(), tag);
  }

  public void collectAround(SceneGroup group, TagSet set) {
    collectAround(group.place(), set);
    for (int i = 0; i < group.members().size(); i++) {
      group.members().get(i).addTagsTo(set);
    }
  }

  /** Fills a set with the tags for which {@link #isAround} holds. */
  public void collectAround(@Nullable Entity actor, TagSet set) {
    set.clear();
    world.addTagsTo(set);
    for (Entity around = actor; around != null; around = around.place()) {
      around.addTagsTo(set);
    }
  }
}
