package dev.narc.runtime;

import dev.narc.runtime.assembly.AddOns;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.recording.EntryKind;
import dev.narc.runtime.recording.Recorder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What actors, places and the world have in common: they carry tags and hold values.
 *
 * <p>An actor holds the variables named {@code actor.…}, and the world all the others. Using a
 * variable on the wrong holder or as the wrong type is a problem of the content: a write does
 * nothing, and a read gives 0, false, empty text or null.
 */
public abstract sealed class Holder permits Actor, Place, World {
  static final int ACTOR = 0;
  static final int PLACE = 1;
  static final int WORLD = 2;

  /**
   * Which of those it is. Games write to actors and to the world by turns, and a test of the class
   * would be a jump that the processor guesses wrong.
   */
  private final int kind;

  /** Each subclass sets this, since a world cannot pass itself to the constructor. */
  @SuppressWarnings("NullAway.Init")
  World world;

  State state;
  Entity entity;

  Holder(int kind, State state, Entity entity) {
    this.kind = kind;
    this.state = state;
    this.entity = entity;
    entity.setWrapper(this);
  }

  /** Stands for the same one in a reloaded world from now on. */
  final void bind(State newState, Entity newEntity) {
    state = newState;
    entity = newEntity;
    entity.setWrapper(this);
  }

  /** Adds a tag, for as long as it is declared to last. */
  public final void tag(Tag tag) {
    Entity holder = changing();
    int number = tag.numberIn(world);

    if (AddOns.areIncluded() && world.recorder != null) {
      record(EntryKind.TAG).name(tag.key).end();
    }
    if (number >= 0) {
      state.tags().add(holder, number);
    } else {
      tagByName(holder, tag, Clock.FOREVER);
    }
  }

  /** Adds a tag by name. A {@link Tag} saves the look-up. */
  public final void tag(String tag) {
    tag(world.tagNamed(tag));
  }

  /** Adds a tag for so many milliseconds of game time. */
  public final void tag(Tag tag, long millis) {
    Entity holder = changing();
    int number = tag.numberIn(world);

    if (AddOns.areIncluded() && world.recorder != null) {
      record(EntryKind.TAG).name(tag.key).whole(World.duration(millis)).end();
    }
    if (number >= 0) {
      state.tags().add(holder, number, World.duration(millis));
    } else {
      tagByName(holder, tag, World.duration(millis));
    }
  }

  private void tagByName(Entity holder, Tag tag, long millis) {
    if (state.tags().hasRoom(holder, tag.key)) {
      state.tags().add(holder, tag.key, millis);
    } else {
      state
          .problems()
          .reportOnce(
              ("`" + this + "` has " + Limits.UNKNOWN_NAMES + " tags that the tables lack")
                  + ", which is the limit, so it was given no more");
    }
  }

  public final void untag(Tag tag) {
    Entity holder = changing();
    int number = tag.numberIn(world);

    if (AddOns.areIncluded() && world.recorder != null) {
      record(EntryKind.UNTAG).name(tag.key).end();
    }
    if (number >= 0) {
      state.tags().remove(holder, number);
    } else {
      state.tags().remove(holder, tag.key);
    }
  }

  public final void untag(String tag) {
    untag(world.tagNamed(tag));
  }

  /** Whether this holder itself carries the tag. */
  public final boolean has(Tag tag) {
    Entity holder = entityIn(world);
    int number = tag.numberIn(world);
    return number >= 0 ? holder.carries(number) : state.tags().carries(holder, tag.key);
  }

  /** Writes a number, which is clamped to the variable's range and must not be NaN. */
  public final void set(Variable variable, double value) {
    write(variable, Type.NUMBER, World.number(value));
  }

  public final void set(Variable variable, boolean value) {
    write(variable, Type.BOOL, value ? 1 : 0);
  }

  public final void set(Variable variable, String value) {
    write(variable, Type.TEXT, Objects.requireNonNull(value));
  }

  /** Writes an actor, or with null nobody, who counts as a missing role. */
  public final void set(Variable variable, @Nullable Actor value) {
    write(variable, Type.ACTOR, value == null ? null : value.entityIn(world));
  }

  /** Returns a variable to its declared value, as if it had never been written. */
  public final void unset(Variable variable) {
    Entity holder = changing();
    int number = resolve(variable, null);

    if (AddOns.areIncluded() && world.recorder != null) {
      record(EntryKind.UNSET).name(variable.toString()).end();
    }
    if (number >= 0) {
      state.values().unset(holder, number);
    }
  }

