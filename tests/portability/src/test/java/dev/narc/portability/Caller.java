package dev.narc.portability;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Arguments;
import dev.narc.runtime.Destination;
import dev.narc.runtime.Event;
import dev.narc.runtime.Exchange;
import dev.narc.runtime.Holder;
import dev.narc.runtime.LanguagePack;
import dev.narc.runtime.Line;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.Markup;
import dev.narc.runtime.Outcome;
import dev.narc.runtime.Peek;
import dev.narc.runtime.Place;
import dev.narc.runtime.Point;
import dev.narc.runtime.Reply;
import dev.narc.runtime.Route;
import dev.narc.runtime.Signal;
import dev.narc.runtime.Span;
import dev.narc.runtime.Tables;
import dev.narc.runtime.Variable;
import dev.narc.runtime.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes a list of calls through the Java API, and writes down what comes back. The callers for
 * JavaScript, C and C# do the same through their APIs, so this class is their definition.
 *
 * <p>A call is a line of fields with tabs between, and so is each line of the answer. Every name is
 * looked up afresh, from left to right, since looking up can itself change a world.
 */
final class Caller {
  final List<String> answers = new ArrayList<>();

  /** The events of the last poll, from which {@link RandomCallGenerator} chooses its next calls. */
  final List<Event> polled = new ArrayList<>();

  /** The types of each action's arguments: a letter each, of n, b, t and a. */
  private final Map<String, String> actions = new HashMap<>();

  /** Of the questions about hearing and reach, one in so many is answered with no. */
  private long refusalPeriod = 1;

  private long questions;
  private Tables tables;
  private World world;
  private Iterator<String> fields;

  /** Prints the answers to a file of calls, so that any jar of the runtime can be tried. */
  public static void main(String[] arguments) throws IOException {
    Caller caller = new Caller();
    Files.readAllLines(Path.of(arguments[0])).forEach(caller::call);
    System.out.writeBytes((String.join("\n", caller.answers) + "\n").getBytes(UTF_8));
  }

  void call(String line) {
    fields = List.of(line.split("\t", -1)).iterator();
    try {
      onWorld(text());
    } catch (LoadException e) {
      answer("!load", e.reason());
    } catch (IllegalArgumentException e) {
      answer("!argument");
    } catch (IllegalStateException e) {
      answer("!state");
    }
  }

  private void onWorld(String call) {
    switch (call) {
      case "load" -> tables = Tables.load(file());
      case "create" -> world = World.create(tables, whole());
      case "restore" -> world = World.restore(tables, HexFormat.of().parseHex(text()));
      case "reload" -> world.reload(tables);
      case "save" -> answer("save", HexFormat.of().formatHex(world.save()));
      case "record" -> world.startRecording();
      case "take" -> answer("recording", HexFormat.of().formatHex(world.takeRecording()));
      case "explain" -> world.setExplaining(flag());
      case "last-choice" ->
          answers.addAll(List.of(("choice\t" + world.lastChoice()).split("\n", -1)));
      case "source" -> answer("source", tables.sourceOf(text()));
      case "pack" -> {
        LanguagePack pack = LanguagePack.load(file());
        world.addLanguage(pack);
        answer(pack.language());
      }
      case "language" -> answer(world.setLanguage(text()));
      case "advance" -> world.advance(whole());
      case "skip" -> world.skip(whole());
      case "now" -> answer(world.now());
      case "timing" -> world.setEngineTiming(flag());
      case "finish" -> world.finish(whole());
      case "action" -> actions.put(text(), text());
      case "answer" -> answerQuery(text(), text(), text(), text());
      case "say" -> say(actor());
      case "upcoming" -> upcoming(whole());
      case "peek" -> describe(world.peek(actor(), world.concept(text()), actor()));
      case "signal" -> raise(actor(), actor());
      case "peek-signal" -> peekSignal(actor(), actor());
      case "choose" -> answer("chosen", world.choose(whole(), (int) whole()));
      case "dismiss" -> world.dismiss(whole());
      case "poll" -> poll();
      case "point" -> onPoint(world.createPoint(text(), text(), number(), number()), text());
      case "high-point" ->
          onPoint(world.createPoint(text(), text(), number(), number(), number()), text());
      case "route" -> route(text(), text());
      case "high-route" -> world.createRouteWithHeights(text(), coordinates());
      case "can-hear" -> world.setCanHear(flag() ? this::canHear : null);
      case "can-reach" -> world.setCanReach(flag() ? this::canReach : null);
      case "refusals" -> {
        refusalPeriod = whole();
        world.answersChanged();
      }
      case "start" -> start();
      case "offers" ->
          world
              .controls()
              .exchangesWith(actor())
              .forEach(each -> answer(each.name(), each.about()));
      case "reply" -> world.controls().reply(Outcome.valueOf(text()));
      case "talk" -> answer(world.controls().startTalk(actor(), text()));
      case "pick" -> world.controls().pick(rest().stream().mapToInt(Integer::parseInt).toArray());
      case "look" -> world.controls().setLooking(flag());
      case "end-talk" -> world.controls().endTalk();
      case "world" -> onHolder(world, text());
      case "place" -> onPlace(world.createPlace(text()), text());
      case "actor" -> onActor(world.createActor(text()), text());
      default -> throw new AssertionError(call);
    }
  }

