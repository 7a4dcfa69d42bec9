package dev.narc.runtime.scene;

import dev.narc.runtime.state.Entity;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Matches the spots that have a free seat with the idle actors who have none, nearest first. A
 * seeker is filed under its anchor, from which it strays by at most {@code reach}.
 */
final class Vacancies {
  private final double reach;
  private final Grid<Vacancy> spots;
  private final Grid<Walker> seekers;

  // A search keeps its state here and reuses its visitor, so that it allocates nothing.
  private final Consumer<Vacancy> weighSpot = this::weigh;
  private final Consumer<Walker> weighSeeker = this::weigh;
  private @Nullable Entity actor;
  private @Nullable Spot spot;
  private @Nullable Walker seeker;
  private double least;

  /**
   * A spot's place in this grid. It has all that a search reads, so that one touches less memory.
   */
  static final class Vacancy extends Grid.Node<Vacancy> {
    private final Spot spot;
    private final Plan plan;
    private final double x;
    private final double y;
    private int freeSeats;

    Vacancy(Spot spot, Plan plan, double x, double y) {
      this.spot = spot;
      this.plan = plan;
      this.x = x;
      this.y = y;
    }
  }

  Vacancies(double reach) {
    this.reach = reach;
    this.spots = new Grid<>(2 * reach);
    this.seekers = new Grid<>(2 * reach);
  }

  void update(Spot changed) {
    changed.vacancy.freeSeats = changed.freeSeats();
    if (changed.vacancy.freeSeats != 0) {
      spots.put(changed.vacancy, changed.x, changed.y);
    } else {
      remove(changed);
    }
  }

  void remove(Spot closed) {
    spots.remove(closed.vacancy);
  }

  void update(Walker walker, boolean seeking) {
    if (seeking) {
      seekers.put(walker, walker.anchorX, walker.anchorY);
    } else {
      seekers.remove(walker);
    }
  }

  @Nullable Spot nearestSpot(Entity wanting) {
    actor = wanting;
    spot = null;
    least = 2 * reach;
    spots.near(wanting.x(), wanting.y(), 2 * reach, weighSpot);
    return least <= reach ? spot : null;
  }

  /**
   * After a search that found no spot, returns how far that actor must go to come within reach of
   * one.
   */
  double clearance() {
    return least - reach;
  }

  @Nullable Walker nearestSeeker(Spot offering) {
    spot = offering;
    seeker = null;
    least = reach;
    if (offering.freeSeats() != 0) {
      seekers.near(offering.x, offering.y, 2 * reach, weighSeeker);
    }
    return seeker;
  }

  private void weigh(Vacancy vacancy) {
    if (actor != null) {
      double distance = actor.distanceTo(vacancy.x, vacancy.y);
      boolean nearer =
          distance < least
              || (distance == least && (spot == null || vacancy.spot.serial < spot.serial));
      if (nearer && vacancy.plan.firstFor(vacancy.freeSeats, actor) >= 0) {
        spot = vacancy.spot;
        least = distance;
      }
    }
  }

  private void weigh(Walker other) {
    if (spot != null && !other.isDetained()) {
      double across = other.anchorX - spot.x;
      double along = other.anchorY - spot.y;
      if (Math.sqrt(across * across + along * along) <= reach + other.leeway) {
        // Its leeway was worked out before this seat came free.
        other.leeway = 0;
      }
      double distance = other.actor.distanceTo(spot.x, spot.y);
      boolean nearer =
          distance < least
              || (distance == least
                  && (seeker == null || other.actor.serial() < seeker.actor.serial()));
      if (nearer && spot.vacancyFor(other.actor) >= 0) {
        seeker = other;
        least = distance;
      }
    }
  }
}
