package dev.narc.portability;

import dev.narc.driver.Command;
import dev.narc.driver.Driver;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.Exchange;
import dev.narc.runtime.LanguagePack;
import dev.narc.runtime.Line;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.Outcome;
import dev.narc.runtime.Place;
import dev.narc.runtime.Point;
import dev.narc.runtime.Question;
import dev.narc.runtime.Route;
import dev.narc.runtime.Tables;
import dev.narc.runtime.Tag;
import dev.narc.runtime.Variable;
import dev.narc.runtime.World;
import dev.narc.runtime.table.Declarations;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Points;
import dev.narc.runtime.table.Talks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls every public method. TeaVM checks only the code that it can reach from here. */
public final class Tour {
  private static final int ROUNDS = 60;

  private final List<String> log = new ArrayList<>();

  private final LanguagePack pack;

  private Tour(LanguagePack pack) {
    this.pack = pack;
  }

  /** Takes tables and a language pack in Base64, and prints the tour. */
  public static void main(String[] arguments) {
    for (String line :
        of(Base64.getDecoder().decode(arguments[0]), Base64.getDecoder().decode(arguments[1]))) {
      System.out.println(line);
    }
  }

  /** Returns what happened, with other characters than ASCII as numbers. */
  static List<String> of(byte[] tables, byte[] pack) {
    Tour tour = new Tour(LanguagePack.load(pack));
    try {
      Tables.load(Arrays.copyOf(tables, tables.length - 1));
    } catch (LoadException e) {
      tour.note(e.reason() + " " + e.getMessage());
    }
    Layout layout = Layout.read(tables);
    tour.play(World.create(Tables.load(tables), 7), layout.names());
    tour.respond(Tables.load(tables), layout.names());
    tour.gather(Tables.load(tables), layout);
    tour.mingle(Tables.load(tables), layout);
    tour.drive(layout);
    return tour.log;
  }

  private void play(World world, Declarations names) {
    Actor speaker = world.createActor("İSMAİL");
    Place inner = world.createPlace("cellar");
    inner.putIn(world.createPlace("inn"));
    speaker.putIn(inner);
    speaker.moveTo(3, 4);
    speaker.setDisplayName(speaker.displayName() + " " + speaker.name());
    names.queries().forEach(query -> world.answer(query.name(), this::answer));
    for (int round = 0; round < ROUNDS; round++) {
      Tag tag = world.tagNamed(names.tags().get(7 * round % names.tags().size()).name());
      world.addLanguage(pack);
      note("translated " + world.setLanguage(round % 2 == 0 ? pack.language() : ""));
      speaker.tag(tag, 90_000);
      note(tag + " " + speaker.has(tag));
      for (int concept = 0; concept < names.concepts(); concept++) {
        note(world.say(speaker, world.concept(names.events().get(concept).name()), world.player()));
      }
      world.advance(7_001);
    }
    names.variables().forEach(variable -> write(speaker, world.variable(variable.name())));
    world.tag("storm");
    world.untag("storm");
    note(world.say(speaker, world.concept("missing")));
    inner.remove();
    speaker.remove();
    for (Event event; (event = world.poll()) != null; ) {
      note(world.now() + " " + event.kind() + " " + event.message());
    }
  }

  private void respond(Tables tables, Declarations names) {
    World world = World.create(tables, 7);
    for (int round = 0; round < ROUNDS; round++) {
      Actor actor = world.createActor(names.actors().get(round % names.actors().size()).name());
      int signals = names.events().size() - names.concepts();
      world.setEngineTiming(round % 9 == 0);
      actor.setMuted(round % 7 == 6);
      world
          .signal(names.events().get(names.concepts() + round % signals).name())
          .with("amount", round)
          .with("kind", "ogre")
          .with("loud", true)
          .with("by", actor)
          .raiseOn(actor);
      world.advance(1_300);
      if (round % 2 == 0) {
        world.reload(tables);
      } else {
        world = World.restore(tables, world.save());
      }
      for (Event event; (event = world.poll()) != null; ) {
        note(world, event);
      }
    }
    note(Base64.getEncoder().encodeToString(world.save()));
  }

  private void gather(Tables tables, Layout layout) {
    World world = World.create(tables, 7);
    List<Point> points = new ArrayList<>();
    Route road = world.createRoute("road", -3.3, 0, 40, 7.1, 40, 40);
    for (Points.Kind kind : layout.points().kinds()) {
      Point point =
          world.createPoint(
              "p" + points.size(),
              layout.names().events().get(kind.event()).name(),
              7.7 * points.size(),
              -1);
      point.putIn(world.createPlace("square"));
      points.add(point);
    }
    for (int round = 0; round < ROUNDS; round++) {
      Actor actor =
          world.createActor(
              layout.names().actors().get(round % layout.names().actors().size()).name());
      actor.moveTo(round % 30, 0.1 * round);
      actor.setBusy(round % 11 == 10);
      world.player().moveTo(round % 5 * 9, 0);
      if (!points.isEmpty()) {
        points.get(round % points.size()).assign(actor, "keeper");
      }
      world.advance(4_000);
      world.reload(tables);
      for (Event event; (event = world.poll()) != null; ) {
        note(world, event);
      }
    }
    road.remove();
    points.forEach(Point::remove);
    note(Base64.getEncoder().encodeToString(world.save()));
  }

