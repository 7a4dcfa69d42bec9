package dev.narc.runtime.social;

import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.Entity;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The highest volition that has been found so far for {@code me}. Sums are in thousandths. */
final class BestVolition {
  /** The least sum that is above 0. */
  private static final double LEAST_WISH = 1;

  /** The units of work for rolling the dice once. */
  private static final double ROLL = 0.5;

  private final Batch batch;
  private final ExchangeWeigher weigher;
  private final Dice dice;
  private final WorkAllowance allowance;
  private long luck;
  private boolean onlyThoseThatOpen;

  private @Nullable CompiledExchange exchange;
  private int you;
  private int them;
  private double sum;
  private int tie;

  BestVolition(Batch batch, ExchangeWeigher weigher, Dice dice, WorkAllowance allowance) {
    this.batch = batch;
    this.weigher = weigher;
    this.dice = dice;
    this.allowance = allowance;
  }

  /** Starts a search with none, and with the dice at an actor's luck. */
  void begin(long ownLuck, boolean mustOpen) {
    luck = ownLuck;
    onlyThoseThatOpen = mustOpen;
    exchange = null;
    sum = LEAST_WISH;
    dice.returnTo(luck);
  }

  /** Returns the least sum with which another volition could still win. */
  double least() {
    return sum;
  }

  /**
   * Keeps a volition if it is the best yet.
   *
   * @param third the lane of the third party, or -1
   * @param unchecked whether the exchange's condition has yet to be checked
   */
  void offer(
      CompiledExchange offered, int partner, int third, double offeredSum, boolean unchecked) {
    if (offeredSum < sum) {
      return;
    }
    batch.work += ROLL;
    int roll = weigher.tie(offered.name(), batch.actors[partner], actorIn(third));
    boolean wins =
        exchange == null
            || offeredSum > sum
            || roll > tie
            || (roll == tie && comesFirst(offered, partner, third));
    if (wins
        && (!unchecked || meetsCondition(offered, partner, third))
        && (!onlyThoseThatOpen || opens(offered, volition(offered, partner, third, offeredSum)))) {
      exchange = offered;
      you = partner;
      them = third;
      sum = offeredSum;
      tie = roll;
    }
  }

  @Nullable Volition get() {
    return exchange == null ? null : volition(exchange, you, them, sum);
  }

  /**
   * Names can hash alike. The earliest created third party then wins, or the exchange that was
   * offered first, or the earliest created partner.
   */
  private boolean comesFirst(CompiledExchange offered, int partner, int third) {
    if (third != them) {
      return them >= 0 && batch.actors[third].serial() < batch.actors[them].serial();
    }
    return offered.exchange().event() == Objects.requireNonNull(exchange).exchange().event()
        && batch.actors[partner].serial() < batch.actors[you].serial();
  }

  private boolean meetsCondition(CompiledExchange offered, int partner, int third) {
    Entity me = batch.actors[batch.me];
    batch.work += offered.openingCost();
    return weigher.failedCondition(offered.exchange(), me, batch.actors[partner], actorIn(third))
        < 0;
  }

  private boolean opens(CompiledExchange offered, Volition volition) {
    batch.work += offered.openingCost();
    allowance.readCharges();
    return !allowance.isSpent() && weigher.canOpen(volition);
  }

  private Volition volition(CompiledExchange of, int partner, int third, double thousandths) {
    Entity me = batch.actors[batch.me];
    return new Volition(
        of.exchange(), me, batch.actors[partner], actorIn(third), thousandths / 1000, luck);
  }

  private @Nullable Entity actorIn(int lane) {
    return lane < 0 ? null : batch.actors[lane];
  }
}
