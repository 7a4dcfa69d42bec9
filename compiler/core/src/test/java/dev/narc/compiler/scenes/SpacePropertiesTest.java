package dev.narc.compiler.scenes;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.compiler.Snippets;
import dev.narc.runtime.Event;
import dev.narc.runtime.Inspector;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.scenes.PlacedPoint;
import dev.narc.runtime.scenes.PlacedPoint.Seat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Plays made-up levels with floors, walls, placed seats and several listeners. The grids and the
 * leeways must give what a look at every actor and seat does, and what a world does that is
 * restored before each step and so has no leeway.
 */
class SpacePropertiesTest {
  private static final double HEARING = 6;
  private static final double REACH = 8;
  private static final Tables TABLES =
      Snippets.load(
          """
          @set scene-lines = 1..5
          @set hearing = 6
          @set reach = 8
          @action note()
          @point well
          @slot rim: cook [count 3]
          @scenes well
          # [cooldown 1s]
          rim: Hi.
          @on shout
          #
          ~ signal everyone heard
          @on heard
          #
          ~ note()
          """);

  @Test
  void indexesAndLeewaysChangeNoAnswer() {
    Map<String, Integer> seen = new HashMap<>();
    for (int seed = 0; seed < 60; seed++) {
      Level level = new Level(seed, seen);
      for (int step = 0; step < 250; step++) {
        level.step();
      }
    }
    for (String what : List.of("seat taken", "arrived", "visit", "heard", "unheard", "no way")) {
      assertWithMessage(what).that(seen.getOrDefault(what, 0)).isGreaterThan(100);
    }
  }

  private static final class Level {
    private final int seed;
    private final Random dice;
    private final Map<String, Integer> seen;
    private final boolean answersHearing;
    private final boolean answersReach;
    private final World world;
    private final Map<String, Position> positions = new LinkedHashMap<>();
    private final Map<String, Position> sentTo = new HashMap<>();
    private final Set<String> listeners = new HashSet<>(Set.of("player"));
    private final Set<String> seated = new HashSet<>();
    private final List<String> names = new ArrayList<>(List.of("player"));
    private World restored;

    /** The x of a wall that runs the length of the level. */
    private double wall;

    Level(int seed, Map<String, Integer> seen) {
      this.seed = seed;
      this.dice = new Random(seed * 0x9E3779B97F4A7C15L);
      this.seen = seen;
      this.answersHearing = seed % 2 == 0;
      this.answersReach = seed % 3 == 0;
      this.world = World.create(TABLES, seed);
      this.restored = World.create(TABLES, seed);
      inBoth(this::answer);
      IntStream.range(0, 12).forEach(i -> names.add("a" + i));
      for (String name : names) {
        inBoth(each -> each.createActor(name).tag("cook"));
        move(name, anywhere());
      }
      for (int point = 0; point < 4; point++) {
        placePoint();
      }
      if (dice.nextBoolean()) {
        double[] waypoints = dice.doubles(9, -9, 9).toArray();
        inBoth(each -> each.createRouteWithHeights("road", waypoints));
      }
    }

    private void answer(World each) {
      if (answersHearing) {
        each.setCanHear(
            (listener, speaker) -> {
              Position from = positions.get(listener.name());
              Position to = positions.get(speaker.name());
              assertThat(distance(from, to)).isAtMost(HEARING);
              return isOpen(from, to.x(), "unheard");
            });
      }
      if (answersReach) {
        each.setCanReach(
            (actor, to) -> {
              Position from = positions.get(actor.name());
              Position at =
                  new Position(to.x(), to.y(), to.hasHeight() ? to.height() : Position.NO_HEIGHT);
              assertThat(to.name().equals("road") || distance(from, at) <= 2 * REACH).isTrue();
              return isOpen(from, to.x(), "no way");
            });
      }
    }

    private boolean isOpen(Position from, double x, String refusal) {
      boolean open = (from.x() < wall) == (x < wall);
      count(refusal, !open);
      return open;
    }

    void step() {
      restored = World.restore(TABLES, restored.save());
      answer(restored);
      String name = names.get(dice.nextInt(names.size()));
      switch (dice.nextInt(16)) {
        case 0 -> placePoint();
        case 1 -> move(name, anywhere());
        case 2 -> {
          wall = dice.nextDouble(-20, 20);
          inBoth(World::answersChanged);
        }
        case 3 -> {
          boolean listens = dice.nextInt(3) == 0;
          inBoth(each -> each.createActor(name).setListener(listens));
          listeners.remove(name);
          if (listens) {
            listeners.add(name);
          }
        }
        case 4 -> {
          Position at = positions.get(name);
          move(name, new Position(at.x(), at.y(), at.hasHeight() ? Position.NO_HEIGHT : 9));
        }
        default -> names.forEach(this::walk);
      }
      inBoth(each -> each.advance(100));
      inBoth(each -> each.signal("shout").raiseOn(each.createActor(name)));
      List<Event> events = poll(world);
      assertWithMessage("seed %s", seed).that(describe(poll(restored))).isEqualTo(describe(events));
      checkEarshot(name, events);
      checkPoints();
      for (Event event : events) {
        if (event.kind() == Event.Kind.GO_TO) {
          double height = event.hasHeight() ? event.height() : Position.NO_HEIGHT;
          sentTo.put(event.actor().name(), new Position(event.x(), event.y(), height));
        } else if (event.kind() == Event.Kind.STOP) {
          sentTo.remove(event.actor().name());
        }
      }
    }

    private void checkEarshot(String speaker, List<Event> events) {
      List<String> hearers =
          names.stream().filter(each -> !each.equals(speaker) && hears(each, speaker)).toList();
      count("heard", !hearers.isEmpty());
      assertWithMessage("seed %s", seed)
          .that(
              events.stream()
                  .filter(event -> event.kind() == Event.Kind.ACTION)
                  .map(event -> event.actor().name())
                  .toList())
          .isEqualTo(hearers);
    }