  private void onHolder(Holder holder, String call) {
    switch (call) {
      case "tag" -> holder.tag(world.tagNamed(text()));
      case "tag-for" -> holder.tag(world.tagNamed(text()), whole());
      case "untag" -> holder.untag(world.tagNamed(text()));
      case "tagged" -> answer(holder.has(world.tagNamed(text())));
      case "set" -> set(holder, world.variable(text()), text());
      case "get" -> answer(get(holder, world.variable(text()), text()));
      case "unset" -> holder.unset(world.variable(text()));
      case "written" -> answer(holder.has(world.variable(text())));
      default -> throw new AssertionError(call);
    }
  }

  private void onPlace(Place place, String call) {
    switch (call) {
      case "put" -> place.putIn(place());
      case "remove" -> place.remove();
      default -> onHolder(place, call);
    }
  }

  private void onActor(Actor actor, String call) {
    switch (call) {
      case "put" -> actor.putIn(place());
      case "remove" -> actor.remove();
      case "name" -> answer(actor.name(), actor.displayName());
      case "rename" -> actor.setDisplayName(text());
      case "move" -> actor.moveTo(number(), number());
      case "high-move" -> actor.moveTo(number(), number(), number());
      case "listen" -> actor.setListener(flag());
      case "busy" -> actor.setBusy(flag());
      case "mute" -> actor.setMuted(flag());
      case "opinion" -> actor.setOpinion(world.tagNamed(text()), (int) whole());
      case "feel" -> actor.set(world.network(text()), actor(), number());
      case "feeling" -> answer(actor.getNumber(world.network(text()), actor()));
      case "relate" -> actor.tag(world.relation(text()), actor());
      case "unrelate" -> actor.untag(world.relation(text()), actor());
      case "related" -> answer(actor.has(world.relation(text()), actor()));
      default -> onHolder(actor, call);
    }
  }

  private void onPoint(Point point, String call) {
    switch (call) {
      case "put" -> point.putIn(place());
      case "assign" -> point.assign(actor(), text());
      case "slot" -> point.placeSlot(text(), (int) whole(), number(), number());
      case "high-slot" -> point.placeSlot(text(), (int) whole(), number(), number(), number());
      case "remove" -> point.remove();
      default -> throw new AssertionError(call);
    }
  }

  private void route(String name, String then) {
    Route route = world.createRoute(name, coordinates());
    if (then.equals("remove")) {
      route.remove();
    }
  }

  private void set(Holder holder, Variable variable, String type) {
    switch (type) {
      case "n" -> holder.set(variable, number());
      case "b" -> holder.set(variable, flag());
      case "t" -> holder.set(variable, text());
      default -> holder.set(variable, actor());
    }
  }

  private static Object get(Holder holder, Variable variable, String type) {
    return switch (type) {
      case "n" -> holder.getNumber(variable);
      case "b" -> holder.getBool(variable);
      case "t" -> holder.getText(variable);
      default -> holder.getActor(variable);
    };
  }

  private void say(Actor speaker) {
    describeSaid(speaker, world.say(speaker, world.concept(text()), actor()));
  }

  private void upcoming(long ticket) {
    describeFiles(ticket == 0 ? world.upcomingAudioFiles() : world.upcomingAudioFiles(ticket));
  }

  private void describeSaid(Actor speaker, Line line) {
    describe(line);
    if (line != null) {
      describeFiles(speaker.audioFiles(line));
    }
  }

  private void describeFiles(List<String> names) {
    answer(Stream.concat(Stream.of("files"), names.stream()).toArray());
  }

  private void raise(Actor on, Actor target) {
    signal().raiseOn(on, target);
  }

  private void peekSignal(Actor on, Actor target) {
    describe(signal().peek(on, target));
  }

  private Signal signal() {
    Signal signal = world.signal(text());
    while (fields.hasNext()) {
      String parameter = text();
      signal =
          switch (text()) {
            case "n" -> signal.with(parameter, number());
            case "b" -> signal.with(parameter, flag());
            case "t" -> signal.with(parameter, text());
            default -> signal.with(parameter, actor());
          };
    }
    return signal;
  }

  private void start() {
    Actor initiator = actor();
    Actor target = actor();
    Actor about = actor();
    Exchange exchange = world.exchange(text());
    answer((about == null ? exchange : exchange.about(about)).start(initiator, target));
  }

  /** Registers a fixed answer to a query. A query for an actor is answered with the player. */
  private void answerQuery(String query, String types, String result, String value) {
    world.answer(
        query,
        question -> {
          describe(question, types);
          switch (result) {
            case "n" -> question.reply(Double.parseDouble(value));
            case "b" -> question.reply(Boolean.parseBoolean(value));
            case "t" -> question.reply(value);
            default -> question.reply(world.player());
          }
        });
  }

