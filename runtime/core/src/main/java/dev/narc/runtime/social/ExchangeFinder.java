package dev.narc.runtime.social;

import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.social.SocialTable.Exchange;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says who could try what on whom as things stand. Only a round changes anything: the dice. */
public final class ExchangeFinder {
  /** An exchange that was asked for, or else why it cannot be. */
  public record Proposal(@Nullable Volition volition, @Nullable ExchangeObstacle obstacle) {}

  private final SocialTable table;
  private final State state;
  private final ExchangeWeigher weigher;
  private final ActorsTogether actorsTogether;
  private final Presence presence;
  private final VolitionRound round;

  ExchangeFinder(
      SocialTable table,
      State state,
      ExchangeWeigher weigher,
      ActorsTogether actorsTogether,
      Presence presence,
      VolitionRound round) {
    this.table = table;
    this.state = state;
    this.weigher = weigher;
    this.actorsTogether = actorsTogether;
    this.presence = presence;
    this.round = round;
  }

  public ExchangeWeigher weigher() {
    return weigher;
  }

  /** Returns those who are with an actor, as far as the crowd goes. */
  public List<Entity> actorsWith(Entity actor) {
    return actorsTogether.in(actor.place());
  }

  /** Returns each idle actor's highest volition that is above 0 and could open, highest first. */
  public List<Volition> round(List<Entity> present) {
    List<Volition> volitions =
        round.hold(present, actor -> obstacle(actor, false) == null && !presence.isAtScene(actor));
    volitions.sort((one, other) -> Double.compare(other.sum(), one.sum()));
    return volitions;
  }

  /** Returns all of an actor's volitions on those present, by the present roll of the dice. */
  public List<Volition> volitions(Entity me, List<Entity> present) {
    List<Volition> all = new ArrayList<>();
    long luck = state.dice().luck();
    for (Entity you : present) {
      for (Exchange exchange : table.exchanges()) {
        all.addAll(weigher.volitions(exchange, me, you, present, luck));
      }
    }
    return all;
  }

  /** Returns all that one actor could be made to try on another. */
  public List<Volition> offers(Entity me, Entity you) {
    List<Volition> offers = new ArrayList<>();
    List<Entity> thirds = actorsWith(me);
    for (Exchange exchange : table.exchanges()) {
      offers.addAll(weigher.volitions(exchange, me, you, thirds, nextLuck()));
    }
    offers.removeIf(offer -> obstacle(offer, true) != null || !weigher.canOpen(offer));
    return offers;
  }

  /** Scores a request. If it needs a third party and names none, the most wanted is taken. */
  public Proposal propose(Exchange exchange, Entity me, Entity you, @Nullable Entity them) {
    Entity third = exchange.about() ? them : null;
    List<Entity> thirds = third != null ? List.of(third) : actorsWith(me);
    ExchangeObstacle obstacle =
        me == you || third == me || third == you
            ? ExchangeObstacle.SAME_ACTOR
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
      return new Proposal(best, best == null ? ExchangeObstacle.NO_BRANCH : null);
    }
    boolean alone = exchange.about() && List.of(me, you).containsAll(thirds);
    return new Proposal(null, alone ? ExchangeObstacle.NO_THIRD : ExchangeObstacle.CONDITION);
  }

  /** Checks a turn again now that it has come. */
  @Nullable ExchangeObstacle recheck(QueuedExchange queued) {
    Volition volition = queued.volition();
    Entity me = volition.me();
    Entity you = volition.you();
    Entity them = volition.them();
    ExchangeObstacle obstacle = obstacle(volition, queued.prompted());
    if (obstacle != null) {
      return obstacle;
    } else if (weigher.failedCondition(volition.exchange(), me, you, them) >= 0) {
      return ExchangeObstacle.CONDITION;
    } else if (!queued.prompted()) {
      Entity place = state.cast().player().place();
      if (me.place() != place || you.place() != place || (them != null && them.place() != place)) {
        return ExchangeObstacle.PARTED;
      } else if (presence.isAtScene(me) || presence.isAtScene(you)) {
        return ExchangeObstacle.BUSY;
      } else if (weigher.sum(volition.exchange().want(), me, you, them) <= 0) {
        return ExchangeObstacle.UNWANTED;
      }
    }
    return weigher.canOpen(volition) ? null : ExchangeObstacle.NO_BRANCH;
  }

  /** Returns what about its actors would end an exchange even in mid-script. */
  @Nullable ExchangeObstacle obstacle(Volition volition, boolean prompted) {
    ExchangeObstacle first =
        volition.hasLostActor() ? ExchangeObstacle.REMOVED : obstacle(volition.me(), prompted);
    return first != null ? first : obstacle(volition.you(), prompted);
  }

  /** Returns what keeps an actor out of any exchange. */
  public @Nullable ExchangeObstacle obstacle(Entity actor, boolean prompted) {
    if (actor.isMuted()) {
      return ExchangeObstacle.MUTED;
    }
    return presence.isInTalk(actor)
        ? ExchangeObstacle.IN_TALK
        : !prompted && presence.of(actor).isBusy() ? ExchangeObstacle.BUSY : null;
  }

  /** What is offered must then be able to start, so both go by the roll that is to come. */
  private long nextLuck() {
    state.dice().lookAhead();
    return state.dice().luck();
  }
}
