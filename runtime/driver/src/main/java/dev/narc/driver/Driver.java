package dev.narc.driver;

import dev.narc.runtime.Event;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Line;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.language.Pack;
import dev.narc.runtime.scene.Path;
import dev.narc.runtime.scene.Spot;
import dev.narc.runtime.social.Society;
import dev.narc.runtime.speech.Verdict;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.table.Layout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Plays the game's part for one world, through the calls that a game makes. Whoever calls it sees
 * to the commands that need files.
 */
public final class Driver {
  private static final long LONGEST_BARE_WAIT = 3_600_000;

  private final Printout printout = new Printout();
  private final Journal journal = new Journal();
  private final QueryAnswers answers = new QueryAnswers();
  private final Witness witness;
  private Tables tables;
  private WorldView view;
  private EventPrinter events;
  private DecisionNotes notes;
  private String language = "";
  private List<Pack> packs = List.of();

  public Driver(Layout layout, long seed) {
    this(layout, seed, Witness.NOBODY);
  }

  public Driver(Layout layout, long seed, Witness witness) {
    this.witness = witness;
    this.tables = Inspector.tablesOf(layout);
    this.view = new WorldView(World.create(tables, seed));
    this.events = new EventPrinter(view, printout, witness);
    this.notes = attach();
  }

  /** Makes a world that is new, restored or reloaded into one that the driver can play. */
  private DecisionNotes attach() {
    DecisionNotes trace = new DecisionNotes(view, events, journal, witness);
    view.inspector.setTrace(trace);
    view.inspector.expectExactArrivals();
    answers.connectAll(view);
    return trace;
  }

  public Layout layout() {
    return view.layout();
  }

  /** Returns the milliseconds of game time so far. */
  public long now() {
    return view.world.now();
  }

  /** Returns what the player has been asked, and has not answered. */
  public List<Event> prompts() {
    return events.prompts();
  }

  public Roster roster() {
    Map<String, String> points = new LinkedHashMap<>();
    Set<String> routes = new LinkedHashSet<>();
    view.level().points().forEach(spot -> points.put(spot.name(), spot.kind()));
    view.level().routes().forEach(path -> routes.add(path.name()));
    return new Roster(view.cast().actors().keySet(), view.cast().places().keySet(), points, routes);
  }

  /** Does all that is due, which in a new world is to answer {@code start}. */
  public List<Output> settle() {
    events.catchUp();
    events.printProblems();
    return printout.take();
  }

  /** Runs a command that needs no file, and returns what it printed. */
  public List<Output> run(Command command) {
    events.poll();
    handlerOf(command).run();
    return settle();
  }

  /** Speaks a language from now on, by the packs that serve it, and offers any picks again. */
  public List<Output> speak(String code, List<Pack> serving) {
    language = code;
    packs = serving;
    setLanguage();
    events.printPrompts();
    return settle();
  }

  private void setLanguage() {
    view.inspector.replaceLanguages(packs);
    view.world.setLanguage(language);
  }

  public byte[] save() {
    return view.world.save();
  }

  /** Goes on from a save, or throws {@link LoadException} and changes nothing. */
  public List<Output> load(byte[] save) {
    view = new WorldView(World.restore(tables, save));
    events = new EventPrinter(view, printout, witness);
    notes = attach();
    setLanguage();
    // A save from a game may leave lines to the engine, and here nothing would ever end them.
    view.world.setEngineTiming(false);
    view.inspector.timeOpenLines();
    return settle();
  }

  public List<Output> reload(Layout newer) {
    tables = Inspector.tablesOf(newer);
    view.inspector.forgetAnswers();
    view.world.reload(tables);
    events.forgetStrolls();
    notes = attach();
    return settle();
  }

