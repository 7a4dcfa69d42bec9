package dev.narc.runtime.scene;

import dev.narc.runtime.scene.Spot.Visit;
import dev.narc.runtime.script.Booking;
import dev.narc.runtime.script.Fate;
import dev.narc.runtime.script.Run;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Dice;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.State;
import dev.narc.runtime.state.Tuple;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Points;
import dev.narc.runtime.table.Points.Role;
import dev.narc.runtime.table.Points.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Keeps track of the spots that the player can hear, and starts their scenes. */
final class Visits {
  private static final long RETRY_MILLIS = 1000;

  /** The spots that have a visit, oldest first. */
  final List<Spot> visited = new ArrayList<>();

  /** Whether the player or an occupant may have moved since the visits were counted. */
  private boolean outdated = true;

  /** How many of the visited spots have been looked at since a fact last changed. */
  int examined;

  private int examinedAt;

  private final State state;
  private final Clock clock;
  private final Dice dice;
  private final Booking booking;
  private final Auditions auditions;
  private final double hearing;
  private final double radius;
  private final Grid<Spot> grid;
  private final Consumer<Spot> listen = this::listen;

  Visits(Layout layout, State state, Booking booking, Auditions auditions) {
    this.state = state;
    this.clock = state.clock();
    this.dice = state.dice();
    this.booking = booking;
    this.auditions = auditions;
    this.hearing = layout.scripts().hearing();
    this.radius = hearing + Crowd.SLACK * Points.in(layout).arrival();
    this.grid = new Grid<>(2 * radius);
  }

  void add(Spot spot) {
    grid.put(spot, spot.x, spot.y);
  }

  void remove(Spot spot) {
    if (spot.scene != null) {
      booking.abort(spot.scene, Fate.NEEDS_ACTOR);
    }
    grid.remove(spot);
    visited.remove(spot);
    close(spot);
    reexamine();
  }

  void moved() {
    outdated = true;
  }

  /** Has every open visit's scenes looked at again. */
  void reexamine() {
    examined = 0;
  }

  /** Whether some visit has yet to see the last change. */
  boolean isExaminationDue() {
    return !visited.isEmpty()
        && (examined < visited.size() || examinedAt != state.changes().countWithoutMoves());
  }

  /** Ends the scene if an occupant who has left speaks in it, and otherwise empties its role. */
  void left(Spot spot, Entity actor) {
    moved();
    reexamine();
    Run run = spot.scene;
    if (run == null) {
      return;
    }
    boolean needed = run.involves(actor);
    Tuple roles = run.occasion().arguments();
    for (int role = 0; role < roles.parameters().size(); role++) {
      if (roles.holds(role, actor)) {
        needed |= speaks(run, spot, roles.parameters().get(role).name());
        roles.put(role, 0, null);
      }
    }
    run.occasion().forgetTarget(actor);
    if (needed) {
      booking.abort(run, Fate.NEEDS_ACTOR);
    }
  }

  private static boolean speaks(Run run, Spot spot, String name) {
    for (Scene scene : spot.plan.pool) {
      for (Role role : scene.branch() == run.firstBranch() ? scene.roles() : List.<Role>of()) {
        if (role.name().equals(name)) {
          return role.speaks();
        }
      }
    }
    return false;
  }

  /** A scene that was dropped before anything of it started does not use the visit up. */
  void ended(Spot spot, boolean started) {
    long pause = started ? spot.plan.kind.again() : RETRY_MILLIS;
    spot.scene = null;
    if (spot.visit == Visit.SERVED && pause >= 0) {
      spot.visit = Visit.RESTING;
      clock.start(spot.alarm, pause);
    }
    reexamine();
  }

  void wake(Spot spot) {
    if (spot.visit == Visit.RESTING) {
      open(spot);
    }
  }

  /** Starts one scene, and returns whether there was one to start. */
  boolean goOn() {
    if (outdated) {
      outdated = false;
      count();
    }
    if (examinedAt != state.changes().countWithoutMoves()) {
      examinedAt = state.changes().countWithoutMoves();
      reexamine();
    }
    while (examined < visited.size()) {
      Spot spot = visited.get(examined++);
      if (spot.visit == Visit.OPEN && spot.scene == null && play(spot)) {
        return true;
      }
    }
    return false;
  }

  private void count() {
    for (int i = visited.size() - 1; i >= 0; i--) {
      if (!isHeard(visited.get(i))) {
        close(visited.remove(i));
        examined = 0;
      }
    }
    Entity player = state.cast().player();
    int before = visited.size();
    if (player.hasPosition()) {
      grid.near(player.x(), player.y(), radius, listen);
    }
    if (visited.size() > before) {
      visited.sort((one, other) -> Long.compare(one.serial, other.serial));
      for (Spot spot : visited) {
        if (spot.visit == Visit.NONE) {
          open(spot);
        }
      }
      examined = 0;
    }
  }

  private void listen(Spot spot) {
    if (spot.visit == Visit.NONE && isHeard(spot)) {
      visited.add(spot);
    }
  }

  private boolean isHeard(Spot spot) {
    for (int i = 0; i < spot.occupants.size(); i++) {
      if (state.cast().player().distanceTo(spot.occupants.get(i)) <= hearing) {
        return true;
      }
    }
    return false;
  }

  /** The dice roll once, or a scene with a {@code chance} would soon play whatever that was. */
  private void open(Spot spot) {
    dice.nextRequest();
    spot.visit = Visit.OPEN;
    spot.luck = dice.luck();
    spot.openedAt = clock.now();
    spot.explained = false;
  }

  private void close(Spot spot) {
    spot.visit = Visit.NONE;
    clock.cancel(spot.alarm);
  }

  private boolean play(Spot spot) {
    Scene scene = auditions.choose(spot);
    long retry = auditions.cooling();
    if (auditions.drifts()) {
      retry = Math.min(retry, clock.untilNextCheck(spot.openedAt));
    }
    if (scene != null || !spot.explained) {
      spot.explained = true;
      booking.trace().report(new SceneChoice(spot, scene));
    }
    if (scene == null) {
      if (retry != Long.MAX_VALUE) {
        clock.startWithin(spot.alarm, retry);
      }
      return false;
    }
    clock.cancel(spot.alarm);
    spot.visit = Visit.SERVED;
    spot.scene = booking.perform(auditions.occasion(scene, spot), scene.branch());
    return true;
  }
}