    private void checkPoints() {
      List<Seat> seats = new ArrayList<>();
      for (PlacedPoint point : new Inspector(world).parts().addOns().scenes().points()) {
        boolean heard =
            point.members().stream()
                .anyMatch(
                    occupant -> listeners.stream().anyMatch(each -> hears(each, occupant.name())));
        count("visit", heard);
        assertWithMessage("seed %s", seed)
            .that(point.visit() != PlacedPoint.Visit.NONE)
            .isEqualTo(heard);
        seats.addAll(point.seats());
      }
      Map<String, Seat> held = new HashMap<>();
      seats.stream()
          .filter(seat -> seat.holder() != null)
          .forEach(seat -> held.put(seat.holder().name(), seat));
      seats.removeIf(seat -> seat.holder() != null);
      names.forEach(name -> checkSeat(name, held.get(name), seats));
      seated.clear();
      seated.addAll(held.keySet());
    }

    private void checkSeat(String name, Seat held, List<Seat> free) {
      Position at = positions.get(name);
      String where = "seed " + seed + ", " + name;
      if (name.equals("player") || listeners.contains(name)) {
        assertWithMessage(where).that(held).isNull();
        return;
      }
      double nearestFree =
          free.stream()
              .map(Seat::position)
              .filter(seat -> reaches(at, seat))
              .mapToDouble(seat -> distance(at, seat))
              .min()
              .orElse(Double.POSITIVE_INFINITY);
      if (held == null) {
        assertWithMessage(where).that(nearestFree).isGreaterThan(REACH);
        return;
      }
      Position seat = held.position();
      count("arrived", held.arrived());
      assertWithMessage(where)
          .that(held.arrived() ? gap(at, seat) <= 1 : gap(at, seat) > 0.5 && reaches(at, seat))
          .isTrue();
      assertWithMessage(where).that(distance(at, seat)).isAtMost(2 * REACH);
      if (!seated.contains(name)) {
        count("seat taken", true);
        assertWithMessage(where).that(distance(at, seat)).isAtMost(Math.min(REACH, nearestFree));
      }
    }

    private boolean hears(String listener, String speaker) {
      Position from = positions.get(listener);
      Position to = positions.get(speaker);
      return distance(from, to) <= HEARING
          && (!answersHearing || (from.x() < wall) == (to.x() < wall));
    }

    private boolean reaches(Position from, Position to) {
      return !answersReach || gap(from, to) <= 0.5 || (from.x() < wall) == (to.x() < wall);
    }

    /** Takes a step towards where the actor was sent, or else a random one. */
    private void walk(String name) {
      Position at = positions.get(name);
      Position to = sentTo.containsKey(name) && dice.nextInt(8) > 0 ? sentTo.get(name) : anywhere();
      double share = Math.min(1, dice.nextDouble(1.5) / (distance(at, to) + 1e-9));
      move(
          name,
          new Position(
              at.x() + share * (to.x() - at.x()),
              at.y() + share * (to.y() - at.y()),
              at.height() + share * rise(at, to)));
    }

    private void move(String name, Position to) {
      positions.put(name, to);
      inBoth(
          each -> {
            if (to.hasHeight()) {
              each.createActor(name).moveTo(to.x(), to.y(), to.height());
            } else {
              each.createActor(name).moveTo(to.x(), to.y());
            }
          });
    }

    /** Places or replaces a point, with one seat that may be far from it. */
    private void placePoint() {
      String name = "p" + dice.nextInt(4);
      Position at = anywhere();
      int seat = dice.nextInt(3);
      double spread = dice.nextInt(4) == 0 ? 25 : 2;
      double x = at.x() + dice.nextDouble(-spread, spread);
      double y = at.y() + dice.nextDouble(-spread, spread);
      inBoth(
          each ->
              (at.hasHeight()
                      ? each.createPoint(name, "well", at.x(), at.y(), at.height())
                      : each.createPoint(name, "well", at.x(), at.y()))
                  .placeSlot("rim", seat, x, y));
    }

    private Position anywhere() {
      double height = dice.nextInt(5) == 0 ? Position.NO_HEIGHT : 4.0 * dice.nextInt(4);
      return new Position(dice.nextDouble(-20, 20), dice.nextDouble(-12, 12), height);
    }

    private void inBoth(Consumer<World> call) {
      call.accept(world);
      call.accept(restored);
    }

    private void count(String what, boolean happened) {
      seen.merge(what, happened ? 1 : 0, Integer::sum);
    }
  }

  private static List<Event> poll(World world) {
    List<Event> events = new ArrayList<>();
    for (Event event; (event = world.poll()) != null; ) {
      if (event.kind() == Event.Kind.PROBLEM || !event.isRepeat()) {
        events.add(event);
      }
    }
    return events;
  }

  private static List<String> describe(List<Event> events) {
    return events.stream()
        .map(
            event ->
                event.kind() == Event.Kind.GO_TO
                    ? event + " " + event.x() + " " + event.height()
                    : event.toString())
        .toList();
  }

  private static double rise(Position from, Position to) {
    return from.hasHeight() && to.hasHeight() ? to.height() - from.height() : 0;
  }

  private static double distance(Position from, Position to) {
    double across = from.x() - to.x();
    double along = from.y() - to.y();
    return Math.sqrt(across * across + along * along + rise(from, to) * rise(from, to));
  }

  private static double gap(Position from, Position to) {
    return Math.max(Math.hypot(from.x() - to.x(), from.y() - to.y()), Math.abs(rise(from, to)) - 1);
  }
}
