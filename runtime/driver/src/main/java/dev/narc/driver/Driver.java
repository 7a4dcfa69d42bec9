package dev.narc.driver;

import dev.narc.driver.Command.Fragment;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.format.BadFile;
import dev.narc.runtime.script.Director;
import dev.narc.runtime.speech.Utterance;
import dev.narc.runtime.stage.Saves;
import dev.narc.runtime.stage.Stage;
import dev.narc.runtime.state.Cast;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.table.Declarations.Query;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Op;
import dev.narc.runtime.table.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Plays the engine's part for one world. Whoever calls it sees to the commands that need files. */
public final class Driver {
  private static final long LONGEST_BARE_WAIT = 3_600_000;

  private final Printout printout = new Printout();
  private final Journal journal = new Journal();
  private final Map<String, Answer> answers = new HashMap<>();
  private Stage stage;
  private Narrator narrator;

  /** What a query is answered with. An actor is held by name, to outlast a reload. */
  private record Answer(Type type, double number, String text) {}

  public Driver(Layout layout, long seed) {
    this.stage = Stage.create(layout, seed);
    this.narrator = Narrator.of(stage, printout, journal);
  }

  public Layout layout() {
    return stage.layout();
  }

  public Set<String> actors() {
    return cast().actors().keySet();
  }

  public Set<String> places() {
    return cast().places().keySet();
  }

  /** Does all that is due, which in a new world is to answer {@code start}. */
  public List<Output> settle() {
    stage.director().settle();
    narrator.catchUp();
    for (String problem; (problem = stage.state().problems().poll()) != null; ) {
      printout.add(Output.note("problem: " + problem));
    }
    return printout.take();
  }

  /** Runs a command, and returns what it printed. */
  public List<Output> run(Command command) {
    stage.director().begin();
    stage.casting().assign(null, null);
    if (!inspect(command)) {
      stage.director().touch();
      change(command);
    }
    return settle();
  }

  public byte[] save() {
    return Saves.write(stage);
  }

  /** Goes on from a save, or throws {@link BadFile} and changes nothing. */
  public List<Output> load(byte[] save) {
    return adopt(Saves.read(layout(), save));
  }

  public List<Output> reload(Layout newer) {
    return adopt(Saves.reload(stage, newer));
  }

  private List<Output> adopt(Stage next) {
    stage = next;
    narrator = Narrator.of(stage, printout, journal);
    // A save from a game may leave lines to the engine, and here nothing would ever end them.
    stage.director().setEngineTiming(false);
    stage.director().timeOpenLines();
    for (int query = 0; query < layout().names().queries().size(); query++) {
      connect(query);
    }
    return settle();
  }

  /** Runs a command that changes nothing, or returns false. */
  private boolean inspect(Command command) {
    if (command instanceof Command.Why) {
      journal.describe().forEach(printout::describe);
    } else if (command instanceof Command.Print print) {
      print(print.value());
    } else if (command instanceof Command.Show show) {
      Portrait.describe(stage, named(show.name())).forEach(printout::describe);
    } else {
      return false;
    }
    return true;
  }

  private void change(Command command) {
    if (command instanceof Command.Actor actor) {
      Entity entity = cast().createActor(actor.name());
      if (actor.displayName() != null) {
        entity.setDisplayName(actor.displayName());
      }
      tag(entity, actor.tags());
    } else if (command instanceof Command.Place place) {
      Entity entity = cast().createPlace(place.name());
      if (place.outer() == null || put(entity, cast().createPlace(place.outer()))) {
        tag(entity, place.tags());
      }
    } else if (command instanceof Command.Put put) {
      put(named(put.name()), Objects.requireNonNull(cast().place(put.place())));
    } else if (command instanceof Command.Move move) {
      named(move.actor()).moveTo(move.x(), move.y());
    } else if (command instanceof Command.Mute mute) {
      stage.director().setMuted(named(mute.actor()), mute.muted());
    } else if (command instanceof Command.Say say) {
      say(say);
    } else if (command instanceof Command.Wait wait) {
      pass(wait.millis(), false);
    } else if (command instanceof Command.WaitForQuiet) {
      pass(LONGEST_BARE_WAIT, true);
    } else if (command instanceof Command.Answer answer) {
      answer(answer.query(), answer.value());
    } else if (command instanceof Command.Seed seed) {
      stage.dice().reseed(seed.seed());
    } else if (command instanceof Command.Act act) {
      act(act.action());
    }
  }

