package dev.narc.runtime.scenes;

import dev.narc.runtime.core.state.SpatialGrid;
import dev.narc.runtime.core.state.WorkMeter;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Matches the points that have a free seat with the idle actors who have none, nearest first. A
 * seeker is filed under its anchor, from which it strays by at most {@code reach}.
 */
final class SeatMatcher {
  private final double reach;
  private final Wayfinder ways;
  private final WorkMeter work;
  private final SpatialGrid<Vacancy> points;
  private final SpatialGrid<IdleActor> seekers;

  /** No seat is further than this from its point. */
  private double spread;

  // A search keeps its state here and reuses its visitor, so that it allocates nothing.
  private final Consumer<Vacancy> weighPoint = this::weigh;
  private final Consumer<IdleActor> weighSeeker = this::weigh;
  private @Nullable PlacedPoint point;
  private @Nullable IdleActor seeker;
  private int seat;
  private double least;

  /** The last seats that the actor could not take. Most points near it are of the same kinds. */
  private @Nullable SeatingPlan unsuitedPlan;

  private int unsuitedSeats;

  /**
   * A point's place in this grid. It has all that a search reads, so that one touches less memory.
   */
  static final class Vacancy extends SpatialGrid.Node<Vacancy> {
    private final PlacedPoint point;
    private final SeatingPlan plan;
    private final double x;
    private final double y;
    private double spread;
    private int freeSeats;

    Vacancy(PlacedPoint point) {
      this.point = point;
      this.plan = point.plan;
      this.x = point.position.x();
      this.y = point.position.y();
    }

    /** Returns a distance that no seat is nearer than, with a margin for rounding. */
    double leastDistanceFrom(double otherX, double otherY) {
      double across = otherX - x;
      double along = otherY - y;
      return 0.999 * Math.sqrt(across * across + along * along) - spread;
    }
  }

  SeatMatcher(double reach, Wayfinder ways, WorkMeter work) {
    this.work = work;
    this.reach = reach;
    this.ways = ways;
    this.points = new SpatialGrid<>(2 * reach);
    this.seekers = new SpatialGrid<>(2 * reach);
  }

  void update(PlacedPoint changed) {
    Vacancy vacancy = changed.vacancy;
    vacancy.freeSeats = changed.freeSeats();
    vacancy.spread = changed.spread;
    spread = Math.max(spread, changed.spread);
    if (vacancy.freeSeats != 0) {
      points.put(vacancy, vacancy.x, vacancy.y);
    } else {
      remove(changed);
    }
  }

  void remove(PlacedPoint closed) {
    points.remove(closed.vacancy);
  }

  void update(IdleActor idler, boolean seeking) {
    if (seeking) {
      seekers.put(idler, idler.anchorX, idler.anchorY);
    } else {
      seekers.remove(idler);
    }
  }

  /** Returns the point with the nearest seat that an actor could take, which is {@link #seat}. */
  @Nullable PlacedPoint nearestPoint(IdleActor wanting) {
    seeker = wanting;
    unsuitedPlan = null;
    point = null;
    least = 2 * reach;
    points.near(wanting.actor.x(), wanting.actor.y(), 2 * reach + spread, weighPoint);
    return least <= reach ? point : null;
  }

  int seat() {
    return seat;
  }

  /**
   * After a search that found no point, returns how far that actor must go to come within reach of
   * one.
   */
  double clearance() {
    return least - reach;
  }

  @Nullable IdleActor nearestSeeker(PlacedPoint offering) {
    point = offering;
    seeker = null;
    least = reach;
    Vacancy vacancy = offering.vacancy;
    if (vacancy.freeSeats != 0) {
      seekers.near(vacancy.x, vacancy.y, 2 * reach + vacancy.spread, weighSeeker);
    }
    return seeker;
  }

  private void weigh(Vacancy vacancy) {
    work.add(1);
    if (seeker == null
        || (vacancy.plan == unsuitedPlan && (vacancy.freeSeats & ~unsuitedSeats) == 0)
        || vacancy.leastDistanceFrom(seeker.actor.x(), seeker.actor.y()) > least) {
      return;
    }
    if (!vacancy.plan.admitsToAny(vacancy.freeSeats, seeker.actor)) {
      unsuitedSeats = vacancy.freeSeats | (vacancy.plan == unsuitedPlan ? unsuitedSeats : 0);
      unsuitedPlan = vacancy.plan;
    } else if (takesNearerSeat(
        seeker, vacancy, point == null || vacancy.point.serial < point.serial)) {
      point = vacancy.point;
    }
  }

  private void weigh(IdleActor other) {
    work.add(1);
    if (point == null || other.isDetained()) {
      return;
    }
    Vacancy vacancy = point.vacancy;
    if (vacancy.leastDistanceFrom(other.anchorX, other.anchorY) <= reach + other.leeway) {
      // Its leeway was worked out before this seat came free.
      other.leeway = 0;
    }
    if (vacancy.leastDistanceFrom(other.actor.x(), other.actor.y()) <= least
        && takesNearerSeat(
            other, vacancy, seeker == null || other.actor.serial() < seeker.actor.serial())) {
      seeker = other;
    }
  }

  /**
   * Notes the nearest free seat of a point that an actor could take, and returns whether it beats
   * the best so far. Of a point's own seats, the first wins a tie.
   */
  private boolean takesNearerSeat(IdleActor idler, Vacancy vacancy, boolean winsTies) {
    boolean found = false;
    for (int left = vacancy.freeSeats; left != 0; left &= left - 1) {
      int free = Integer.numberOfTrailingZeros(left);
      if (vacancy.plan.admits(free, idler.actor)) {
        double distance = idler.actor.distanceTo(vacancy.point.seatPositions[free]);
        if ((distance < least || (distance == least && winsTies && !found))
            && (distance > reach || ways.canReach(idler, vacancy.point, free))) {
          found = true;
          seat = free;
          least = distance;
        }
      }
    }
    return found;
  }
}
