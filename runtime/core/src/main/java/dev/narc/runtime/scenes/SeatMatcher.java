package dev.narc.runtime.scenes;

import dev.narc.runtime.core.state.Entity;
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
  private final WorkMeter work;
  private final SpatialGrid<Vacancy> points;
  private final SpatialGrid<IdleActor> seekers;

  // A search keeps its state here and reuses its visitor, so that it allocates nothing.
  private final Consumer<Vacancy> weighPoint = this::weigh;
  private final Consumer<IdleActor> weighSeeker = this::weigh;
  private @Nullable Entity actor;
  private @Nullable PlacedPoint point;
  private @Nullable IdleActor seeker;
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
    private int freeSeats;

    Vacancy(PlacedPoint point, SeatingPlan plan, double x, double y) {
      this.point = point;
      this.plan = plan;
      this.x = x;
      this.y = y;
    }
  }

  SeatMatcher(double reach, WorkMeter work) {
    this.work = work;
    this.reach = reach;
    this.points = new SpatialGrid<>(2 * reach);
    this.seekers = new SpatialGrid<>(2 * reach);
  }

  void update(PlacedPoint changed) {
    changed.vacancy.freeSeats = changed.freeSeats();
    if (changed.vacancy.freeSeats != 0) {
      points.put(changed.vacancy, changed.x, changed.y);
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

  @Nullable PlacedPoint nearestPoint(Entity wanting) {
    actor = wanting;
    unsuitedPlan = null;
    point = null;
    least = 2 * reach;
    points.near(wanting.x(), wanting.y(), 2 * reach, weighPoint);
    return least <= reach ? point : null;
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
    if (offering.freeSeats() != 0) {
      seekers.near(offering.x, offering.y, 2 * reach, weighSeeker);
    }
    return seeker;
  }

  private void weigh(Vacancy vacancy) {
    work.add(1);
    if (actor != null
        && (vacancy.plan != unsuitedPlan || (vacancy.freeSeats & ~unsuitedSeats) != 0)) {
      double distance = actor.distanceTo(vacancy.x, vacancy.y);
      boolean nearer =
          distance < least
              || (distance == least && (point == null || vacancy.point.serial < point.serial));
      if (nearer && vacancy.plan.firstFor(vacancy.freeSeats, actor) >= 0) {
        point = vacancy.point;
        least = distance;
      } else if (nearer) {
        unsuitedSeats = vacancy.freeSeats | (vacancy.plan == unsuitedPlan ? unsuitedSeats : 0);
        unsuitedPlan = vacancy.plan;
      }
    }
  }

  private void weigh(IdleActor other) {
    work.add(1);
    if (point != null && !other.isDetained()) {
      double across = other.anchorX - point.x;
      double along = other.anchorY - point.y;
      if (Math.sqrt(across * across + along * along) <= reach + other.leeway) {
        // Its leeway was worked out before this seat came free.
        other.leeway = 0;
      }
      double distance = other.actor.distanceTo(point.x, point.y);
      boolean nearer =
          distance < least
              || (distance == least
                  && (seeker == null || other.actor.serial() < seeker.actor.serial()));
      if (nearer && point.vacancyFor(other.actor) >= 0) {
        seeker = other;
        least = distance;
      }
    }
  }
}
