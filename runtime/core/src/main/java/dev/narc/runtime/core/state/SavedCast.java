package dev.narc.runtime.core.state;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Declarations.Resident;
import dev.narc.runtime.core.table.Renames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The section of a save that says who and what exists, and where.
 *
 * <p>What the game has not changed about a declared actor or place follows its declaration, so that
 * an edit to that takes effect in an old save.
 */
public record SavedCast(Declarations names, Cast cast) {
  public void write(SaveWriter save) {
    Encoder out = save.open(SaveSection.CAST);
    List<String> removed = new ArrayList<>(cast.removedAbsentPlaces);
    for (Resident declared : names.places()) {
      Entity place = cast.place(declared.name());
      if (place == null || place.declaration == null) {
        removed.add(declared.name());
      }
    }
    out.list(removed, (name, o) -> o.string(name));
    List<Entity> places = new ArrayList<>(cast.places().values());
    List<Entity> actors = new ArrayList<>(cast.actors().values());
    out.list(places, SavedCast::writeName).list(actors, SavedCast::writeName);
    actors.forEach(save::addActor);
    Map<Entity, Integer> numbers = new HashMap<>();
    noteOwners(save, StateOwner.Kind.PLACE, places);
    noteOwners(save, StateOwner.Kind.ACTOR, actors);
    places.forEach(place -> numbers.put(place, numbers.size()));
    for (Entity entity : residents(places, actors)) {
      out.optional(numbers.getOrDefault(entity.place(), -1));
      out.flag(entity.place() != entity.firstPlace).flag(entity.isMuted());
      out.flag(entity.hasPosition());
      if (entity.hasPosition()) {
        save.position(entity.position());
      }
    }
  }

  private static void noteOwners(SaveWriter save, StateOwner.Kind kind, List<Entity> entities) {
    for (Entity entity : entities) {
      if (entity.declaration != null) {
        save.noteOwner(kind, entity.name());
      }
    }
  }

  private static void writeName(Entity entity, Encoder out) {
    out.string(entity.name()).string(entity.displayName()).flag(entity.renamed);
  }

  /** Returns the places and then the actors, in the order of the save. */
  public List<Entity> read(SaveReader save) {
    Decoder in = save.open(SaveSection.CAST);
    for (String saved : in.list(Decoder::string)) {
      String name = save.current(Renames.Kind.PLACE, saved);
      Entity place = cast.place(name);
      if (place != null) {
        cast.remove(place);
      } else {
        cast.removedAbsentPlaces.add(name);
      }
    }
    List<Entity> places = readNames(save, Renames.Kind.PLACE);
    List<Entity> actors = readNames(save, Renames.Kind.ACTOR);
    actors.forEach(save::addActor);

    List<Entity> residents = residents(places, actors);
    Map<Entity, @Nullable Entity> moves = new LinkedHashMap<>();
    Set<Entity> placed = new HashSet<>();
    for (Entity saved : residents) {
      // Of two that are now one, the declared one comes first, and is where the game last had it.
      Entity entity = placed.add(saved) ? saved : Entity.departed(saved.name(), "");
      int place = in.optional(places.size());
      boolean moved = in.flag();
      if (entity.declaration == null) {
        // Should a declaration of it come back, only a move by the game overrules that.
        entity.firstPlace =
            moved ? (place < 0 ? cast.world() : null) : place < 0 ? null : places.get(place);
      }
      if (moved || entity.declaration == null) {
        // Taking all out first keeps a place from passing through itself on the way.
        entity.putIn(null);
        moves.put(entity, place < 0 ? null : places.get(place));
      }
      entity.setMuted(in.flag());
      if (in.flag()) {
        Position at = save.position();
        entity.moveTo(at.x(), at.y(), at.height());
      }
    }
    moves.forEach(
        (entity, place) -> {
          if (!entity.putIn(place)) {
            save.lose("the place `" + entity.name() + "` would be inside itself, so it is in none");
          }
        });
    cast.actors().values().forEach(cast.index()::file);
    return residents;
  }

  private record Name(String key, String displayName, boolean renamed) {}

  /** If a release went out without its {@code was}, two of the save are now one. */
  private List<Entity> readNames(SaveReader save, Renames.Kind kind) {
    List<Entity> entities = new ArrayList<>();
    for (Name name : save.in().list(in -> new Name(in.string(), in.string(), in.flag()))) {
      String key = save.current(kind, name.key);
      Entity entity = kind == Renames.Kind.ACTOR ? cast.createActor(key) : cast.createPlace(key);
      if (name.renamed) {
        entity.setDisplayName(name.displayName);
      } else if (entity.declaration == null) {
        entity.startAs(name.displayName);
      }
      if (entity.declaration == null) {
        save.lacks(kind == Renames.Kind.ACTOR ? StateOwner.Kind.ACTOR : StateOwner.Kind.PLACE, key);
      }
      entities.add(entity);
    }
    return entities;
  }

  /** Returns the places and then the actors, in the order in which they are saved. */
  public List<Entity> residents() {
    return residents(
        new ArrayList<>(cast.places().values()), new ArrayList<>(cast.actors().values()));
  }

  private static List<Entity> residents(List<Entity> places, List<Entity> actors) {
    List<Entity> all = new ArrayList<>(places);
    all.addAll(actors);
    return all;
  }
}
