package dev.narc.runtime;

import dev.narc.runtime.assembly.AddOns;
import dev.narc.runtime.core.choose.SpokenPart;
import dev.narc.runtime.core.choose.TranslatableLine;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.recording.EntryKind;
import dev.narc.runtime.voices.SpokenFiles;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A character. It always carries its own name as a tag. */
public final class Actor extends Holder {
  Actor(World world, Entity entity) {
    super(ACTOR, world.state, entity);
    this.world = world;
  }

  /** Returns the name as it is compared: in lower case. */
  public String name() {
    return toString();
  }

  /** Returns the name that lines show. Like the name, it can be read after a removal. */
  public String displayName() {
    return world.translator == null
        ? entity.displayName()
        : world.translator.displayName(TranslatableLine.Person.of(entity));
  }

  public void setDisplayName(String name) {
    Entity me = changing();
    Objects.requireNonNull(name);
    if (AddOns.areIncluded() && world.recorder != null) {
      world.recorder.begin(EntryKind.SET_DISPLAY_NAME).entity(me).name(name).end();
    }
    state.cast().setDisplayName(me, name);
  }

  /** Moves the actor into a place, or out of all with null. */
  public void putIn(@Nullable Place place) {
    moveInto(place);
  }

  /** Gives the actor a position on the ground, in metres, and no height. Both must be finite. */
  public void moveTo(double x, double y) {
    move(changing(), World.coordinate(x), World.coordinate(y), Position.NO_HEIGHT);
  }

  /** Gives the actor a position with a height, which counts against others that have one. */
  public void moveTo(double x, double y, double height) {
    move(changing(), World.coordinate(x), World.coordinate(y), World.coordinate(height));
  }

  private void move(Entity me, double x, double y, double height) {
    if (AddOns.areIncluded() && world.recorder != null) {
      world.recorder.begin(EntryKind.MOVE).entity(me).position(x, y, height).end();
    }
    state.cast().move(me, x, y, height);
  }

  /**
   * Says whether scenes start when this actor is in hearing, as at first they do for the player
   * alone. A listener is sent to no point or route.
   */
  public void setListener(boolean listener) {
    if (!AddOns.areIncluded()) {
      throw AddOns.leftOut("`scenes`");
    }

    Entity me = changing();
    if (world.recorder != null) {
      world.recorder.begin(EntryKind.SET_LISTENER).entity(me).flag(listener).end();
    }
    world.parts.addOns().openScenes().setListener(me, listener);
  }

  /** Says whether the game has the actor doing something else. One who is not goes to points. */
  public void setBusy(boolean busy) {
    Entity me = changing();
    if (AddOns.areIncluded() && world.recorder != null) {
      world.recorder.begin(EntryKind.SET_BUSY).entity(me).flag(busy).end();
    }
    world.parts.addOns().presence().setBusy(me, busy);
  }

  /** Mutes the actor, as when dead or asleep, which cuts its line; or lets it speak again. */
  public void setMuted(boolean muted) {
    Entity me = changing();
    if (AddOns.areIncluded() && world.recorder != null) {
      world.recorder.begin(EntryKind.SET_MUTED).entity(me).flag(muted).end();
    }
    world.parts.scheduler().setMuted(me, muted);
  }

  /**
   * Returns the audio files to play in turn when the actor says a line, as the recording script
   * names them but without their ending: {@code mara/knock-2~0}. A part that is not recorded has
   * none. If the actor has no voice, there are none, and a problem says why. It can be asked after
   * a removal.
   */
  public List<String> audioFiles(Line line) {
    return audioFilesOf(line.spoken.parts());
  }

  List<String> audioFilesOf(List<SpokenPart> parts) {
    if (!AddOns.areIncluded()) {
      throw AddOns.leftOut("`voices`");
    }
    return new SpokenFiles(world.tables.layout, world.state).of(parts, entity);
  }

  /** Writes what this actor holds about another. It is clamped, and must not be NaN. */
  public void set(Network network, Actor other, double value) {
    write(network, other, World.number(value));
  }

  public double getNumber(Network network, Actor other) {
    return read(network, other);
  }

  /** Starts a relation to another, for as long as it is declared to last. */
  public void tag(Relation relation, Actor other) {
    write(relation, other, 1);
  }

  public void untag(Relation relation, Actor other) {
    write(relation, other, 0);
  }

  public boolean has(Relation relation, Actor other) {
    return read(relation, other) != 0;
  }

  /**
   * Has the actor like a tag if the opinion is above 0, dislike it if below, and otherwise neither.
   */
  public void setOpinion(Tag tag, int opinion) {
    Entity me = changing();
    int number = tag.numberIn(world);

    if (AddOns.areIncluded() && world.recorder != null) {
      world.recorder.begin(EntryKind.SET_OPINION).entity(me).name(tag.key).number(opinion).end();
    }
    state.tieValues().setTaste(me, number >= 0 ? number : state.cast().tag(tag.key), opinion);
  }

  private void write(Handle tie, Actor other, double value) {
    Entity me = changing();
    Entity you = other.entityIn(world);
    int strand = tie.numberIn(world);
    if (AddOns.areIncluded() && world.recorder != null) {
      EntryKind kind = tie instanceof Relation ? EntryKind.SET_RELATED : EntryKind.SET_FEELING;
      world.recorder.begin(kind).entity(me).entity(you).name(tie.toString()).number(value).end();
    }
    if (strand >= 0) {
      long lasts =
          tie instanceof Relation
              ? state.tieValues().ties().relationOf(strand).lasts()
              : Clock.FOREVER;
      state.tieValues().set(strand, me, you, value, lasts);
    }
  }

  private double read(Handle tie, Actor other) {
    Entity me = entityIn(world);
    Entity you = other.entityIn(world);
    int strand = tie.numberIn(world);
    return strand < 0 ? 0 : state.tieValues().get(strand, me, you);
  }

  /**
   * Removes the actor, which must not be used again, and ends the scripts that need it. One that
   * the tables declare stays.
   */
  public void remove() {
    Entity me = changing();
    if (AddOns.areIncluded() && world.recorder != null) {
      record(EntryKind.REMOVE).end();
    }
    if (!world.parts.remove(me)) {
      state.problems().reportOnce("the actor `" + this + "` is declared, so it stays");
    }
  }
}
