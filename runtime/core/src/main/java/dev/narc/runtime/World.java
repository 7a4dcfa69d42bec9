package dev.narc.runtime;

import dev.narc.runtime.addon.LineTranslator;
import dev.narc.runtime.assembly.AddOns;
import dev.narc.runtime.assembly.SaveFile;
import dev.narc.runtime.assembly.WorldParts;
import dev.narc.runtime.core.choose.PlainLineCache;
import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.eval.Queries;
import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.script.SpatialAnswers;
import dev.narc.runtime.core.script.TaskNotice;
import dev.narc.runtime.core.state.Cast;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Renames;
import dev.narc.runtime.core.table.TextKind;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.core.text.Utf8;
import dev.narc.runtime.explain.LastChoice;
import dev.narc.runtime.languages.Translator;
import dev.narc.runtime.recording.AnswerRecorder;
import dev.narc.runtime.recording.EntryKind;
import dev.narc.runtime.recording.Recorder;
import dev.narc.runtime.voices.UpcomingFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Everything that changes while a game runs. Use a world from one thread at a time. The same
 * tables, seed and calls give the same lines on every platform.
 */
public final class World extends Holder {
  private static final int SPARE_TAG_HANDLES = 4096;

  Tables tables;
  WorldParts parts;

  /** How often the world has been reloaded, by which a handle knows to look itself up again. */
  int generation;

  /** It is made when the game first names a language or adds one. */
  @Nullable LineTranslator translator;

  /** It is made when the game starts recording. Each call tells it before changing anything. */
  @Nullable Recorder recorder;

  /** It is there while the game wants choices explained. */
  private @Nullable LastChoice lastChoice;

  private final Map<String, Tag> tags = new HashMap<>();
  final Map<String, Consumer<Question>> answerers = new LinkedHashMap<>();

  private @Nullable BiPredicate<Actor, Actor> canHear;
  private @Nullable BiPredicate<Actor, Destination> canReach;
  private @Nullable Controls controls;
  private PlainLineCache<Line> lines;

  /** By branch, what a peek that finds it gives. It is empty until the first peek. */
  private @Nullable Peek[] peeks = new Peek[0];

  World(Tables tables, WorldParts parts) {
    super(WORLD, parts.state(), parts.state().cast().world());
    this.world = this;
    this.tables = tables;
    this.parts = parts;
    this.lines = noLines();
  }

  /**
   * Makes a world at time 0, with the player and the actors and places that the tables declare. The
   * signal {@code start} is raised when it is first advanced, polled, signalled or asked for a
   * line.
   */
  public static World create(Tables tables, long seed) {
    return new World(tables, WorldParts.create(tables.layout, seed));
  }

  /**
   * Makes a world of a save, with the same tables or with any others. What they have no place for
   * is reported as problems. Answers are not saved, so give them again.
   *
   * @throws LoadException if the save is not whole, or not for this version
   */
  public static World restore(Tables tables, byte[] save) {
    try {
      return new World(tables, SaveFile.read(tables.layout, save));
    } catch (BadFile e) {
      throw new LoadException(e);
    }
  }

  /** Returns the whole world, with the events that have not been read, and changes nothing. */
  public byte[] save() {
    checkNotAnswering();
    return SaveFile.write(parts);
  }

  /**
   * Goes on with other tables, as a save and a restore would. Actors, places, handles, tickets,
   * languages and answers stay good, and nothing is told again.
   */
  public void reload(Tables newer) {
    checkNotAnswering();

    if (AddOns.areIncluded() && recorder != null) {
      recorder.begin(EntryKind.RELOAD).number(newer.layout.checksum()).end();
    }
    adopt(newer, SaveFile.reload(parts, newer.layout), parts.scheduler().departed());
  }

