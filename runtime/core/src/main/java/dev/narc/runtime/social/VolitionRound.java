package dev.narc.runtime.social;

import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.ScriptProgress;
import dev.narc.runtime.social.SocialTable.Exchange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds each actor's highest volition. A scale that several exchanges share is summed once for each
 * actor, and then added to each of them.
 */
final class VolitionRound {
  private final Dice dice;
  private final ScriptChooser scriptChooser;
  private final ExchangeWeigher weigher;
  private final BatchEvaluator batch;
  private final List<SortedWeights> scales;
  private final Subtotal[] ofPair;
  private final Subtotal[] ofThree;
  private final List<Exchange> plain = new ArrayList<>();
  private final List<Exchange> about = new ArrayList<>();
  private final double[] sums = new double[BatchEvaluator.SIZE];
  private List<Entity> partners = List.of();
  private long luck;
  private @Nullable Volition best;

  /** Part of a scale's sum for each partner, and the epoch for which that holds. */
  private static final class Subtotal {
    final double[] sums = new double[BatchEvaluator.SIZE];
    long epoch;
  }

  VolitionRound(
      Dice dice,
      ScriptChooser scriptChooser,
      SocialTable table,
      Evaluator evaluator,
      ExchangeWeigher weigher) {
    this.dice = dice;
    this.scriptChooser = scriptChooser;
    this.weigher = weigher;
    this.batch = new BatchEvaluator(evaluator, weigher.reads());
    this.scales = weigher.scales();
    this.ofPair = new Subtotal[scales.size()];
    this.ofThree = new Subtotal[scales.size()];
    for (int scale = 0; scale < scales.size(); scale++) {
      ofPair[scale] = new Subtotal();
      ofThree[scale] = new Subtotal();
    }
    table.exchanges().forEach(each -> (each.about() ? about : plain).add(each));
  }

  /**
   * Returns the volitions that are above 0 and could open, at most one for each actor, in the order
   * of the actors.
   */
  List<Volition> hold(List<Entity> actors, List<Entity> targets, List<Entity> thirds) {
    @Nullable Volition[] bests = new Volition[actors.size()];
    long[] lucks = new long[actors.size()];
    for (int i = 0; i < lucks.length; i++) {
      dice.nextRequest();
      lucks[i] = dice.luck();
    }
    for (int first = 0; first < targets.size(); first += BatchEvaluator.SIZE) {
      partners =
          new ArrayList<>(
              targets.subList(first, Math.min(targets.size(), first + BatchEvaluator.SIZE)));
      batch.setPartners(partners);
      for (int i = 0; i < bests.length; i++) {
        luck = lucks[i];
        best = bests[i];
        weighAll(actors.get(i), thirds);
        bests[i] = best;
      }
    }
    List<Volition> found = new ArrayList<>();
    for (Volition each : bests) {
      if (each != null) {
        found.add(each);
      }
    }
    return found;
  }

  private void weighAll(Entity me, List<Entity> thirds) {
    long others = (-1L >>> -partners.size()) & ~bitOf(me);
    batch.setMe(me);
    batch.setThem(null);
    plain.forEach(exchange -> weigh(exchange, me, null, others));
    for (Entity them : about.isEmpty() ? List.<Entity>of() : thirds) {
      if (them != me) {
        long rest = others & ~bitOf(them);
        batch.setThem(them);
        about.forEach(exchange -> weigh(exchange, me, them, rest));
      }
    }
  }

  private long bitOf(Entity actor) {
    int position = partners.indexOf(actor);
    return position < 0 ? 0 : 1L << position;
  }

  private void weigh(Exchange exchange, Entity me, @Nullable Entity them, long candidates) {
    long allowed = candidates;
    for (int i = 0; i < exchange.conditions().size() && allowed != 0; i++) {
      allowed &= batch.holds(exchange.conditions().get(i));
    }
    allowed |= unfinishedWith(exchange, me, them, candidates & ~allowed);
    if (allowed != 0) {
      sum(exchange.want(), allowed);
    }
    for (; allowed != 0; allowed &= allowed - 1) {
      int i = Long.numberOfTrailingZeros(allowed);
      if (sums[i] > 0 && (best == null || sums[i] / 1000 >= best.sum())) {
        Volition volition = new Volition(exchange, me, partners.get(i), them, sums[i] / 1000, luck);
        best = weigher.beats(volition, best) && weigher.canOpen(volition) ? volition : best;
      }
    }
  }

  /**
   * Returns those of some partners for whom only an unfinished script's own writes fail the
   * condition.
   */
  private long unfinishedWith(Exchange exchange, Entity me, @Nullable Entity them, long refused) {
    long allowed = 0;
    for (ScriptProgress progress : scriptChooser.unfinishedIn(exchange.event(), me)) {
      for (long left = refused; left != 0; left &= left - 1) {
        Entity you = partners.get(Long.numberOfTrailingZeros(left));
        if (progress.isBetween(me, you) && weigher.failedCondition(exchange, me, you, them) < 0) {
          allowed |= left & -left;
        }
      }
    }
    return allowed;
  }

  private void sum(List<Integer> numbers, long wanted) {
    Arrays.fill(sums, 0);
    for (int number : numbers) {
      add(scales.get(number).ofPair, ofPair[number], RolesRead.ME);
      add(scales.get(number).ofThree, ofThree[number], RolesRead.ME | RolesRead.THEM);
    }
    batch.setTotals(sums);
    for (int number : numbers) {
      batch.add(scales.get(number).ofTotal, wanted, sums);
    }
  }

  private void add(int[] weights, Subtotal subtotal, int roles) {
    if (weights.length == 0) {
      return;
    }
    if (subtotal.epoch != batch.epoch(roles)) {
      Arrays.fill(subtotal.sums, 0);
      batch.add(weights, -1L >>> -partners.size(), subtotal.sums);
      subtotal.epoch = batch.epoch(roles);
    }
    for (int i = 0; i < partners.size(); i++) {
      sums[i] += subtotal.sums[i];
    }
  }
}
