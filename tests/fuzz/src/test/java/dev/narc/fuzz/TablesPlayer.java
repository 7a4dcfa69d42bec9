package dev.narc.fuzz;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.command.CommandCompiler;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.source.SourceFile;
import dev.narc.driver.Command;
import dev.narc.driver.Driver;
import dev.narc.runtime.Actor;
import dev.narc.runtime.Controls;
import dev.narc.runtime.Event;
import dev.narc.runtime.Outcome;
import dev.narc.runtime.Point;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.explain.CodePrinter;
import dev.narc.runtime.scenes.PointTable;
import java.util.List;

/**
 * Plays whatever tables a fuzz target has made, through as much of the API and the driver as it
 * can.
 */
final class TablesPlayer {
  private static final int MOST_EVENTS = 20;

  private TablesPlayer() {}

  /** Loads tables and uses all of them. Only the loading may throw. */
  static void play(byte[] bytes) {
    Tables tables = Tables.load(bytes);
    Layout layout = TableFile.read(bytes);
    World world = World.create(tables, 0);
    populate(world, layout);
    play(world, tables, layout.names());
    drive(layout);
    for (int node = 0; node < layout.code().size(); node++) {
      new CodePrinter(layout).node(node);
    }
  }

  /** Places each kind of point beside the player, with an actor for each slot. */
  static void populate(World world, Layout layout) {
    world.player().moveTo(0, 0);
    world.createRoute("road", 0, 5, 30, 5);
    for (PointTable.Kind kind :
        PointTable.in(layout).kinds().stream().limit(MOST_EVENTS).toList()) {
      String name = layout.names().events().get(kind.event()).name();
      Point point = world.createPoint("at " + name, name.isEmpty() ? "?" : name, 0, 0);
      for (PointTable.Slot slot : kind.slots()) {
        for (int seat = 0; seat < slot.count(); seat++) {
          Actor actor = world.createActor(name + " " + slot.name() + seat);
          slot.tags().stream().filter(tag -> !tag.isEmpty()).forEach(actor::tag);
          actor.moveTo(0, 0);
          point.assign(actor, slot.name());
        }
      }
    }
  }

  static void play(World world, Tables tables, Declarations names) {
    Actor speaker = world.createActor("speaker");
    for (int round = 0; round < 4; round++) {
      Actor listener = round % 2 == 0 ? null : world.player();
      for (int event = 0; event < Math.min(names.events().size(), MOST_EVENTS); event++) {
        String name = names.events().get(event).name();
        if (event < names.concepts()) {
          world.say(speaker, world.concept(name), listener);
        } else if (!name.isEmpty()) {
          world.signal(name).raiseOn(speaker, listener);
        }
      }
      names.tags().stream()
          .skip(round)
          .filter(tag -> !tag.name().isEmpty())
          .forEach(tag -> speaker.tag(tag.name()));
      trySocialCalls(world, names, speaker);
      world.reload(tables);
      world.advance(2_000);
      Event event;
      for (int left = 100; left > 0 && (event = world.poll()) != null; left--) {
        if (event.kind() == Event.Kind.ACTION) {
          world.finish(event.ticket());
        } else if (event.kind() == Event.Kind.REPLY_WANTED
            || event.kind() == Event.Kind.PICKS_OFFERED) {
          answer(world, event);
        }
      }
    }
    speaker.remove();
    world.reload(tables);
  }

  /** Tries each event as an exchange and as a talk, and lets a round pass. */
  private static void trySocialCalls(World world, Declarations names, Actor speaker) {
    for (Actor actor : List.of(speaker, world.player(), world.createActor("witness"))) {
      actor.putIn(world.createPlace("inn"));
    }
    world.controls().exchangesWith(speaker).stream()
        .limit(1)
        .forEach(offer -> offer.start(world.player(), speaker));
    for (Declarations.Event event : names.events().stream().limit(MOST_EVENTS).toList()) {
      world.exchange(event.name()).start(speaker, world.player());
      world.controls().startTalk(speaker, event.name());
    }
    world.controls().setLooking(true);
    world.advance(21_000);
  }

  private static void answer(World world, Event question) {
    try {
      if (question.kind() == Event.Kind.REPLY_WANTED) {
        world.controls().reply(Outcome.REJECTED);
      } else {
        world.controls().pick(new int[question.picks().size()]);
      }
    } catch (IllegalStateException | IllegalArgumentException e) {
      // The question may have closed since, and then there is a refusal to say so.
      assertThat(e.getStackTrace()[0].getClassName()).isEqualTo(Controls.class.getName());
    }
  }

  private static void drive(Layout layout) {
    Driver driver = new Driver(layout, 0);
    CommandCompiler compiler = new CommandCompiler(layout, driver.knownNames());
    for (int event = 0; event < Math.min(layout.names().events().size(), MOST_EVENTS); event++) {
      if (event < layout.names().concepts()) {
        driver.run(new Command.Say("player", event, null));
      } else {
        SourceFile signal =
            SourceFile.of("input", "signal player " + layout.names().events().get(event).name());
        compiler.compile(signal.firstLine(), new Diagnostics()).ifPresent(driver::run);
      }
      driver.run(new Command.Wait(2_000));
      driver.run(new Command.Why());
    }
    driver.run(new Command.Wants("player", null, null));
    driver.run(new Command.Show("player"));
    driver.run(new Command.Show("world"));
  }
}