  /**
   * Records all that the game tells the world from now on, for {@code narc replay}. It costs what a
   * {@link #reload} does. A world that {@link #restore} makes is another world, so start that too.
   */
  public void startRecording() {
    if (!AddOns.areIncluded()) {
      throw AddOns.leftOut("`recording`");
    }

    byte[] save = save();
    if (recorder == null) {
      recorder = new Recorder();
    }
    recorder.start(save, tables.layout.checksum());
    // The game goes on from the very save that a replay will start from.
    WorldParts resumed = SaveFile.resume(tables.layout, save, true);
    resumed.state().problems().inherit(state.problems());
    adopt(tables, resumed, parts.scheduler().departed());

    // What a save leaves out is told again, and so recorded.
    for (String query : answerers.keySet()) {
      recorder.begin(EntryKind.ANSWER).name(query).end();
    }
    if (translator instanceof Translator languages) {
      for (String code : languages.packLanguages()) {
        recorder.begin(EntryKind.ADD_LANGUAGE).name(code).end();
      }
      recorder.begin(EntryKind.SET_LANGUAGE).name(languages.language()).end();
    }
    if (canHear != null) {
      setCanHear(canHear);
    }
    if (canReach != null) {
      setCanReach(canReach);
    }
  }

  /**
   * Hands over what has been recorded since the last time, to be appended to a file. One file can
   * take the recordings of many worlds and many runs of the game. It is empty if nothing is being
   * recorded.
   */
  public byte[] takeRecording() {
    checkNotAnswering();
    return AddOns.areIncluded() && recorder != null ? recorder.take() : new byte[0];
  }

  /**
   * Says whether the reasons for each choice are kept for {@link #lastChoice}. That judges every
   * branch, so it is slower and asks more queries, but it changes nothing that is said.
   */
  public void setExplaining(boolean explaining) {
    if (!AddOns.areIncluded()) {
      throw AddOns.leftOut("`explain`");
    }

    checkNotAnswering();
    if (!explaining) {
      lastChoice = null;
      parts.lineChooser().setTrace(Trace.NONE);
    } else if (lastChoice == null) {
      lastChoice = new LastChoice(parts);
    }
  }

  /**
   * Returns the latest choice as lines of text, as the REPL's {@code why} words it. It is empty
   * until one is made after {@link #setExplaining} or a reload. Its wording may change.
   */
  public String lastChoice() {
    return AddOns.areIncluded() && lastChoice != null ? lastChoice.text() : "";
  }

  /** Goes on with a copy of the parts, which was made when these actors had departed. */
  private void adopt(Tables newer, WorldParts next, List<Entity> departed) {
    Cast before = state.cast();
    Cast after = next.state().cast();
    tables = newer;
    parts = next;
    lines = noLines();
    peeks = new Peek[0];
    generation++;
    bind(next.state(), after.world());
    rebind(before.actors(), after.actors(), Renames.Kind.ACTOR);
    rebind(before.places(), after.places(), Renames.Kind.PLACE);
    List<Entity> standIns = next.scheduler().departed();
    for (int i = 0; i < departed.size(); i++) {
      actorFor(departed.get(i)).bind(state, standIns.get(i));
    }
    answerers.forEach(this::connect);
    connectSpatialAnswers();
    if (AddOns.areIncluded() && lastChoice != null) {
      lastChoice = new LastChoice(parts);
    }
  }

  private void rebind(Map<String, Entity> before, Map<String, Entity> after, Renames.Kind kind) {
    for (Entity old : before.values()) {
      if (old.wrapper() instanceof Holder holder) {
        String name =
            after.containsKey(old.name())
                ? old.name()
                : tables.layout.renames().current(kind, old.name());
        holder.bind(state, Objects.requireNonNull(after.get(name)));
      }
    }
  }

  private PlainLineCache<Line> noLines() {
    return new PlainLineCache<>(
        tables.layout,
        said -> new Line(this, SpokenLine.of(tables.layout, said), said.speaker()),
        (kept, said) -> kept.impersonal);
  }

  /**
   * Adds a translation, in place of any other for its language. Packs are not saved, so add them
   * again.
   */
  public void addLanguage(LanguagePack pack) {
    if (!AddOns.areIncluded()) {
      throw AddOns.leftOut("`languages`");
    }

    checkNotAnswering();
    if (recorder != null) {
      recorder.begin(EntryKind.ADD_LANGUAGE).name(pack.language()).end();
    }
    openLanguages().add(pack.pack);
    lines = noLines();
  }

