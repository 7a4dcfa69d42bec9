package dev.narc.runtime;

import dev.narc.runtime.state.Entity;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A character. It always carries its own name as a tag. */
public final class Actor extends Holder {
  private final World world;

  Actor(World world, Entity entity) {
    super(world.state, entity);
    this.world = world;
  }

  @Override
  World world() {
    return world;
  }

  /** Returns the name as it is compared: in lower case. */
  public String name() {
    return toString();
  }

  /** Returns the name that lines show. Like the name, it can be read after a removal. */
  public String displayName() {
    return entity.displayName();
  }

  public void setDisplayName(String name) {
    changing().setDisplayName(Objects.requireNonNull(name));
  }

  /** Moves the actor into a place, or out of all with null. */
  public void putIn(@Nullable Place place) {
    changing().putIn(place == null ? null : place.entityIn(world));
  }

  /** Gives the actor a position on the ground, in metres. Both must be finite. */
  public void moveTo(double x, double y) {
    world.checkNotAnswering();
    world.stage.town().move(entityIn(world), World.coordinate(x), World.coordinate(y));
  }

  /** Says whether the game has the actor doing something else. One who is not goes to points. */
  public void setBusy(boolean busy) {
    world.stage.town().setBusy(changing(), busy);
  }

  /** Mutes the actor, as when dead or asleep, which cuts its line; or lets it speak again. */
  public void setMuted(boolean muted) {
    world.stage.director().setMuted(changing(), muted);
  }

  /**
   * Removes the actor, which must not be used again, and ends the scripts that need it. One that
   * the tables declare stays.
   */
  public void remove() {
    if (!world.stage.remove(changing())) {
      state.problems().reportOnce("the actor `" + this + "` is declared, so it stays");
    }
  }
}
