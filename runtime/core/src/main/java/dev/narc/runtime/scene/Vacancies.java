package dev.narc.runtime.scene;

import dev.narc.runtime.state.Entity;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Matches the spots that have a free seat with the idle actors who have none, nearest first. */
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

  /** A spot's place in this grid, since the spot itself is in that of the visits. */
  static final class Vacancy extends Grid.Node<Vacancy> {
    private final Spot spot;

    Vacancy(Spot spot) {
      this.spot = spot;
    }
  }

  Vacancies(double reach) {
    this.reach = reach;
    this.spots = new Grid<>(2 * reach);
    this.seekers = new Grid<>(2 * reach);
  }

  void update(Spot changed) {
    if (changed.hasVacancy()) {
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
      seekers.put(walker, walker.actor.x(), walker.actor.y());
    } else {
      seekers.remove(walker);
    }
  }

  @Nullable Spot nearestSpot(Entity wanting) {
    actor = wanting;
    spot = null;
    least = reach;
    spots.near(wanting.x(), wanting.y(), reach, weighSpot);
    return spot;
  }

  @Nullable Walker nearestSeeker(Spot offering) {
    spot = offering;
    seeker = null;
    least = reach;
    if (offering.hasVacancy()) {
      seekers.near(offering.x, offering.y, reach, weighSeeker);
    }
    return seeker;
  }

  private void weigh(Vacancy vacancy) {
    Spot other = vacancy.spot;
    if (actor != null) {
      double distance = actor.distanceTo(other.x, other.y);
      boolean nearer =
          distance < least || (distance == least && (spot == null || other.serial < spot.serial));
      if (nearer && other.vacancyFor(actor) >= 0) {
        spot = other;
        least = distance;
      }
    }
  }

  private void weigh(Walker other) {
    if (spot != null) {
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
