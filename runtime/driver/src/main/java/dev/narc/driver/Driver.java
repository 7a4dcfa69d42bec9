package dev.narc.driver;

import dev.narc.runtime.Event;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.explain.CodePrinter;
import dev.narc.runtime.languages.PackFile;
import dev.narc.runtime.scenes.PlacedPoint;
import dev.narc.runtime.scenes.PlacedRoute;
import dev.narc.runtime.social.SocialAddOn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Plays the game's part for one world, through the calls that a game makes. Whoever calls it sees
 * to the commands that need files.
 */
public final class Driver {
  private static final long LONGEST_BARE_WAIT = 3_600_000;

  private final CommandOutput output = new CommandOutput();
  private final WhyLog whyLog = new WhyLog();
  private final QueryAnswers answers = new QueryAnswers();
  private final Blocks blocks = new Blocks();
  private final PlayListener listener;
  private Tables tables;
  private WorldView view;
  private EventPrinter events;
  private DecisionNotes notes;

  /** Gives a world the answers of a game that has been taken over, which commands can replace. */
  private Consumer<World> earlierAnswers = world -> {};

  private String language = "";
  private List<PackFile> packs = List.of();

  public Driver(Layout layout, long seed) {
    this(layout, seed, PlayListener.NOBODY);
  }

  public Driver(Layout layout, long seed, PlayListener listener) {
    this.listener = listener;
    this.tables = Inspector.tablesOf(layout);
    this.view = new WorldView(World.create(tables, seed));
    this.events = new EventPrinter(view, output, whyLog, listener);
    this.notes = attach();
  }

  /** Makes a world that is new, restored or reloaded into one that the driver can play. */
  private DecisionNotes attach() {
    DecisionNotes trace = new DecisionNotes(view, events, whyLog, listener, blocks);
    view.inspector.setTrace(trace);
    view.inspector.expectExactArrivals();
    earlierAnswers.accept(view.world);
    answers.connectAll(view);
    if (!blocks.isEmpty()) {
      blocks.connect(view);
    }
    return trace;
  }

  public Layout layout() {
    return view.layout();
  }

  /** Returns the world's insides, which are for reading, and good until a load or a reload. */
  public WorldParts parts() {
    return view.parts();
  }

  /** Returns the milliseconds of game time so far. */
  public long now() {
    return view.world.now();
  }

  /** Returns what the player has been asked, and has not answered. */
  public List<Event> prompts() {
    return events.prompts();
  }

  public KnownNames knownNames() {
    Map<String, String> points = new LinkedHashMap<>();
    Set<String> routes = new LinkedHashSet<>();
    view.level().points().forEach(point -> points.put(point.name(), point.kind()));
    view.level().routes().forEach(route -> routes.add(route.name()));
    return new KnownNames(
        view.cast().actors().keySet(), view.cast().places().keySet(), points, routes);
  }

  /** Does all that is due, which in a new world is to answer {@code start}. */
  public List<OutputLine> drainEvents() {
    events.catchUp();
    events.printProblems();
    return output.take();
  }

  /** Runs a command that needs no file, and returns what it printed. */
  public List<OutputLine> run(Command command) {
    events.poll();
    handlerOf(command).run();
    if (!blocks.isEmpty()) {
      // A block covers whoever is in a place, and the command may have put someone in another.
      view.world.answersChanged();
    }
    return drainEvents();
  }

  /** Speaks a language from now on, by the packs that serve it, and offers any picks again. */
  public List<OutputLine> speak(String code, List<PackFile> serving) {
    language = code;
    packs = serving;
    setLanguage();
    events.printPrompts();
    return drainEvents();
  }

  private void setLanguage() {
    view.inspector.replaceLanguages(packs);
    view.world.setLanguage(language);
  }

  public byte[] save() {
    return view.world.save();
  }

  /** Goes on from a save, or throws {@link LoadException} and changes nothing. */
  public List<OutputLine> load(byte[] save) {
    view = new WorldView(World.restore(tables, save));
    events = new EventPrinter(view, output, whyLog, listener);
    notes = attach();
    setLanguage();
    // A save from a game may leave lines to the engine, and here nothing would ever end them.
    view.world.setEngineTiming(false);
    view.inspector.timeOpenLines();
    return drainEvents();
  }

  /** Goes on from a world that has been watched, with the reasons for what last happened in it. */
  public List<OutputLine> takeOver(Spectator spectator, Consumer<World> lastAnswers) {
    earlierAnswers = lastAnswers;
    whyLog.replaceWith(spectator.whyLog);
    return load(spectator.world().save());
  }

  public List<OutputLine> reload(Layout newer) {
    tables = Inspector.tablesOf(newer);
    view.inspector.forgetAnswers();
    view.world.reload(tables);
    events.forgetStrolls();
    notes = attach();
    return drainEvents();
  }

