package dev.narc.driver;

import dev.narc.driver.Command.Fragment;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.format.BadFile;
import dev.narc.runtime.language.Pack;
import dev.narc.runtime.language.Translator;
import dev.narc.runtime.scene.Path;
import dev.narc.runtime.scene.Spot;
import dev.narc.runtime.scene.Town;
import dev.narc.runtime.script.Director;
import dev.narc.runtime.script.Task;
import dev.narc.runtime.script.Task.Order;
import dev.narc.runtime.speech.Explanation;
import dev.narc.runtime.speech.Explanation.Verdict;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.speech.Utterance;
import dev.narc.runtime.stage.Saves;
import dev.narc.runtime.stage.Stage;
import dev.narc.runtime.state.Cast;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.table.Declarations.Query;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Op;
import dev.narc.runtime.table.Ties;
import dev.narc.runtime.table.Type;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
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
  private final Witness witness;
  private final Translator translator = new Translator();
  private Stage stage;
  private Narrator narrator;

  /** What a query is answered with. An actor is held by name, to outlast a reload. */
  private record Answer(Type type, double number, String text) {}

  public Driver(Layout layout, long seed) {
    this(layout, seed, Witness.NOBODY);
  }

  public Driver(Layout layout, long seed, Witness witness) {
    this.witness = witness;
    this.stage = Stage.create(layout, seed);
    this.narrator = Narrator.of(stage, printout, journal, witness, translator);
  }

  public Layout layout() {
    return stage.layout();
  }

  /** Returns the milliseconds of game time so far. */
  public long now() {
    return stage.state().clock().now();
  }

  /** Returns what the player has been asked, and has not answered. */
  public List<Task.Prompt> prompts() {
    return stage.prompts();
  }

  public Roster roster() {
    Map<String, String> points = new LinkedHashMap<>();
    Set<String> routes = new LinkedHashSet<>();
    stage.town().spots().forEach(spot -> points.put(spot.name(), spot.kind()));
    stage.town().paths().forEach(path -> routes.add(path.name()));
    return new Roster(cast().actors().keySet(), cast().places().keySet(), points, routes);
  }

  /** Does all that is due, which in a new world is to answer {@code start}. */
  public List<Output> settle() {
    stage.director().settle();
    narrator.catchUp();
    for (String problem; (problem = stage.state().problems().poll()) != null; ) {
      witness.troubled(problem);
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

  /** Speaks a language from now on, by the packs that serve it, and offers any picks again. */
  public List<Output> speak(String language, List<Pack> packs) {
    translator.clear();
    packs.forEach(translator::add);
    translator.speak(language);
    for (Task.Prompt prompt : stage.prompts()) {
      narrator.offer(prompt);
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
    narrator = Narrator.of(stage, printout, journal, witness, translator);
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
      show(show.name()).forEach(printout::describe);
    } else if (command instanceof Command.Wants wants) {
      new Mingling(stage, printout, journal).wants(wants).forEach(printout::describe);
    } else if (command instanceof Command.Chart) {
      Chart.draw(stage).forEach(printout::describe);
    } else {
      return false;
    }
    return true;
  }

  private List<String> show(String name) {
    Spot spot = stage.town().spot(name);
    Path path = stage.town().path(name);
    if (spot != null) {
      return Survey.of(stage).describe(spot);
    }
    return path != null ? List.of(Survey.describe(path)) : Portrait.describe(stage, named(name));
  }

  private void change(Command command) {
    if (command instanceof Command.Actor actor) {
      Entity entity = cast().createActor(actor.name());
      if (actor.displayName() != null) {
        entity.setDisplayName(actor.displayName());
      }
      tag(entity, actor.tags());
      if (actor.place() != null) {
        put(entity, cast().createPlace(actor.place()));
      }
      for (Ties.Taste taste : actor.tastes()) {
        stage.state().minds().setTaste(entity, cast().tag(taste.tag()), taste.likes() ? 1 : -1);
      }
    } else if (command instanceof Command.Place place) {
      Entity entity = cast().createPlace(place.name());
      if (place.outer() == null || put(entity, cast().createPlace(place.outer()))) {
        tag(entity, place.tags());
      }
    } else if (command instanceof Command.Put put) {
      put(named(put.name()), Objects.requireNonNull(cast().place(put.place())));
    } else if (command instanceof Command.Move move) {
      if (named(move.actor()) == cast().player()) {
        journal.turnPage();
      }
      stage.town().move(named(move.actor()), move.position().x(), move.position().y());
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
    } else if (command instanceof Command.Sociable sociable) {
      new Mingling(stage, printout, journal).run(sociable);
    } else {
      layOut(command);
    }
  }

  private void layOut(Command command) {
    Town town = stage.town();
    if (command instanceof Command.Point point) {
      Spot spot =
          town.place(point.name(), point.kind(), point.position().x(), point.position().y());
      town.putIn(spot, point.place() == null ? null : cast().createPlace(point.place()));
    } else if (command instanceof Command.Route route) {
      double[] coordinates = new double[2 * route.waypoints().size()];
      for (int i = 0; i < coordinates.length; i += 2) {
        coordinates[i] = route.waypoints().get(i / 2).x();
        coordinates[i + 1] = route.waypoints().get(i / 2).y();
      }
      town.lay(route.name(), coordinates);
    } else if (command instanceof Command.Assign assign) {
      town.assign(
          named(assign.actor()), Objects.requireNonNull(town.spot(assign.point())), assign.slot());
    } else if (command instanceof Command.Busy busy) {
      town.setBusy(named(busy.actor()), busy.busy());
    } else if (command instanceof Command.Remove remove) {
      remove(remove.name());
    }
  }

  private void remove(String name) {
    Town town = stage.town();
    if (town.spot(name) != null) {
      town.removeSpot(name);
    } else if (town.path(name) != null) {
      town.removePath(name);
    } else if (cast().actor(name) == null) {
      stage.removePlace(named(name));
    } else if (!stage.remove(named(name))) {
      printout.add(Output.error("the actor `" + name + "` is declared, so it stays"));
    }
  }

  private void say(Command.Say say) {
    Entity speaker = named(say.speaker());
    Entity listener = say.listener() == null ? null : named(say.listener());
    Utterance said = stage.speech().say(speaker, say.concept(), listener);
    journal.clear();
    narrator.composed(said);
    witness.asked(say.concept(), speaker, ownVerdicts(), said.hasWords());
    if (said.hasWords()) {
      Spoken line = Spoken.of(layout(), said);
      witness.spoke(now(), speaker, line, false);
      printout.add(Output.speech(speaker.name(), narrator.text(line, speaker)));
    } else {
      printout.note("nothing");
    }
    stage.director().followConcept();
  }

  /** Returns the verdicts of the last request, without those of the concepts that it called. */
  private List<Verdict> ownVerdicts() {
    for (Explanation choice : stage.speech().explanations()) {
      if (choice.depth() == 0) {
        return choice.verdicts();
      }
    }
    return List.of();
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
    Legs legs = new Legs(stage);
    long start = clock.now();
    long end = clock.after(millis);
    while (clock.now() < end && !printout.isFull() && (!untilQuiet || isUnderWay())) {
      printout.nextInstant();
      List<Order> walks = legs.walks();
      long step = Math.min(Math.min(end, clock.next()) - clock.now(), legs.untilNextReport(walks));
      director.advance(step);
      legs.stride(walks, step);
      director.settle();
      narrator.catchUp();
    }
    if (printout.isFull() || (untilQuiet && isUnderWay())) {
      String reason =
          printout.isFull() ? "there is too much to print" : "scripts are still running";
      printout.add(
          Output.note(
              "stopped waiting after " + Listing.duration(clock.now() - start) + ": " + reason));
    }
  }

  /** Whether something would go on with time alone, and the player has nothing to answer. */
  private boolean isUnderWay() {
    return (stage.director().isBusy() || stage.society().isApproaching())
        && stage.prompts().isEmpty();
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
    boolean moved = stage.put(entity, place);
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
