package dev.narc.runtime.social;

import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Social;
import dev.narc.runtime.table.Social.Exchange;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Says who could try what on whom as things stand. Only a round changes anything: the dice. */
public final class Matchmaker {
  /** An exchange that was asked for, or else why it cannot be. */
  public record Proposal(@Nullable Volition volition, @Nullable Obstacle obstacle) {}

  private final Social social;
  private final State state;
  private final Weigher weigher;
  private final Company company;
  private final Presence presence;
  private final Supplier<Round> newRound;
  private @Nullable Round round;

  Matchmaker(Company company, Presence presence, Supplier<Round> newRound) {
    this.social = company.social();
    this.state = company.state();
    this.weigher = company.weigher();
    this.company = company;
    this.presence = presence;
    this.newRound = newRound;
  }

  public Weigher weigher() {
    return weigher;
  }

  /** Returns those who are with an actor, as far as the crowd goes. */
  public List<Entity> companyOf(Entity actor) {
    return company.in(actor.place());
  }

  /** Returns each idle actor's highest volition that is above 0 and could open, highest first. */
  public List<Volition> round(List<Entity> present) {
    List<Entity> targets = new ArrayList<>(present);
    targets.removeIf(actor -> obstacle(actor, false) != null || presence.isAtScene(actor));
    List<Entity> actors = new ArrayList<>(targets);
    actors.remove(state.cast().player());
    if (round == null) {
      round = newRound.get();
    }
    List<Volition> volitions = round.hold(actors, targets, present);
    volitions.sort((one, other) -> Double.compare(other.sum(), one.sum()));
    return volitions;
  }

  /** Returns all of an actor's volitions on those present, by the present roll of the dice. */
  public List<Volition> volitions(Entity me, List<Entity> present) {
    List<Volition> all = new ArrayList<>();
    long luck = state.dice().luck();
    for (Entity you : present) {
      for (Exchange exchange : social.exchanges()) {
        all.addAll(weigher.volitions(exchange, me, you, present, luck));
      }
    }
    return all;
  }

  /** Returns all that one actor could be made to try on another. */
  public List<Volition> offers(Entity me, Entity you) {
    List<Volition> offers = new ArrayList<>();
    List<Entity> thirds = companyOf(me);
    for (Exchange exchange : social.exchanges()) {
      offers.addAll(weigher.volitions(exchange, me, you, thirds, nextLuck()));
    }
    offers.removeIf(offer -> obstacle(offer, true) != null || !weigher.canOpen(offer));
    return offers;
  }

  /** Judges a request. If it needs a third party and names none, the most wanted is taken. */
  public Proposal propose(Exchange exchange, Entity me, Entity you, @Nullable Entity them) {
    Entity third = exchange.about() ? them : null;
    List<Entity> thirds = third != null ? List.of(third) : companyOf(me);
    Obstacle obstacle =
        me == you || third == me || third == you
            ? Obstacle.SAME_ACTOR
            : obstacle(new Volition(exchange, me, you, third, 0, 0), true);
    if (obstacle != null) {
      return new Proposal(null, obstacle);
    }
    List<Volition> allowed = weigher.volitions(exchange, me, you, thirds, nextLuck());
    Volition best = null;
    for (Volition volition : allowed) {
      best = weigher.beats(volition, best) && weigher.canOpen(volition) ? volition : best;
    }
    if (best != null || !allowed.isEmpty()) {
      return new Proposal(best, best == null ? Obstacle.NO_BRANCH : null);
    }
    boolean alone = exchange.about() && List.of(me, you).containsAll(thirds);
    return new Proposal(null, alone ? Obstacle.NO_THIRD : Obstacle.CONDITION);
  }

  /** Checks a turn again now that it has come. */
  @Nullable Obstacle recheck(Turn turn) {
    Volition volition = turn.volition();
    Entity me = volition.me();
    Entity you = volition.you();
    Entity them = volition.them();
    Obstacle obstacle = obstacle(volition, turn.prompted());
    if (obstacle != null) {
      return obstacle;
    } else if (weigher.failedCondition(volition.exchange(), me, you, them) >= 0) {
      return Obstacle.CONDITION;
    } else if (!turn.prompted()) {
      Entity place = state.cast().player().place();
      if (me.place() != place || you.place() != place || (them != null && them.place() != place)) {
        return Obstacle.PARTED;
      } else if (presence.isAtScene(me) || presence.isAtScene(you)) {
        return Obstacle.BUSY;
      } else if (weigher.sum(volition.exchange().want(), me, you, them) <= 0) {
        return Obstacle.UNWANTED;
      }
    }
    return weigher.canOpen(volition) ? null : Obstacle.NO_BRANCH;
  }

  /** Returns what about its actors would end an exchange even in mid-script. */
  @Nullable Obstacle obstacle(Volition volition, boolean prompted) {
    Obstacle first = volition.hasLostActor() ? Obstacle.REMOVED : obstacle(volition.me(), prompted);
    return first != null ? first : obstacle(volition.you(), prompted);
  }

  /** Returns what keeps an actor out of any exchange. */
  public @Nullable Obstacle obstacle(Entity actor, boolean prompted) {
    if (actor.isMuted()) {
      return Obstacle.MUTED;
    }
    return presence.isInTalk(actor)
        ? Obstacle.IN_TALK
        : !prompted && presence.of(actor).isBusy() ? Obstacle.BUSY : null;
  }

  /** What is offered must then be able to start, so both go by the roll that is to come. */
  private long nextLuck() {
    state.dice().lookAhead();
    return state.dice().luck();
  }
}