  private Runnable handlerOf(Command command) {
    LevelCommands level = new LevelCommands(view, output, whyLog);
    SocialCommands social = new SocialCommands(view, events, output, whyLog);
    ConversationCommands conversation = new ConversationCommands(view, events, output, whyLog);
    return switch (command.kind()) {
      case ACTOR -> () -> level.actor((Command.Actor) command);
      case PLACE -> () -> level.place((Command.Place) command);
      case PUT -> () -> level.put((Command.Put) command);
      case MOVE -> () -> level.move((Command.Move) command);
      case POINT -> () -> level.point((Command.Point) command);
      case ROUTE -> () -> level.route((Command.Route) command);
      case ASSIGN -> () -> level.assign((Command.Assign) command);
      case SLOT -> () -> level.slot((Command.Slot) command);
      case LISTEN -> () -> level.listen((Command.Listen) command);
      case BLOCK -> () -> blocks.change(view, (Command.Block) command);
      case BUSY -> () -> setBusy((Command.Busy) command);
      case MUTE -> () -> mute((Command.Mute) command);
      case REMOVE -> () -> level.remove(((Command.Remove) command).name());
      case SAY -> () -> say((Command.Say) command);
      case ACT -> () -> act(((Command.Act) command).action());
      case WAIT -> () -> pass(((Command.Wait) command).millis(), false);
      case WAIT_FOR_QUIET -> () -> pass(LONGEST_BARE_WAIT, true);
      case SKIP -> () -> view.world.skip(((Command.Skip) command).millis());
      case ANSWER -> () -> answers.give(view, (Command.Answer) command);
      case SEED -> () -> view.inspector.reseed(((Command.Seed) command).seed());
      case DO -> () -> social.start((Command.Do) command);
      case REPLY -> () -> social.reply((Command.Reply) command);
      case TALK -> () -> social.talk((Command.Talk) command);
      case PICK -> () -> social.pick((Command.Pick) command);
      case LOOK -> () -> view.world.controls().setLooking(((Command.Look) command).on());
      case CHOOSE -> () -> conversation.choose((Command.Choose) command);
      case DISMISS -> conversation::dismiss;
      case PEEK -> () -> conversation.peek((Command.Peek) command);
      case PRINT -> () -> print(((Command.Print) command).value());
      case WHY -> () -> describe(whyLog.describe(new BlockExplainer(view, blocks).everywhere()));
      case SHOW -> () -> describe(show(((Command.Show) command).name()));
      case WANTS -> () -> describe(social.wants((Command.Wants) command));
      case CHART -> () -> describe(MapDrawing.draw(view.parts()));
      case SAVE, LOAD, REPLAY, RELOAD, LANGUAGE -> () -> {};
    };
  }

  private void describe(List<String> lines) {
    lines.forEach(output::describe);
  }

  private List<String> show(String name) {
    PlacedPoint point = view.level().point(name);
    PlacedRoute route = view.level().route(name);
    BlockExplainer blocked = new BlockExplainer(view, blocks);
    List<String> lines = new ArrayList<>();
    if (point != null) {
      lines.addAll(PointExplainer.of(view.parts()).describe(point));
      lines.addAll(blocked.at(point));
    } else if (route != null) {
      lines.add(PointExplainer.describe(route));
      lines.addAll(blocked.along(route));
    } else {
      lines.addAll(EntityPrinter.describe(view.parts(), view.entity(name)));
    }
    return lines;
  }

  private void setBusy(Command.Busy command) {
    view.actor(command.actor()).setBusy(command.busy());
  }

  private void mute(Command.Mute command) {
    view.actor(command.actor()).setMuted(command.muted());
  }

  private void say(Command.Say say) {
    whyLog.clear();
    new LineRequest(view, notes, output, listener, whyLog)
        .say(
            view.actor(say.speaker()),
            say.concept(),
            say.listener() == null ? null : view.actor(say.listener()));
  }

  private void act(Command.Fragment fragment) {
    TypedAction action = new TypedAction(view, fragment);
    int answered = notes.answered();
    if (action.raisesSignal()) {
      whyLog.clear();
    }
    action.run();
    if (action.raisesSignal() && notes.answered() == answered) {
      output.note("nothing");
    }
  }

  /** Goes from timer to timer, so that an action is finished at the moment when it is asked for. */
  private void pass(long millis, boolean untilQuiet) {
    Clock clock = view.parts().state().clock();
    SimulatedWalking walking = new SimulatedWalking(view, events);
    long start = now();
    long end = clock.after(millis);
    while (now() < end && !output.isFull() && (!untilQuiet || isUnderWay())) {
      output.nextInstant();
      List<Event> walks = walking.walks();
      long step = Math.min(Math.min(end, clock.next()) - now(), walking.untilNextReport(walks));
      view.world.advance(step);
      events.poll();
      walking.stride(walks, step);
      events.catchUp();
    }
    if (output.isFull() || (untilQuiet && isUnderWay())) {
      String reason = output.isFull() ? "there is too much to print" : "scripts are still running";
      output.describe(
          "stopped waiting after " + CodePrinter.duration(now() - start) + ": " + reason);
    }
  }

  /** Whether something would go on with time alone, and the player has nothing to answer. */
  private boolean isUnderWay() {
    SocialAddOn social = view.parts().addOns().social();
    return (view.parts().scheduler().isBusy() || (social != null && social.isApproaching()))
        && prompts().isEmpty();
  }

  private void print(Command.Fragment value) {
    Evaluator evaluator = view.inspector.evaluator(value.code());
    String text = evaluator.show(value.node());
    output.add(
        evaluator.takeMissed()
            ? OutputLine.error("that reads a role or an actor who is not there")
            : new OutputLine(OutputLine.Kind.VALUE, text));
  }
}
