package dev.narc.runtime.stage;

import dev.narc.runtime.eval.Casting;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.eval.Queries;
import dev.narc.runtime.scene.Town;
import dev.narc.runtime.script.Booking;
import dev.narc.runtime.script.Director;
import dev.narc.runtime.script.Task;
import dev.narc.runtime.social.Society;
import dev.narc.runtime.speech.Dice;
import dev.narc.runtime.speech.Speech;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.talk.Talker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tables, and everything about one world that changes. */
public record Stage(
    Layout layout,
    State state,
    Casting casting,
    Queries queries,
    Evaluator evaluator,
    Dice dice,
    Speech speech,
    Director director,
    Town town,
    Talker talker,
    Society society) {

  public static Stage create(Layout layout, long seed) {
    return create(layout, new Clock(), new Dice(seed));
  }

  static Stage create(Layout layout, Clock clock, Dice dice) {
    State state = State.initial(layout.names(), layout.ranges().lexicon(), clock);
    Casting casting = new Casting();
    Queries queries = new Queries(layout.names().queries(), state.problems());
    Evaluator evaluator = new Evaluator(layout, state, casting, queries, dice::percent);
    Speech speech = new Speech(layout, state, casting, evaluator, dice);
    Director director = new Director(layout, state, casting, queries, evaluator, dice, speech);
    Town town = new Town(layout, state, evaluator, dice, director);
    Booking booking = director.booking();
    Talker talker = new Talker(layout, state, casting, evaluator, dice, speech, booking, town);
    Society society =
        new Society(layout, state, casting, evaluator, dice, booking, town, talker::involves);
    // Every change of a fact reaches each that is attached, so only those with work to do are.
    director.attach(town);
    if (!layout.talks().talks().isEmpty()) {
      director.attach(talker);
    }
    if (!layout.social().equals(Social.NONE)) {
      director.attach(society);
    }
    return new Stage(
        layout, state, casting, queries, evaluator, dice, speech, director, town, talker, society);
  }

  /** Moves an actor or a place, and returns false if that would put a place inside itself. */
  public boolean put(Entity entity, @Nullable Entity place) {
    boolean moves = entity.place() != place;
    boolean done = entity.putIn(place);
    if (moves && done) {
      society.rearranged(entity);
    }
    return done;
  }

  /** Returns what the player has been asked, and has not answered. */
  public List<Task.Prompt> prompts() {
    List<Task.Prompt> prompts = new ArrayList<>(Arrays.asList(society.question(), talker.prompt()));
    prompts.removeIf(Objects::isNull);
    return prompts;
  }

  public void removePlace(Entity place) {
    state.cast().remove(place);
    society.rearranged(null);
  }

  /** Removes an actor with all that it was doing, or returns false if the tables declare it. */
  public boolean remove(Entity actor) {
    boolean removed = state.cast().remove(actor);
    if (removed) {
      state.minds().forget(actor);
      talker.dismiss(actor);
      society.dismiss(actor);
      town.dismiss(actor);
      director.dismiss(actor);
      state.unfinished().forget(actor);
    }
    return removed;
  }
}