  private void say(Command.Say say) {
    Entity speaker = named(say.speaker());
    Entity listener = say.listener() == null ? null : named(say.listener());
    Utterance said = stage.speech().say(speaker, say.concept(), listener);
    journal.clear();
    narrator.composed(speaker, said);
    if (said.hasWords()) {
      printout.add(Output.speech(speaker.name(), said.text()));
    } else {
      printout.note("nothing");
    }
    stage.director().followConcept();
  }

  private void act(Fragment action) {
    Op op = action.code().op(action.node());
    boolean raises = op == Op.SIGNAL || op == Op.SIGNAL_ANYONE || op == Op.SIGNAL_EVERYONE;
    int answered = narrator.answered();
    if (raises) {
      journal.clear();
    }
    stage.director().act(evaluator(action), action.node());
    if (raises && narrator.answered() == answered) {
      printout.note("nothing");
    }
  }

  /** Goes from timer to timer, so that an action is finished at the moment when it is asked for. */
  private void pass(long millis, boolean untilQuiet) {
    Clock clock = stage.state().clock();
    Director director = stage.director();
    long start = clock.now();
    long end = clock.after(millis);
    while (clock.now() < end && !printout.isFull() && (!untilQuiet || director.isBusy())) {
      printout.nextInstant();
      director.advance(Math.min(end, clock.next()) - clock.now());
      narrator.catchUp();
    }
    if (printout.isFull() || (untilQuiet && director.isBusy())) {
      String reason =
          printout.isFull() ? "there is too much to print" : "scripts are still running";
      printout.add(
          Output.note(
              "stopped waiting after " + Listing.duration(clock.now() - start) + ": " + reason));
    }
  }

  private void print(Fragment value) {
    Evaluator evaluator = evaluator(value);
    String text = evaluator.show(value.node());
    printout.add(
        evaluator.takeMissed()
            ? Output.error("that reads a role or an actor who is not there")
            : new Output(Output.Kind.VALUE, text));
  }

  private void answer(int query, Fragment value) {
    Evaluator evaluator = evaluator(value);
    Type type = value.code().type(value.node());
    Object reference = type.isNumeric() ? null : evaluator.reference(value.node());
    String text =
        reference instanceof Entity actor ? actor.name() : Objects.toString(reference, "");
    double number = type.isNumeric() ? evaluator.number(value.node()) : 0;
    answers.put(layout().names().queries().get(query).name(), new Answer(type, number, text));
    connect(query);
  }

  private void connect(int query) {
    Query declared = layout().names().queries().get(query);
    Answer answer = answers.get(declared.name());
    if (answer != null && answer.type == declared.result()) {
      Object reference = answer.type == Type.ACTOR ? cast().actor(answer.text) : answer.text;
      stage
          .queries()
          .answerWith(query, each -> each.put(each.answerSlot(), answer.number, reference));
    }
  }

  private boolean put(Entity entity, Entity place) {
    boolean moved = entity.putIn(place);
    if (!moved) {
      printout.add(Output.error("`" + entity.name() + "` cannot be inside itself"));
    }
    return moved;
  }

  private void tag(Entity entity, List<String> tags) {
    for (String tag : tags) {
      stage.state().tags().add(entity, cast().tag(tag));
    }
  }

  private Entity named(String name) {
    Entity actor = name.equals("world") ? cast().world() : cast().actor(name);
    return Objects.requireNonNull(actor != null ? actor : cast().place(name));
  }

  private Cast cast() {
    return stage.state().cast();
  }

  private Evaluator evaluator(Fragment fragment) {
    return stage.evaluator().forFragment(fragment.code());
  }
}