  /**
   * Speaks a language from now on, such as {@code fr-CA}. What its pack lacks comes from those that
   * CLDR falls back on, such as {@code fr}, and then from the source. It bears on no choice and on
   * no save.
   *
   * @return false if no pack serves it, so that all is said as in the source
   */
  public boolean setLanguage(String code) {
    if (!AddOns.areIncluded()) {
      throw AddOns.leftOut("`languages`");
    }

    checkNotAnswering();
    if (recorder != null) {
      recorder.begin(EntryKind.SET_LANGUAGE).name(Objects.requireNonNull(code)).end();
    }
    lines = noLines();
    return openLanguages().speak(code);
  }

  private Translator openLanguages() {
    if (translator == null) {
      translator = new Translator();
    }
    return (Translator) translator;
  }

  /** Looks up a concept. One that the tables lack never says anything. */
  public Concept concept(String name) {
    return lookedUp(new Concept(this, name));
  }

  /** Looks up a signal. One that the tables lack says nothing, but is still counted and saved. */
  public Signal signal(String name) {
    return new Signal(this, storable(name));
  }

  /** Looks up a variable by its declared name, such as {@code actor.health}. */
  public Variable variable(String name) {
    return lookedUp(new Variable(this, name));
  }

  /**
   * Looks up a network, such as {@code attraction}, or its {@code attraction.belief} or {@code
   * .goal}.
   */
  public Network network(String name) {
    return lookedUp(new Network(this, name));
  }

  public Relation relation(String name) {
    return lookedUp(new Relation(this, name));
  }

  /** Looks up an exchange. One that the tables lack never starts. */
  public Exchange exchange(String name) {
    if (!AddOns.areIncluded()) {
      throw AddOns.leftOut("`social`");
    }

    return new Exchange(this, name, null);
  }

  /** Looks up a tag. One that the tables lack is still kept by whoever is given it. */
  public Tag tagNamed(String name) {
    Tag tag = tags.get(name);
    if (tag == null) {
      // A game may make up a tag for each actor, which must not outlast them all.
      if (tags.size() > declarations().tags().size() + SPARE_TAG_HANDLES) {
        tags.clear();
      }
      tag = lookedUp(new Tag(this, storable(name)));
      tags.put(name, tag);
    }
    return tag;
  }

  public Actor player() {
    return actorFor(state.cast().player());
  }

  /** Returns the actor of that name, which is made unless the world already has it. */
  public Actor createActor(String name) {
    checkNotAnswering();
    String stored = storable(name);
    if (AddOns.areIncluded() && recorder != null) {
      recorder.begin(EntryKind.CREATE_ACTOR).name(stored).end();
    }
    return actorFor(state.cast().createActor(stored));
  }

  /** Returns the place of that name, which is made unless the world already has it. */
  public Place createPlace(String name) {
    checkNotAnswering();
    String stored = storable(name);
    if (AddOns.areIncluded() && recorder != null) {
      recorder.begin(EntryKind.CREATE_PLACE).name(stored).end();
    }
    Entity place = state.cast().createPlace(stored);
    return place.wrapper() instanceof Place known ? known : new Place(this, place);
  }

  /**
   * Places a point of a kind that the tables declare with {@code @point}. One of that name stays as
   * it is if its kind and position are the same, and is otherwise replaced.
   */
  public Point createPoint(String name, String kind, double x, double y) {
    return createPoint(name, kind, position(x, y));
  }

  /** Places a point that has a height. */
  public Point createPoint(String name, String kind, double x, double y, double height) {
    return createPoint(name, kind, position(x, y, height));
  }

  private Point createPoint(String name, String kind, Position position) {
    if (!AddOns.areIncluded()) {
      throw AddOns.leftOut("`scenes`");
    }

    checkNotAnswering();
    String key = Caseless.fold(storable(name));
    String kindKey = Caseless.fold(storable(kind));
    if (recorder != null) {
      recorder.begin(EntryKind.CREATE_POINT).name(key).name(kindKey).position(position).end();
    }
    parts.addOns().openScenes().place(key, kindKey, position);
    return new Point(this, key);
  }

