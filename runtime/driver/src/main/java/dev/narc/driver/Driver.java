package dev.narc.driver;

import dev.narc.driver.Command.Fragment;
import dev.narc.runtime.eval.Actions;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.speech.Utterance;
import dev.narc.runtime.stage.Stage;
import dev.narc.runtime.state.Cast;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Sources;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Plays the engine's part for one world. */
public final class Driver {
  private final Stage stage;
  private final Cast cast;
  private final List<Output> outputs = new ArrayList<>();

  public Driver(Layout layout, long seed) {
    this.stage = Stage.create(layout, seed);
    this.cast = stage.state().cast();
    stage.speech().explain();
  }

  /** Runs a command, and returns what it printed. */
  public List<Output> run(Command command) {
    outputs.clear();
    stage.casting().assign(null, null);
    dispatch(command);
    for (String problem; (problem = stage.state().problems().poll()) != null; ) {
      note("problem: " + problem);
    }
    return List.copyOf(outputs);
  }

  private void dispatch(Command command) {
    if (command instanceof Command.Actor actor) {
      Entity entity = cast.createActor(actor.name());
      if (actor.displayName() != null) {
        entity.setDisplayName(actor.displayName());
      }
      tag(entity, actor.tags());
    } else if (command instanceof Command.Place place) {
      Entity entity = cast.createPlace(place.name());
      if (place.outer() == null || put(entity, cast.createPlace(place.outer()))) {
        tag(entity, place.tags());
      }
    } else if (command instanceof Command.Put put) {
      put(named(put.name()), named(put.place()));
    } else if (command instanceof Command.Move move) {
      named(move.actor()).moveTo(move.x(), move.y());
    } else if (command instanceof Command.Say say) {
      say(say);
    } else if (command instanceof Command.Why) {
      Why.describe(stage.layout(), stage.speech().explanations()).forEach(this::note);
    } else if (command instanceof Command.Print print) {
      print(print.value());
    } else if (command instanceof Command.Show show) {
      Portrait.describe(stage, named(show.name())).forEach(this::note);
    } else if (command instanceof Command.Wait wait) {
      stage.state().clock().advance(wait.millis());
    } else if (command instanceof Command.Answer answer) {
      answer(answer.query(), answer.value());
    } else if (command instanceof Command.Seed seed) {
      stage.dice().reseed(seed.seed());
    } else if (command instanceof Command.Act act) {
      new Actions(evaluator(act.action()), stage.state(), stage.casting()).run(act.action().node());
    }
  }

  private void say(Command.Say say) {
    Entity speaker = named(say.speaker());

    Entity listener = say.listener() == null ? null : named(say.listener());
    Utterance said = stage.speech().say(speaker, say.concept(), listener);
    Sources sources = stage.layout().sources();
    for (int i = 0; i < said.size(); i++) {
      String concept = stage.layout().names().events().get(said.part(i).concept()).name();
      note(sources == null ? concept : concept + " " + sources.header(said.part(i).branch()));
      if (said.part(i).line() >= 0) {
        Listing.forEngine(stage.layout().lines().marks(said.part(i).line())).forEach(this::note);
      }
    }
    if (said.hasWords()) {
      outputs.add(new Output(Output.Kind.SPEECH, speaker.name() + ": " + said.text()));
    } else {
      note("nothing");
    }
  }

  private void print(Fragment value) {
    Evaluator evaluator = evaluator(value);
    String text = evaluator.show(value.node());
    outputs.add(
        evaluator.takeMissed()
            ? Output.error("that reads a role or an actor who is not there")
            : new Output(Output.Kind.VALUE, text));
  }

  private void answer(int query, Fragment value) {
    Evaluator evaluator = evaluator(value);
    boolean isNumber = value.code().type(value.node()).isNumeric();
    double number = isNumber ? evaluator.number(value.node()) : 0;
    Object reference = isNumber ? null : evaluator.reference(value.node());
    stage.queries().answerWith(query, each -> each.put(each.answerSlot(), number, reference));
  }

  private boolean put(Entity entity, Entity place) {
    boolean moved = entity.putIn(place);
    if (!moved) {
      outputs.add(Output.error("`" + entity.name() + "` cannot be inside itself"));
    }
    return moved;
  }

  private void tag(Entity entity, List<String> tags) {
    for (String tag : tags) {
      stage.state().tags().add(entity, cast.tag(tag));
    }
  }

  private Entity named(String name) {
    Entity actor = name.equals("world") ? cast.world() : cast.actor(name);
    return Objects.requireNonNull(actor != null ? actor : cast.place(name));
  }

  private Evaluator evaluator(Fragment fragment) {
    return stage.evaluator().forFragment(fragment.code());
  }

  private void note(String text) {
    outputs.add(Output.note(text));
  }
}