  private boolean canHear(Actor listener, Actor speaker) {
    answer("hear", listener, speaker);
    return ++questions % refusalPeriod != 0;
  }

  private boolean canReach(Actor actor, Destination to) {
    answer("reach", actor, to.name(), to.x(), to.y(), to.hasHeight() ? to.height() : null);
    return ++questions % refusalPeriod != 0;
  }

  private void poll() {
    polled.clear();
    for (Event event; (event = world.poll()) != null; ) {
      polled.add(event);
      describe(event);
    }
  }

  private void describe(Event event) {
    if (event.kind() == Event.Kind.PROBLEM) {
      answer(event.kind(), event.time(), event.message());
      return;
    }
    answer(
        event.kind(),
        event.time(),
        event.actor(),
        event.ticket(),
        event.isRepeat(),
        event.message());
    switch (event.kind()) {
      case LINE_STARTED, LINE_ENDED, LINE_CUT -> {
        answer("channel", event.channel());
        describeSaid(event.actor(), event.line());
      }
      case ACTION -> {
        answer(event.action(), event.waits());
        describe(event, actions.getOrDefault(event.action(), ""));
      }
      case GO_TO, ANIMATE ->
          answer(
              event.x(),
              event.y(),
              event.hasHeight() ? event.height() : null,
              event.point(),
              event.slot(),
              event.animation());
      case REPLY_WANTED, PICKS_OFFERED, CHOICE_CLOSED, TALK_ENDED -> {
        answer(event.topic(), event.node());
        for (List<Line> pick : event.picks()) {
          answer("pick");
          pick.forEach(this::describe);
        }
      }
      case MENU_OFFERED, MENU_CLOSED -> {
        answer("deadline", event.deadline());
        describe(event.lastLine());
        for (Reply reply : event.replies()) {
          answer("reply", reply.id(), reply.label(), reply.isAvailable(), reply.wasChosen());
          describe(reply.metadata());
          describeStyles(reply.labelLine());
        }
      }
      default -> {}
    }
  }

  private void describe(Arguments arguments, String types) {
    for (int i = 0; i < types.length(); i++) {
      answer(
          "argument",
          switch (types.charAt(i)) {
            case 'n' -> arguments.number(i);
            case 'b' -> arguments.bool(i);
            case 't' -> arguments.text(i);
            default -> arguments.actor(i);
          });
    }
  }

  private void describe(Peek peek) {
    if (peek == null) {
      answer("nothing");
    } else {
      answer("peek", peek.id(), peek.isNew(), peek.isMenu());
    }
  }

  /** Writes down metadata, sorted by the keys, which in these tests are ASCII. */
  private void describe(Map<String, String> metadata) {
    new TreeMap<>(metadata).forEach((key, value) -> answer("meta", key, value));
  }

  /**
   * Positions are shown by the text that they cut out, since each platform counts in its own units.
   */
  private void describeStyles(Line line) {
    for (Span span : line.spans()) {
      answer(
          "span",
          span.name(),
          String.join(",", span.arguments()),
          String.valueOf(span.depth()),
          line.text().substring(0, span.start()),
          line.text().substring(span.start(), span.end()));
    }
    if (!line.spans().isEmpty()) {
      for (Markup markup : Markup.values()) {
        answer(line.render(markup, Map.of("colour", "«{1}»{}«»", "face", "({2}{1})")));
      }
    }
  }

  private void describe(Line line) {
    if (line == null) {
      answer("nothing");
      return;
    }
    answer("line", line.id(), line.millis(), line.text());
    describe(line.metadata());
    describeStyles(line);
    for (Line.Part part : line.parts()) {
      answer(
          "part",
          part.id(),
          part.alternatives().stream().map(String::valueOf).collect(Collectors.joining(",")));
    }
  }

  /**
   * Writes down a line of values. An actor is its name, nobody is {@code -}, and a double is its 64
   * bits in hexadecimal.
   */
  private void answer(Object... values) {
    answers.add(
        Stream.of(values)
            .map(
                value ->
                    value instanceof Double number
                        ? HexFormat.of().toHexDigits(Double.doubleToLongBits(number))
                        : Objects.toString(value, "-"))
            .collect(Collectors.joining("\t")));
  }

  private String text() {
    return fields.next();
  }

  private List<String> rest() {
    List<String> rest = new ArrayList<>();
    fields.forEachRemaining(rest::add);
    return rest;
  }

  private double[] coordinates() {
    return rest().stream().mapToDouble(Double::parseDouble).toArray();
  }

  private long whole() {
    return Long.parseLong(text());
  }

  private double number() {
    return Double.parseDouble(text());
  }

  private boolean flag() {
    return Boolean.parseBoolean(text());
  }

  private Actor actor() {
    String name = text();
    return name.equals("-") ? null : world.createActor(name);
  }

  private Place place() {
    String name = text();
    return name.equals("-") ? null : world.createPlace(name);
  }

  private byte[] file() {
    try {
      return Files.readAllBytes(Path.of(text()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