  /**
   * Lays a route through one or more waypoints, given as x and y in turn. If its ends meet it is
   * walked round, and otherwise there and back. It replaces one of that name that differs.
   */
  public Route createRoute(String name, double... coordinates) {
    return createRoute(name, coordinates, false);
  }

  /** Lays a route as {@link #createRoute} does, with x, y and a height for each waypoint. */
  public Route createRouteWithHeights(String name, double... coordinates) {
    return createRoute(name, coordinates, true);
  }

  private Route createRoute(String name, double[] coordinates, boolean hasHeights) {
    if (!AddOns.areIncluded()) {
      throw AddOns.leftOut("`scenes`");
    }

    checkNotAnswering();
    int each = hasHeights ? 3 : 2;
    if (coordinates.length == 0 || coordinates.length % each != 0) {
      throw new IllegalArgumentException(
          "a route needs "
              + (hasHeights ? "an x, a y and a height" : "an x and a y")
              + " for each waypoint");
    }
    List<Position> waypoints = new ArrayList<>();
    for (int i = 0; i < coordinates.length; i += each) {
      double x = coordinates[i];
      double y = coordinates[i + 1];
      waypoints.add(hasHeights ? position(x, y, coordinates[i + 2]) : position(x, y));
    }
    String key = Caseless.fold(storable(name));
    if (recorder != null) {
      recorder.begin(EntryKind.CREATE_ROUTE).name(key).flag(hasHeights);
      for (Position waypoint : waypoints) {
        recorder.position(waypoint);
      }
      recorder.end();
    }
    parts.addOns().openScenes().lay(key, waypoints);
    return new Route(this, key);
  }

  /**
   * Says who answers a {@code @query}. The answer may be asked for any number of times, and must
   * not change the world. If it throws while scripts run, they go on as if it had not replied, and
   * the exception comes out of the call that was running them.
   */
  public void answer(String query, Consumer<Question> answerer) {
    checkNotAnswering();
    answerers.put(Caseless.fold(query), Objects.requireNonNull(answerer));

    if (AddOns.areIncluded() && recorder != null) {
      recorder.begin(EntryKind.ANSWER).name(Caseless.fold(query)).end();
    }
    connect(query, answerer);
  }

  private void connect(String query, Consumer<Question> answerer) {
    int number = known(tables.query(query), "query", query);
    if (number < 0) {
      return;
    }
    Question question = new Question(this);
    Queries.Answerer asking =
        asked -> {
          question.pose(asked);
          answerer.accept(question);
          question.pose(null);
        };
    if (AddOns.areIncluded() && recorder != null) {
      asking = new AnswerRecorder(recorder, parts.queries()).query(asking);
    }
    parts.queries().answerWith(number, asking);
  }

  /**
   * Says who answers whether one actor, the first, can hear another, or with null that nobody does.
   * It is asked only about those whom distance and places would let hear, and again when either
   * moves. It must not change the world. If it throws it counts as yes, and the exception comes out
   * of the call that was running scripts.
   */
  public void setCanHear(@Nullable BiPredicate<Actor, Actor> answer) {
    checkNotAnswering();

    if (AddOns.areIncluded() && recorder != null) {
      recorder.begin(EntryKind.SET_CAN_HEAR).flag(answer != null).end();
    }
    canHear = answer;
    connectSpatialAnswers();
    parts.spatialAnswersChanged();
  }

  /**
   * Says who answers whether an actor can get to a slot, a waypoint or another actor, under the
   * rules of {@link #setCanHear}. It is asked before the actor is sent there, and as it goes.
   */
  public void setCanReach(@Nullable BiPredicate<Actor, Destination> answer) {
    checkNotAnswering();

    if (AddOns.areIncluded() && recorder != null) {
      recorder.begin(EntryKind.SET_CAN_REACH).flag(answer != null).end();
    }
    canReach = answer;
    connectSpatialAnswers();
    parts.spatialAnswersChanged();
  }