  private Runnable handlerOf(Command command) {
    LevelCommands level = new LevelCommands(view, printout, journal);
    SocialCommands social = new SocialCommands(view, events, printout, journal);
    return switch (command.kind()) {
      case ACTOR -> () -> level.actor((Command.Actor) command);
      case PLACE -> () -> level.place((Command.Place) command);
      case PUT -> () -> level.put((Command.Put) command);
      case MOVE -> () -> level.move((Command.Move) command);
      case POINT -> () -> level.point((Command.Point) command);
      case ROUTE -> () -> level.route((Command.Route) command);
      case ASSIGN -> () -> level.assign((Command.Assign) command);
      case BUSY -> () -> setBusy((Command.Busy) command);
      case MUTE -> () -> mute((Command.Mute) command);
      case REMOVE -> () -> level.remove(((Command.Remove) command).name());
      case SAY -> () -> say((Command.Say) command);
      case ACT -> () -> act(((Command.Act) command).action());
      case WAIT -> () -> pass(((Command.Wait) command).millis(), false);
      case WAIT_FOR_QUIET -> () -> pass(LONGEST_BARE_WAIT, true);
      case ANSWER -> () -> answers.give(view, (Command.Answer) command);
      case SEED -> () -> view.inspector.reseed(((Command.Seed) command).seed());
      case DO -> () -> social.start((Command.Do) command);
      case REPLY -> () -> social.reply((Command.Reply) command);
      case TALK -> () -> social.talk((Command.Talk) command);
      case PICK -> () -> social.pick((Command.Pick) command);
      case LOOK -> () -> view.world.controls().setLooking(((Command.Look) command).on());
      case PRINT -> () -> print(((Command.Print) command).value());
      case WHY -> () -> describe(journal.describe());
      case SHOW -> () -> describe(show(((Command.Show) command).name()));
      case WANTS -> () -> describe(social.wants((Command.Wants) command));
      case CHART -> () -> describe(Chart.draw(view.parts()));
      case SAVE, LOAD, RELOAD, LANGUAGE -> () -> {};
    };
  }

  private void describe(List<String> lines) {
    lines.forEach(printout::describe);
  }

  private List<String> show(String name) {
    Spot spot = view.level().point(name);
    Path path = view.level().route(name);
    if (spot != null) {
      return Survey.of(view.parts()).describe(spot);
    }
    return path != null
        ? List.of(Survey.describe(path))
        : Portrait.describe(view.parts(), view.entity(name));
  }

  private void setBusy(Command.Busy command) {
    view.actor(command.actor()).setBusy(command.busy());
  }

  private void mute(Command.Mute command) {
    view.actor(command.actor()).setMuted(command.muted());
  }

  /** The call also answers the signals that the line raises, which are printed after the line. */
  private void say(Command.Say say) {
    List<Verdict> verdicts = new ArrayList<>();
    int[] position = new int[1];
    journal.clear();
    notes.afterNextLine(
        judged -> {
          verdicts.addAll(judged);
          position[0] = printout.mark();
        });
    Entity speaker = view.entity(say.speaker());
    Line line =
        view.world.say(
            view.actor(say.speaker()),
            view.world.concept(view.eventName(say.concept())),
            say.listener() == null ? null : view.actor(say.listener()));
    witness.asked(say.concept(), speaker, verdicts, line != null);
    if (line != null) {
      witness.spoke(now(), speaker, line, false);
    }
    printout.insert(
        position[0],
        line == null ? Output.note("nothing") : Output.speech(speaker.name(), line.text()));
  }

  private void act(Command.Fragment fragment) {
    TypedAction action = new TypedAction(view, fragment);
    int answered = notes.answered();
    if (action.raisesSignal()) {
      journal.clear();
    }
    action.run();
    if (action.raisesSignal() && notes.answered() == answered) {
      printout.note("nothing");
    }
  }

  /** Goes from timer to timer, so that an action is finished at the moment when it is asked for. */
  private void pass(long millis, boolean untilQuiet) {
    Clock clock = view.parts().state().clock();
    SimulatedWalking walking = new SimulatedWalking(view, events);
    long start = now();
    long end = clock.after(millis);
    while (now() < end && !printout.isFull() && (!untilQuiet || isUnderWay())) {
      printout.nextInstant();
      List<Event> walks = walking.walks();
      long step = Math.min(Math.min(end, clock.next()) - now(), walking.untilNextReport(walks));
      view.world.advance(step);
      events.poll();
      walking.stride(walks, step);
      events.catchUp();
    }
    if (printout.isFull() || (untilQuiet && isUnderWay())) {
      String reason =
          printout.isFull() ? "there is too much to print" : "scripts are still running";
      printout.describe("stopped waiting after " + Listing.duration(now() - start) + ": " + reason);
    }
  }

  /** Whether something would go on with time alone, and the player has nothing to answer. */
  private boolean isUnderWay() {
    Society social = view.parts().addOns().social();
    return (view.parts().director().isBusy() || (social != null && social.isApproaching()))
        && prompts().isEmpty();
  }

  private void print(Command.Fragment value) {
    Evaluator evaluator = view.inspector.evaluator(value.code());
    String text = evaluator.show(value.node());
    printout.add(
        evaluator.takeMissed()
            ? Output.error("that reads a role or an actor who is not there")
            : new Output(Output.Kind.VALUE, text));
  }
}