  /** Whether a variable has been written, and has not expired or been unset since. */
  public final boolean has(Variable variable) {
    int number = resolve(variable, null);
    return number >= 0 && state.values().isWritten(entity, number);
  }

  public final double getNumber(Variable variable) {
    int number = resolve(variable, Type.NUMBER);
    return number < 0 ? 0 : state.values().number(entity, number);
  }

  public final boolean getBool(Variable variable) {
    int number = resolve(variable, Type.BOOL);
    return number >= 0 && state.values().number(entity, number) != 0;
  }

  public final String getText(Variable variable) {
    int number = resolve(variable, Type.TEXT);
    return number < 0 ? "" : state.values().text(entity, number);
  }

  /** Returns the actor in a variable, or null if it is nobody or has been removed. */
  public final @Nullable Actor getActor(Variable variable) {
    int number = resolve(variable, Type.ACTOR);
    Entity value = number < 0 ? null : state.values().actor(entity, number);
    return value == null ? null : world.actorFor(value);
  }

  private void write(Variable variable, Type type, double value) {
    Entity holder = changing();
    int number = resolve(variable, type);

    if (AddOns.areIncluded() && world.recorder != null) {
      record(EntryKind.SET).name(variable.toString()).value(type, value, null).end();
    }
    if (number >= 0) {
      state.values().setNumber(holder, number, value, Clock.FOREVER);
    }
  }

  private void write(Variable variable, Type type, @Nullable Object value) {
    Entity holder = changing();
    int number = resolve(variable, type);

    if (AddOns.areIncluded() && world.recorder != null) {
      record(EntryKind.SET).name(variable.toString()).value(type, 0, value).end();
    }
    if (number >= 0 && value instanceof String text) {
      world.checkKind(variable.kind, text);
    }
    if (number >= 0) {
      state.values().setReference(holder, number, value, Clock.FOREVER);
    }
  }

  /**
   * Returns the variable's number, or -1 if this holder has none of that name and any type given.
   */
  private int resolve(Variable variable, @Nullable Type type) {
    entityIn(world);
    int number = variable.numberIn(world);
    boolean held = variable.holder == kind;
    if (number < 0 || (held && (type == null || variable.type == type))) {
      return number;
    }
    if (!variable.misused) {
      reportMisuse(variable, number, held ? type : null);
    }
    return -1;
  }

  /** Reports the type that a variable was used as, or with none that it has another holder. */
  private void reportMisuse(Variable variable, int number, @Nullable Type used) {
    Declarations.Variable declared = world.declarations().variables().get(number);
    String owner = declared.personal() ? "an actor" : "the world";
    String trouble = used != null ? declared.type().mismatch(used) : "belongs to " + owner;
    variable.misused = true;
    state.problems().reportOnce("the variable `" + declared.name() + "` " + trouble);
  }

  /**
   * Puts an actor or a place into a place or none, and returns false if that would make a circle.
   */
  final boolean moveInto(@Nullable Place place) {
    Entity holder = changing();
    Entity outer = place == null ? null : place.entityIn(world);
    if (AddOns.areIncluded() && world.recorder != null) {
      record(EntryKind.PUT_IN).entity(outer).end();
    }
    return state.cast().putIn(holder, outer);
  }

  /** Begins an entry about this holder, in a world that is recording. */
  final Recorder record(EntryKind entry) {
    String sort = kind == ACTOR ? "actor" : kind == PLACE ? "place" : "world";
    return Objects.requireNonNull(world.recorder).begin(entry).name(sort).entity(entity);
  }

  /** Returns the entity, after checking that it may be used in that world. */
  final Entity entityIn(World user) {
    if (user != world) {
      throw new IllegalArgumentException("`" + entity.name() + "` belongs to another world");
    }
    if (entity.isRemoved()) {
      throw new IllegalStateException("`" + entity.name() + "` has been removed");
    }
    return entity;
  }

  /** Returns the entity, after checking that it may be changed just now. */
  final Entity changing() {
    world.checkNotAnswering();

    return entityIn(world);
  }

  /** Returns its name, in lower case. */
  @Override
  public final String toString() {
    return this instanceof World ? "world" : entity.name();
  }
}