  /**
   * Says that an answer about hearing, reach or a query has changed with nobody moving, as when a
   * door opens. What rests on one is looked at again at the next {@link #advance} or {@link #poll}.
   */
  public void answersChanged() {
    checkNotAnswering();

    if (AddOns.areIncluded() && recorder != null) {
      recorder.begin(EntryKind.ANSWERS_CHANGED).end();
    }
    state.changes().record();
    parts.spatialAnswersChanged();
  }

  private void connectSpatialAnswers() {
    SpatialAnswers answers = parts.scheduler().scriptControl().spatialAnswers();
    BiPredicate<Actor, Actor> hearing = canHear;
    BiPredicate<Actor, Destination> reach = canReach;
    Destination destination = new Destination(answers.destination());
    BiPredicate<Entity, Entity> hears =
        hearing == null
            ? null
            : (listener, speaker) -> hearing.test(actorFor(listener), actorFor(speaker));
    BiPredicate<Entity, SpatialAnswers.AskedDestination> reaches =
        reach == null ? null : (actor, asked) -> reach.test(actorFor(actor), destination);
    if (AddOns.areIncluded() && recorder != null) {
      AnswerRecorder recording = new AnswerRecorder(recorder, parts.queries());
      hears = hears == null ? null : recording.hearing(hears);
      reaches = reaches == null ? null : recording.reach(reaches);
    }
    answers.answerWith(hears, reaches);
  }

  /** Returns a line said to nobody in particular, or null if there is nothing to say. */
  public @Nullable Line say(Actor speaker, Concept concept) {
    return say(speaker, concept, null);
  }

  /**
   * Returns a line said to a listener, or null if there is nothing to say. It makes no event, and
   * pays no heed to who is speaking or muted.
   */
  public @Nullable Line say(Actor speaker, Concept concept, @Nullable Actor listener) {
    checkNotAnswering();
    Entity me = speaker.entityIn(this);
    Entity you = listener == null ? null : listener.entityIn(this);
    int number = concept.numberIn(this);

    if (AddOns.areIncluded() && recorder != null) {
      recorder.begin(EntryKind.SAY).entity(me).entity(you).name(concept.toString()).end();
    }
    if (number < 0) {
      return null;
    }
    parts.scheduler().beginRequest();
    Line line;
    try {
      line = lines.of(parts.lineChooser().say(me, number, you));
    } finally {
      if (parts.scheduler().hasSignalOrTimer()) {
        parts.scheduler().catchUp();
      }
    }
    if (AddOns.areIncluded() && recorder != null && line != null) {
      recorder.begin(EntryKind.LINE_GIVEN).name(line.spoken.text()).end();
    }
    return line;
  }

  /**
   * Returns what {@link #say} would give, or null for nothing. It changes nothing and uses nothing
   * up.
   */
  public @Nullable Peek peek(Actor speaker, Concept concept, @Nullable Actor listener) {
    checkNotAnswering();
    Entity me = speaker.entityIn(this);
    Entity you = listener == null ? null : listener.entityIn(this);
    int number = concept.numberIn(this);
    if (AddOns.areIncluded() && recorder != null) {
      recorder.begin(EntryKind.PEEK).entity(me).entity(you).name(concept.toString()).end();
    }
    if (number < 0) {
      return null;
    }
    return parts.scheduler().hasBegun()
        ? peekOf(parts.scheduler().peeker().concept(number, me, you))
        : asIfBegun(() -> peekOf(parts.scheduler().peeker().concept(number, me, you)));
  }

  /**
   * Peeks at the world as its {@code start} signal will leave it, and then takes that signal back.
   */
  @Nullable Peek asIfBegun(Supplier<@Nullable Peek> peek) {
    WorldParts before = SaveFile.reload(parts, tables.layout);
    List<Entity> departed = parts.scheduler().departed();
    try {
      parts.scheduler().beginRequest();
      return peek.get();
    } finally {
      adopt(tables, before, departed);
    }
  }

