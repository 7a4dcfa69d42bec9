package dev.narc.runtime.social;

import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.eval.Arithmetic;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.social.SocialTable.Exchange;
import dev.narc.runtime.social.SocialTable.Weight;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Weighs an exchange for one pair of actors at a time. It changes nothing. */
public final class ExchangeWeigher {
  /** What a weight added to a sum. */
  public record Contribution(Weight weight, double amount) {}

  /** Mixes the hashes of names. With their own factor of 31, numbered names would collide. */
  private static final int SPREAD = 0x9E3779B1;

  private final SocialTable table;
  private final State state;
  private final ScriptChooser scriptChooser;
  private final Evaluator evaluator;
  private final ArgumentValues roles = Volition.arguments(null, -1);
  private final RolesRead reads;

  ExchangeWeigher(
      SocialTable table,
      State state,
      Evaluator evaluator,
      ScriptChooser scriptChooser,
      RolesRead reads) {
    this.table = table;
    this.state = state;
    this.scriptChooser = scriptChooser;
    this.evaluator = evaluator;
    this.reads = reads;
  }

  /** Returns an actor's volitions for an exchange on a partner, wherever its condition holds. */
  List<Volition> volitions(
      Exchange exchange, Entity me, Entity you, List<Entity> thirds, long luck) {
    List<Volition> volitions = new ArrayList<>();
    for (int i = 0; i < (exchange.about() ? thirds.size() : 1); i++) {
      Entity them = exchange.about() ? thirds.get(i) : null;
      if (me != you && them != me && them != you && failedCondition(exchange, me, you, them) < 0) {
        volitions.add(
            new Volition(exchange, me, you, them, sum(exchange.want(), me, you, them), luck));
      }
    }
    return volitions;
  }

  /** Returns the node of a condition that does not hold, or -1. */
  public int failedCondition(Exchange exchange, Entity me, Entity you, @Nullable Entity them) {
    cast(me, you, them);
    state.work().add(1 + exchange.conditions().size());
    for (int condition : exchange.conditions()) {
      if (!evaluator.holds(condition) && !holdsButForOwnWrites(condition, exchange, me, you)) {
        return condition;
      }
    }
    return -1;
  }

  /** An exchange's condition is as a header is to an unfinished script of the same two actors. */
  private boolean holdsButForOwnWrites(int condition, Exchange exchange, Entity me, Entity you) {
    boolean holds = false;
    for (ScriptProgress progress : scriptChooser.unfinishedIn(exchange.event(), me)) {
      if (progress.isBetween(me, you)) {
        toggleOwnWrites(progress);
        try {
          holds |= evaluator.holds(condition);
        } finally {
          toggleOwnWrites(progress);
        }
      }
    }
    return holds;
  }

  private void toggleOwnWrites(ScriptProgress progress) {
    progress.toggleOwnWrites();
    evaluator.bindings().forgetTests();
  }

  /** Returns the position of the outcome, or -1 if that is for the player to say. */
  public int outcome(Volition volition) {
    Exchange exchange = volition.exchange();
    if (volition.you() == state.cast().player()) {
      return -1;
    }
    double sum = sum(exchange.accept(), volition.you(), volition.me(), volition.them());
    return sum > exchange.mostNeutral() ? 0 : sum < exchange.leastNeutral() ? 2 : 1;
  }

  /** Whether some opening branch fits, by the volition's own luck. */
  public boolean canOpen(Volition volition) {
    ArgumentValues arguments = Volition.arguments(volition.them(), outcome(volition));

    state.dice().returnTo(volition.luck());
    scriptChooser.tryOut(arguments, volition.me(), volition.you());
    return scriptChooser.best(volition.exchange().event(), null) >= 0;
  }

  /** Whether one of an actor's volitions comes before another. The dice break a tie. */
  public boolean beats(Volition one, @Nullable Volition other) {
    return other == null
        || one.sum() > other.sum()
        || (one.sum() == other.sum() && tie(one) > tie(other));
  }

  private int tie(Volition volition) {
    String exchange = state.history().name(volition.exchange().event());
    state.dice().returnTo(volition.luck());
    return tie(exchange, volition.you(), volition.them());
  }

  /** Returns what breaks a tie, by the present roll of the dice. The greater wins. */
  int tie(String exchange, Entity you, @Nullable Entity them) {
    int key = SPREAD * exchange.hashCode() + you.name().hashCode();
    return state.dice().tie(SPREAD * key + (them == null ? 0 : them.name().hashCode()), 0);
  }

  /** Returns the sum of some scales, as {@code me} sees it. */
  public double sum(List<Integer> numbers, Entity me, Entity you, @Nullable Entity them) {
    cast(me, you, them);
    double total = sum(numbers, false);
    evaluator.bindings().setTotal(total / 1000);
    return (total + sum(numbers, true)) / 1000;
  }

  /** Returns the weights that add something to that sum. */
  public List<Contribution> contributions(
      List<Integer> numbers, Entity me, Entity you, @Nullable Entity them) {
    List<Contribution> contributions = new ArrayList<>();
    cast(me, you, them);
    evaluator.bindings().setTotal(sum(numbers, false) / 1000);
    for (int number : numbers) {
      for (Weight weight : table.scales().get(number)) {
        double amount = amount(weight);
        if (amount != 0) {
          contributions.add(new Contribution(weight, amount / 1000));
        }
      }
    }
    return contributions;
  }

  /** Returns the thousandths of the weights that read {@code total}, or of those that do not. */
  private double sum(List<Integer> numbers, boolean ofTotal) {
    double sum = 0;
    for (int i = 0; i < numbers.size(); i++) {
      List<Weight> scale = table.scales().get(numbers.get(i));
      for (int at = 0; at < scale.size(); at++) {
        boolean readsTotal = (reads.of(scale.get(at)) & RolesRead.TOTAL) != 0;
        sum += readsTotal == ofTotal ? amount(scale.get(at)) : 0;
      }
    }
    return sum;
  }

  /** Returns thousandths. A weight that reads a missing actor adds nothing. */
  private double amount(Weight weight) {
    state.work().add(1 + weight.tests().size());
    for (int i = 0; i < weight.tests().size(); i++) {
      if (!evaluator.holds(weight.tests().get(i))) {
        return 0;
      }
    }
    evaluator.takeMissed();
    double amount = evaluator.number(weight.amount());
    return evaluator.takeMissed() ? 0 : thousandths(amount);
  }

  /**
   * Returns an amount in whole thousandths. Those add up exactly, so no sum depends on the order of
   * its weights, and {@code 0.1 + 0.2 - 0.3} is neutral.
   */
  static double thousandths(double amount) {
    return Arithmetic.round(1000 * Math.max(-1e9, Math.min(1e9, amount)));
  }

  private void cast(Entity me, Entity you, @Nullable Entity them) {
    Volition.setThem(roles, them);
    evaluator.bindings().tryOut(roles, null, me, you);
  }
}
