package dev.narc.runtime.state;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Declarations.Resident;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The section of a save that says who and what exists, and where.
 *
 * <p>What the game has not changed about a declared actor or place follows its declaration, so that
 * an edit to that takes effect in an old save.
 */
public record SavedCast(Declarations names, Cast cast) {
  public void write(SaveWriter save) {
    Encoder out = save.next();
    List<String> removed = new ArrayList<>();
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
    places.forEach(place -> numbers.put(place, numbers.size()));
    for (Entity entity : residents(places, actors)) {
      out.optional(numbers.getOrDefault(entity.place(), -1));
      out.flag(entity.place() != entity.firstPlace).flag(entity.isMuted());
      out.flag(entity.hasPosition());
      if (entity.hasPosition()) {
        out.number(entity.x()).number(entity.y());
      }
    }
  }

  private static void writeName(Entity entity, Encoder out) {
    out.string(entity.name()).string(entity.displayName()).flag(entity.renamed);
  }

  /** Returns the places and then the actors, in the order of the save. */
  public List<Entity> read(SaveReader save) {
    Decoder in = save.next();
    for (String name : in.list(Decoder::string)) {
      Entity place = cast.place(name);
      if (place != null) {
        cast.remove(place);
      }
    }
    List<Entity> places = in.list(i -> readName(cast.createPlace(i.string()), i));
    List<Entity> actors = in.list(i -> readName(cast.createActor(i.string()), i));
    actors.forEach(save::addActor);

    List<Entity> residents = residents(places, actors);
    Map<Entity, @Nullable Entity> moves = new LinkedHashMap<>();
    for (Entity entity : residents) {
      int place = in.optional(places.size());
      if (in.flag() || entity.declaration == null) {
        // Taking all out first keeps a place from passing through itself on the way.
        entity.putIn(null);
        moves.put(entity, place < 0 ? null : places.get(place));
      }
      entity.setMuted(in.flag());
      if (in.flag()) {
        entity.moveTo(in.finite(), in.finite());
      }
    }
    moves.forEach(
        (entity, place) -> {
          if (!entity.putIn(place)) {
            save.lose("the place `" + entity.name() + "` would be inside itself, so it is in none");
          }
        });
    return residents;
  }

  private static Entity readName(Entity entity, Decoder in) {
    String displayName = in.string();
    if (in.flag()) {
      entity.setDisplayName(displayName);
    } else if (entity.declaration == null) {
      entity.startAs(displayName);
    }
    return entity;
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