  @Nullable Peek peekOf(int winner) {
    if (winner < 0) {
      return winner != Trace.MENU
          ? null
          : parts.scheduler().peeker().isNew(winner) ? Peek.NEW_MENU : Peek.OLD_MENU;
    }
    if (peeks.length == 0) {
      peeks = new Peek[tables.layout.branches().size()];
    }
    if (peeks[winner] == null) {
      peeks[winner] =
          new Peek(
              winner,
              tables.layout.identities().get(winner).pinned(),
              parts.scheduler().peeker().isNew(winner));
    }
    return peeks[winner];
  }

  /**
   * Answers an {@link Event.Kind#MENU_OFFERED} with the position of a reply, counted from 0. A
   * stale ticket is ignored, since a click can race a deadline.
   *
   * @return false if the ticket was stale
   * @throws IllegalArgumentException if the menu stands, and has no reply there that can be chosen
   */
  public boolean choose(long ticket, int position) {
    checkNotAnswering();

    if (AddOns.areIncluded() && recorder != null) {
      recorder
          .begin(EntryKind.CHOOSE)
          .whole(ticket)
          .choice(parts.scheduler().menuOf(ticket), position)
          .end();
    }
    return parts.scheduler().choose(ticket, position);
  }

  /**
   * Closes a menu with no answer, which ends its script as a cut does. A stale ticket is ignored.
   */
  public void dismiss(long ticket) {
    checkNotAnswering();

    if (AddOns.areIncluded() && recorder != null) {
      recorder.begin(EntryKind.DISMISS).whole(ticket).menu(parts.scheduler().menuOf(ticket)).end();
    }
    parts.scheduler().dismissMenu(ticket);
  }

  /** Returns the player's side of exchanges and talks. */
  public Controls controls() {
    if (!AddOns.areIncluded()) {
      throw AddOns.leftOut("`social` or `talks`");
    }
    if (controls == null) {
      controls = new Controls(this);
    }
    return controls;
  }

  /** Moves game time on by so many milliseconds. One long step equals many short ones. */
  public void advance(long millis) {
    checkNotAnswering();
    long end = state.clock().after(duration(millis));
    if (AddOns.areIncluded() && recorder != null) {
      recorder.begin(EntryKind.ADVANCE).whole(millis).end();
    }
    parts.scheduler().runUntil(end);
  }

  /**
   * Passes so many milliseconds in which nobody acts, as when the player sleeps. Tags and values
   * expire, cooldowns end, and whatever waited for a time goes on afterwards, once. The cost does
   * not grow with the time.
   */
  public void skip(long millis) {
    checkNotAnswering();
    long end = state.clock().after(duration(millis));
    if (AddOns.areIncluded() && recorder != null) {
      recorder.begin(EntryKind.SKIP).whole(millis).end();
    }
    parts.scheduler().skipTo(end);
  }

  /** Returns the milliseconds of game time since the world was made. */
  public long now() {
    return state.clock().now();
  }

  /**
   * Says who times the lines that start from now on. With true each lasts until {@link #finish}.
   * With false, as in a new world, each lasts at most its {@link Line#millis}. This is saved.
   */
  public void setEngineTiming(boolean byEngine) {
    checkNotAnswering();

    if (AddOns.areIncluded() && recorder != null) {
      recorder.begin(EntryKind.SET_TIMING).flag(byEngine).end();
    }
    parts.scheduler().setEngineTiming(byEngine);
  }

  /** Says that a line or an action is done. A ticket that is stale or unknown is ignored. */
  public void finish(long ticket) {
    checkNotAnswering();

    if (AddOns.areIncluded() && recorder != null) {
      recorder.begin(EntryKind.FINISH).whole(ticket).end();
    }
    parts.scheduler().finish(ticket);
  }

  /**
   * Returns the audio files that the running scripts could still need, named as by {@link
   * Actor#audioFiles}. The nearest come first, and there are at most 1,000. It changes nothing.
   */
  public List<String> upcomingAudioFiles() {
    if (!AddOns.areIncluded()) {
      throw AddOns.leftOut("`voices`");
    }
    return UpcomingFiles.of(
        tables.layout, state, new ArrayList<>(parts.scheduler().scriptControl().runs().values()));
  }

