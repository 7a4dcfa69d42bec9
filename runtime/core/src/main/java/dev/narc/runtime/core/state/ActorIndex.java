package dev.narc.runtime.core.state;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds actors by place and by position, in a time that does not depend on those elsewhere. */
public final class ActorIndex {

  /** Where an actor is filed. */
  static final class Entry extends SpatialGrid.Node<Entry> {
    private final Entity actor;
    private @Nullable Occupants among;

    private Entry(Entity actor) {
      this.actor = actor;
    }
  }

  /** Those who are directly in one place, or in none. */
  private static final class Occupants {
    final Set<Entity> positioned = new LinkedHashSet<>();
    final Set<Entity> unpositioned = new LinkedHashSet<>();
  }

  private final Collection<Entity> actors;
  private final WorkMeter work;
  private final Map<Entity, Occupants> byPlace = new HashMap<>();
  private final Occupants inNoPlace = new Occupants();

  /** It is made only at need, since keeping it costs something at each move. */
  private @Nullable SpatialGrid<Entry> grid;

  ActorIndex(Collection<Entity> actors, WorkMeter work) {
    this.actors = actors;
    this.work = work;
  }

  /** Files positions from now on, in cells that suit searches of a radius. */
  public void watchPositions(double radius) {
    grid(radius);
  }

  private SpatialGrid<Entry> grid(double radius) {
    if (grid == null) {
      grid = new SpatialGrid<>(radius);
      actors.forEach(this::filePosition);
    }
    return grid;
  }

  /**
   * Returns the actors who are directly in a place, or with null in none, earliest created first.
   */
  public List<Entity> in(@Nullable Entity place) {
    List<Entity> found = new ArrayList<>(occupantsOf(place).unpositioned);
    found.addAll(occupantsOf(place).positioned);
    work.add(found.size());
    found.sort(Entity.BY_AGE);
    return found;
  }

  /**
   * Returns the others who are near enough to hear an actor, earliest created first. Two who have
   * positions must be within a distance, and any other two directly in the same place.
   */
  public List<Entity> inEarshot(Entity origin, double hearing) {
    Occupants neighbours = occupantsOf(origin.place());
    List<Entity> found = new ArrayList<>(neighbours.unpositioned);
    if (origin.hasPosition()) {
      grid(hearing)
          .near(
              origin.x(),
              origin.y(),
              hearing,
              near -> {
                work.charge(1);
                if (near.actor.distanceTo(origin) <= hearing) {
                  found.add(near.actor);
                }
              });
    } else {
      found.addAll(neighbours.positioned);
    }
    found.remove(origin);
    found.sort(Entity.BY_AGE);
    return found;
  }

  /** Files an actor who is new, has gone into another place, or has its first position. */
  void file(Entity actor) {
    if (actor.indexEntry == null) {
      actor.indexEntry = new Entry(actor);
    }
    leave(actor.indexEntry);
    Occupants among = occupantsOf(actor.place());
    (actor.hasPosition() ? among.positioned : among.unpositioned).add(actor);
    actor.indexEntry.among = among;
    filePosition(actor);
  }

  /** Notes a move of an actor who has been filed. */
  void filePosition(Entity actor) {
    if (grid != null && actor.indexEntry != null && actor.hasPosition()) {
      grid.put(actor.indexEntry, actor.x(), actor.y());
    }
  }

  /** Lets go of an actor who has just been removed, or files anew those in such a place. */
  void remove(Entity entity) {
    Entry entry = entity.indexEntry;
    if (entry == null) {
      in(entity).forEach(this::file);
      byPlace.remove(entity);
      return;
    }
    leave(entry);
    if (grid != null) {
      grid.remove(entry);
    }
  }

  private static void leave(Entry entry) {
    if (entry.among != null) {
      entry.among.positioned.remove(entry.actor);
      entry.among.unpositioned.remove(entry.actor);
      entry.among = null;
    }
  }

  private Occupants occupantsOf(@Nullable Entity place) {
    return place == null ? inNoPlace : byPlace.computeIfAbsent(place, unused -> new Occupants());
  }
}