  private void mingle(Tables tables, Layout layout) {
    World world = World.create(tables, 7);
    Declarations names = layout.names();
    Actor player = world.player();
    player.putIn(world.createPlace("inn"));
    for (int round = 0; round < ROUNDS; round++) {
      Actor actor = world.createActor(names.actors().get(round % names.actors().size()).name());
      actor.putIn(world.createPlace("inn"));
      actor.set(world.network("attraction"), player, 0.7 * round);
      actor.setOpinion(world.tagNamed("player"), round % 3 - 1);
      actor.tag(world.relation("knows"), player);
      actor.untag(world.relation("angry-at"), player);
      note(
          actor.has(world.relation("knows"), player)
              + " "
              + (long) actor.getNumber(world.network("friendship"), player));
      for (Exchange offer : world.controls().exchangesWith(actor)) {
        note(offer.name() + " " + offer.about());
      }
      note("" + world.exchange("praise").about(player).start(actor, world.createActor("stranger")));
      world.controls().setLooking(round % 4 > 0);
      if (round % 20 == 19) {
        world.controls().endTalk();
      }
      for (Talks.Talk talk : round % 10 == 1 ? layout.talks().talks() : List.<Talks.Talk>of()) {
        world.controls().startTalk(actor, names.events().get(talk.event()).name());
      }
      world.advance(25_000);
      world.reload(tables);
      answer(world, round);
    }
    note(Base64.getEncoder().encodeToString(world.save()));
  }

  /** Reads the events, and answers the last question unless it has been closed. */
  private void answer(World world, int choice) {
    Event question = null;
    for (Event event; (event = world.poll()) != null; ) {
      note(world, event);
      switch (event.kind()) {
        case REPLY_WANTED, PICKS_OFFERED -> question = event;
        case CHOICE_CLOSED -> question = null;
        default -> {}
      }
    }
    if (question != null && question.node().isEmpty()) {
      note(question.topic());
      world.controls().reply(List.of(Outcome.values()).get(choice % 3));
    } else if (question != null) {
      int[] picks = new int[question.picks().size()];
      for (int i = 0; i < picks.length; i++) {
        picks[i] = choice % question.picks().get(i).size();
      }
      world.controls().pick(picks);
    }
  }

  private void note(World world, Event event) {
    note(event.time() + " " + event + " " + event.isRepeat());
    if (event.kind() == Event.Kind.ACTION) {
      note(event.actor() + " " + event.action() + " " + event.waits() + " " + event.text(0));
      world.finish(event.ticket());
    } else if (event.kind() == Event.Kind.LINE_STARTED) {
      note(event.channel());
      note(event.line());
    } else if (event.kind() == Event.Kind.GO_TO && !event.point().isEmpty()) {
      note(event.slot() + " " + event.animation());
      event.actor().moveTo(event.x(), event.y());
    }
  }

  private void answer(Question question) {
    Actor actor = question.actor(0);
    if (actor != null) {
      question.reply(actor);
    }
    question.reply(question.number(0));
    question.reply(question.bool(0));
    question.reply(question.text(0));
  }

  private void write(Actor actor, Variable variable) {
    actor.set(variable, 2);
    actor.set(variable, true);
    actor.set(variable, "text");
    actor.set(variable, actor);
    note((long) actor.getNumber(variable) + " " + actor.getBool(variable));
    note(actor.getText(variable) + " " + actor.getActor(variable));
    actor.unset(variable);
    note("" + actor.has(variable));
  }

  private void drive(Layout layout) {
    Driver driver = new Driver(layout, 7);
    for (int concept = 0; concept < layout.names().concepts(); concept++) {
      for (Command command :
          List.of(
              new Command.Say("player", concept, null),
              new Command.Why(),
              new Command.Show("world"))) {
        driver.run(command).forEach(output -> note(output.text()));
      }
    }
    driver.run(new Command.Move("player", new Command.Position(1.5, 2)));
    driver.run(new Command.Chart()).forEach(output -> note(output.text()));
    driver.load(driver.save());
    driver.reload(layout);
    driver.run(new Command.WaitForQuiet()).forEach(output -> note(output.text()));
  }

  private void note(@Nullable Line line) {
    if (line == null) {
      note("nothing");
      return;
    }
    note(line.id() + " " + line.text() + " " + line.metadata() + " " + line.millis());
    line.parts().forEach(part -> note(part.id() + " " + part.alternatives()));
  }

  private void note(String text) {
    StringBuilder ascii = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char each = text.charAt(i);
      ascii.append(each < 0x80 ? String.valueOf(each) : "&" + (int) each + ";");
    }
    log.add(ascii.toString());
  }
}
