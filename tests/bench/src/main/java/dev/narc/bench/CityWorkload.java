package dev.narc.bench;

import dev.narc.runtime.Actor;
import dev.narc.runtime.Event;
import dev.narc.runtime.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A square city with 100 m² for each actor and a point for each five. Those who find no slot walk
 * to and fro, a twentieth of all actors in each frame. Every point keeps a slot that none can take,
 * so every search has points to weigh.
 */
final class CityWorkload {
  static final String SOURCE =
      """
      @tag cook, groom, judge, flood
      @point stall
      @slot buyer: cook, groom [count 2, animation browse]
      @slot bench: judge
      @scenes stall
      #flood [cast one other]
      one: Wet.
      other: Very.
      one: Yes.
      """;

  /**
   * How many steps of half a metre a walk takes, out and back: far enough to cross cells and to
   * need new searches.
   */
  private static final int STROLL = 256;

  final double side;
  final double[] pointX;
  final double[] pointY;

  /** The actors who have no slot, and where each is now. */
  final List<Actor> strollers = new ArrayList<>();

  final double[] x;
  final double[] y;
  final int moving;
  private final double[] homeX;
  private int next;
  private int lap;

  CityWorkload(World world, int actors) {
    Random random = new Random(actors);
    this.side = 10 * Math.sqrt(actors);
    this.moving = actors / 20;
    this.pointX = random.doubles(actors / 5, 0, side).toArray();
    this.pointY = random.doubles(actors / 5, 0, side).toArray();
    this.homeX = new double[actors];
    this.y = new double[actors];
    for (int i = 0; i < pointX.length; i++) {
      world.createPoint("stall" + i, "stall", pointX[i], pointY[i]);
    }
    for (int street = 0; street < side; street += 200) {
      world.createRoute("street" + street, -50, street, side + 50, street);
    }
    for (int i = 0; i < actors; i++) {
      Actor actor = world.createActor("actor" + i);
      homeX[strollers.size()] = random.nextDouble(side);
      y[strollers.size()] = random.nextDouble(side);
      actor.tag(i % 2 == 0 ? "cook" : "groom");
      actor.moveTo(homeX[strollers.size()], y[strollers.size()]);
      if (!seat(world)) {
        strollers.add(actor);
      }
    }
    this.x = homeX.clone();
  }

  /** Takes whoever is sent to a slot straight there, and returns whether anyone was. */
  static boolean seat(World world) {
    boolean any = false;
    for (Event event; (event = world.poll()) != null; ) {
      if (event.kind() == Event.Kind.GO_TO && !event.point().isEmpty()) {
        event.actor().moveTo(event.x(), event.y());
        any = true;
      }
    }
    return any;
  }

  /** Moves the next stroller a step, and returns which it is. */
  int step() {
    if (++next == strollers.size()) {
      next = 0;
      lap = (lap + 1) % STROLL;
    }
    x[next] = homeX[next] + 0.5 * Math.abs(lap - STROLL / 2) - STROLL / 8.0;
    return next;
  }

  /**
   * Has every stroller take one whole walk, and drops from the strollers those who found a slot on
   * the way.
   */
  void settle(World world) {
    boolean[] seated = new boolean[strollers.size()];
    for (int steps = STROLL * strollers.size(); steps > 0; steps--) {
      int who = step();
      if (!seated[who]) {
        strollers.get(who).moveTo(x[who], y[who]);
        seated[who] = seat(world);
      }
    }
    int kept = 0;
    for (int who = 0; who < seated.length; who++) {
      if (!seated[who]) {
        strollers.set(kept, strollers.get(who));
        homeX[kept] = homeX[who];
        x[kept] = x[who];
        y[kept++] = y[who];
      }
    }
    strollers.subList(kept, strollers.size()).clear();
    next = 0;
  }
}
