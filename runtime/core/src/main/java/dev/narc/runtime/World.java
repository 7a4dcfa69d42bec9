package dev.narc.runtime;

import dev.narc.runtime.speech.Utterance;
import dev.narc.runtime.stage.Stage;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.text.Caseless;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Everything that changes while a game runs. Use a world from one thread at a time. The same
 * tables, seed and calls give the same lines on every platform.
 */
public final class World extends Holder {
  private final Tables tables;
  private final Stage stage;
  private final Map<Entity, Actor> actors = new HashMap<>();
  private final Map<Entity, Place> places = new HashMap<>();
  private final Map<String, Tag> tags = new HashMap<>();

  /** The plain lines that have been said, by their number in the tables. */
  private final @Nullable Line[] plainLines;

  private World(Tables tables, Stage stage) {
    super(stage.state(), stage.state().cast().world());
    this.tables = tables;
    this.stage = stage;
    this.plainLines = new Line[tables.layout.lines().size()];
  }

  /** Makes a world at time 0, with the player and the actors and places that the tables declare. */
  public static World create(Tables tables, long seed) {
    return new World(tables, Stage.create(tables.layout, seed));
  }

  /** Looks up a concept. One that the tables lack never says anything. */
  public Concept concept(String name) {
    return new Concept(this, name, known(tables.concept(name), "concept", name));
  }

  /** Looks up a variable by its declared name, such as {@code actor.health}. */
  public Variable variable(String name) {
    return new Variable(this, name, known(tables.variable(name), "variable", name));
  }

  /** Looks up a tag. One that the tables lack is still kept by whoever is given it. */
  public Tag tagNamed(String name) {
    Tag tag = tags.get(name);
    if (tag == null) {
      String folded = Caseless.fold(nonEmpty(name));
      int number = state.cast().tag(folded);
      boolean ownName = state.cast().actor(folded) != null || state.cast().place(folded) != null;
      if (declarations().closed() && !state.tags().isInTables(number) && !ownName) {
        reportUnknown("tag", name);
      }
      tag = new Tag(this, name, number);
      tags.put(name, tag);
    }
    return tag;
  }

  public Actor player() {
    return actorFor(state.cast().player());
  }

  /** Returns the actor of that name, which is made unless it exists or the tables declare it. */
  public Actor createActor(String name) {
    checkNotAnswering();
    return actorFor(state.cast().createActor(nonEmpty(name)));
  }

  /** Returns the place of that name, which is made unless it exists or the tables declare it. */
  public Place createPlace(String name) {
    checkNotAnswering();
    return places.computeIfAbsent(
        state.cast().createPlace(nonEmpty(name)), e -> new Place(this, e));
  }

  /**
   * Says who answers a {@code @query}. The answer may be asked for any number of times, and must
   * not change the world.
   */
  public void answer(String query, Consumer<Question> answerer) {
    checkNotAnswering();
    Objects.requireNonNull(answerer);
    int number = known(tables.query(query), "query", query);
    if (number < 0) {
      return;
    }
    Question question = new Question(this);
    stage
        .queries()
        .answerWith(
            number,
            inquiry -> {
              question.pose(inquiry);
              answerer.accept(question);
              question.pose(null);
            });
  }

  /** Returns a line said to nobody in particular, or null if there is nothing to say. */
  public @Nullable Line say(Actor speaker, Concept concept) {
    return say(speaker, concept, null);
  }

  /** Returns a line said to a listener, or null if there is nothing to say. */
  public @Nullable Line say(Actor speaker, Concept concept, @Nullable Actor listener) {
    checkNotAnswering();
    Entity me = speaker.entityIn(this);
    Entity you = listener == null ? null : listener.entityIn(this);
    int number = concept.numberIn(this);
    if (number < 0) {
      return null;
    }
    Utterance said = stage.speech().say(me, number, you);
    if (!said.hasWords()) {
      return null;
    }
    if (!said.isOnePlainLine()) {
      return new Line(tables.layout, said);
    }
    int line = said.part(said.size() - 1).line();
    if (plainLines[line] == null) {
      plainLines[line] = new Line(tables.layout, said);
    }
    return plainLines[line];
  }

  /** Moves game time on by so many milliseconds. One long step equals many short ones. */
  public void advance(long millis) {
    checkNotAnswering();
    state.clock().advance(duration(millis));
  }

  /** Returns the milliseconds of game time since the world was made. */
  public long now() {
    return state.clock().now();
  }

  /** Returns the oldest event that has not been read, or null. */
  public @Nullable Event poll() {
    String problem = state.problems().poll();
    return problem == null ? null : new Event(Event.Kind.PROBLEM, problem);
  }

  @Override
  World world() {
    return this;
  }

  Declarations declarations() {
    return tables.layout.names();
  }

  Actor actorFor(Entity entity) {
    Actor actor = actors.get(entity);
    if (actor == null) {
      actor = new Actor(this, entity);
      actors.put(entity, actor);
    }
    return actor;
  }

  void remove(Entity entity) {
    if (state.cast().remove(entity)) {
      actors.remove(entity);
      places.remove(entity);
    } else {
      state.problems().reportOnce("the actor `" + entity.name() + "` is declared, so it stays");
    }
  }

  void checkNotAnswering() {
    if (stage.queries().isAsking()) {
      throw new IllegalStateException("the answer to a query must not change the world");
    }
  }

  private int known(int number, String kind, String name) {
    if (number < 0) {
      reportUnknown(kind, name);
    }
    return number;
  }

  private void reportUnknown(String kind, String name) {
    state.problems().reportOnce("there is no " + kind + " called `" + Caseless.fold(name) + "`");
  }

  static long duration(long millis) {
    if (millis < 0) {
      throw new IllegalArgumentException("a duration must not be negative");
    }
    return millis;
  }

  static double number(double value) {
    if (Double.isNaN(value)) {
      throw new IllegalArgumentException("a number must not be NaN");
    }
    return value;
  }

  private static String nonEmpty(String name) {
    if (name.isEmpty()) {
      throw new IllegalArgumentException("a name must not be empty");
    }
    return name;
  }
}