  /**
   * Returns the {@link #upcomingAudioFiles()} of the one script that a line, a menu or a waiting
   * action belongs to. A stale ticket gives none.
   */
  public List<String> upcomingAudioFiles(long ticket) {
    if (!AddOns.areIncluded()) {
      throw AddOns.leftOut("`voices`");
    }
    ScriptRun run = parts.scheduler().scriptControl().runOf(ticket);
    return run == null ? List.of() : UpcomingFiles.of(tables.layout, state, List.of(run));
  }

  /**
   * Returns the oldest event that has not been read, with problems first, or null. Any call may be
   * made between one poll and the next.
   */
  public @Nullable Event poll() {
    if (!parts.queries().isAsking()) {
      if (AddOns.areIncluded() && recorder != null) {
        recorder.begin(EntryKind.POLL).end();
      }

      parts.scheduler().catchUp();
    }
    return takeEvent();
  }

  @Nullable Event takeEvent() {
    String problem = state.problems().poll();
    if (problem != null) {

      if (AddOns.areIncluded() && recorder != null) {
        recorder.begin(EntryKind.PROBLEM_READ).name(problem).end();
      }
      return new Event(this, problem);
    }
    TaskNotice notice = parts.scheduler().poll();
    if (notice == null) {
      return null;
    }
    Event event = new Event(this, notice);
    if (AddOns.areIncluded() && recorder != null) {
      recorder.eventRead(event.kind().name(), notice);
    }
    return event;
  }

  /** Does all that is due, before or after a request that is judged by how things stand. */
  void runDue() {
    checkNotAnswering();
    parts.scheduler().beginRequest();
    parts.scheduler().catchUp();
  }

  Declarations declarations() {
    return tables.layout.names();
  }

  Actor actorFor(Entity entity) {
    return entity.wrapper() instanceof Actor known ? known : new Actor(this, entity);
  }

  void checkNotAnswering() {
    if (parts.queries().isAsking()) {
      throw new IllegalStateException("the answer to a query must not change the world");
    }
  }

  /** Looks a handle up at once, so that a name that the tables lack is reported early. */
  static <T extends Handle> T lookedUp(T handle) {
    handle.numberIn(handle.world);
    return handle;
  }

  int known(int number, String kind, String name) {
    if (number < 0) {
      reportUnknown(kind, name);
    }
    return number;
  }

  /**
   * Reports text that its kind does not list. It is used all the same, as none of the kind's
   * values.
   */
  void checkKind(@Nullable TextKind kind, String text) {
    if (kind != null && !kind.admits(text)) {
      state
          .problems()
          .reportOnce("the kind `" + kind.name() + "` has no value called `" + text + "`");
    }
  }

  /** Returns the kind of what a key of {@link StoryNames} stands for, if it has one. */
  @Nullable TextKind kindOf(String key) {
    return declarations().story().kindOf(key);
  }

  void reportUnknown(String kind, String name) {
    state.problems().reportOnce("there is no " + kind + " called `" + Caseless.fold(name) + "`");
  }

  static long duration(long millis) {
    if (millis < 0) {
      throw new IllegalArgumentException("a duration must not be negative");
    }
    return millis;
  }

  static double coordinate(double metres) {
    if (!Double.isFinite(metres)) {
      throw new IllegalArgumentException("a position must be finite");
    }
    return metres;
  }

  static Position position(double x, double y) {
    return new Position(coordinate(x), coordinate(y), Position.NO_HEIGHT);
  }

  static Position position(double x, double y, double height) {
    return new Position(coordinate(x), coordinate(y), coordinate(height));
  }

  static double number(double value) {
    if (Double.isNaN(value)) {
      throw new IllegalArgumentException("a number must not be NaN");
    }
    return value;
  }

  /** Returns a name as a save would give it back, which differs if it has half a surrogate pair. */
  private static String storable(String name) {
    if (name.isEmpty()) {
      throw new IllegalArgumentException("a name must not be empty");
    }
    byte[] encoded = Utf8.encode(name);
    return Utf8.decode(encoded, 0, encoded.length);
  }
}
