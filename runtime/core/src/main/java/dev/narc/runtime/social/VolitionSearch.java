package dev.narc.runtime.social;

import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.ScriptProgress;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches for one actor's highest volition in an exchange. It fills one role after another, and
 * leaves a partner or a third party as soon as the weights that remain cannot reach the best sum
 * yet. Sums are in thousandths.
 */
final class VolitionSearch {
  private final Batch batch;
  private final BestVolition best;
  private final ScriptChooser scriptChooser;
  private final WorkAllowance allowance;

  /** The lanes of those who can be approached. */
  private final int[] targets;

  private final double[] ofPair;
  private final double[] ofThird;
  private final double[] ofThree;

  /** The partners with whom {@code me} has an unfinished script of the exchange. */
  private final int[] resumable;

  private @Nullable OpeningFilter filter;

  /** The highest of {@link #ofThird}, or NaN until a partner needs those. */
  private double highestOfThird;

  /** The most that the stages after the third party's own can add for {@code me}. */
  private double mostAfterThird;

  VolitionSearch(
      Batch batch,
      BestVolition best,
      ScriptChooser scriptChooser,
      WorkAllowance allowance,
      int[] targets) {
    this.allowance = allowance;
    this.batch = batch;
    this.best = best;
    this.scriptChooser = scriptChooser;
    this.targets = targets;
    this.ofPair = new double[batch.actors.length];
    this.ofThird = new double[batch.actors.length];
    this.ofThree = new double[batch.actors.length];
    this.resumable = new int[batch.mostWords()];
  }

  /** Offers each volition of {@code me} that could be the best, unless the filter rules it out. */
  void search(CompiledExchange exchange, @Nullable OpeningFilter openings) {
    BatchSum want = exchange.want();
    double most = want.ofMe().most() + want.mostBeyondMe();
    batch.work++;
    if (most < best.least()
        || withoutPenalized(want.ownPenalties(), most, RolesRead.NONE, 0, 1) == 0) {
      return;
    }
    filter = findResumable(exchange) ? null : openings;
    if (filter != null) {
      filter.turnToMe();
    }
    highestOfThird = Double.NaN;
    for (int word = 0; word < batch.words; word++) {
      int lanes = partners(exchange, word);
      lanes = withoutPenalized(want.pairPenalties(), most, RolesRead.YOU, word, lanes);
      if (lanes != 0) {
        searchPartners(exchange, word, lanes);
      }
    }
  }

  /** Returns whether {@code me} has any unfinished script, which its own writes cannot shut out. */
  private boolean findResumable(CompiledExchange exchange) {
    Entity me = batch.actors[batch.me];
    List<ScriptProgress> unfinished = scriptChooser.unfinishedIn(exchange.exchange().event(), me);
    Arrays.fill(resumable, 0);
    for (int i = 0; i < unfinished.size(); i++) {
      for (int lane = 0; lane < batch.size; lane++) {
        if (unfinished.get(i).isBetween(me, batch.actors[lane])) {
          resumable[lane / Batch.WORD] |= 1 << lane;
        }
      }
      batch.work += batch.size;
    }
    return !unfinished.isEmpty();
  }

  private int partners(CompiledExchange exchange, int word) {
    int lanes = targets[word] & batch.others(word);
    lanes = exchange.condition().admits(RolesRead.YOU, word, lanes) | (lanes & resumable[word]);
    return filter == null ? lanes : filter.admits(RolesRead.YOU, word, lanes);
  }

  /** Leaves out the lanes in which a single penalty outweighs the most that could be gained. */
  private int withoutPenalized(
      List<Subtotal.Term> penalties, double most, int along, int word, int lanes) {
    int left = lanes;
    for (int i = 0; i < penalties.size() && left != 0; i++) {
      Subtotal.Term penalty = penalties.get(i);
      if (most + penalty.amount().range().most() >= best.least()) {
        break;
      }
      left &= ~penalty.countsIn(along, word, left);
    }
    return left;
  }

  /** Those who gain most go first, since their sums are likely to rule out the rest. */
  private void searchPartners(CompiledExchange exchange, int word, int partners) {
    BatchSum want = exchange.want();
    double own = want.ofMe().value();
    mostAfterThird = want.ofThree().mostForMe() + want.ofTotal().mostForMe();
    if (own + want.ofPair().most() < leastForPair(want)) {
      return;
    }
    batch.fill(ofPair, word, partners, own);
    int lanes = want.ofPair().addGainsTo(ofPair, word, partners, leastForPair(want));
    int likeliest = batch.atLeast(batch.highest(ofPair, word, lanes), ofPair, word, lanes);
    finishPartners(exchange, word, likeliest);
    finishPartners(
        exchange, word, batch.atLeast(leastForPair(want), ofPair, word, lanes & ~likeliest));
  }

  /** Returns the least sum of a pair with which the later stages could still make it the best. */
  private double leastForPair(BatchSum want) {
    return best.least() - want.ofThird().most() - mostAfterThird;
  }

  private void finishPartners(CompiledExchange exchange, int word, int partners) {
    BatchSum want = exchange.want();
    int lanes = want.ofPair().addLossesTo(ofPair, word, partners, leastForPair(want));
    if (!exchange.exchange().about()) {
      lanes = want.addLast(batch, ofPair, word, lanes, best.least());
    }
    for (; lanes != 0; lanes &= lanes - 1) {
      int you = Batch.first(word, lanes);
      if (!exchange.exchange().about()) {
        best.offer(exchange, you, -1, ofPair[you], isResumable(you));
      } else if (ofPair[you] + highestOfThird(want) + mostAfterThird >= best.least()
          && !allowance.isSpent()) {
        batch.setYou(you);
        for (int thirds = 0; thirds < batch.words; thirds++) {
          searchThirds(exchange, thirds);
        }
      }
    }
  }

  /** Sums, once for all partners, the weights that read the third party and not the partner. */
  private double highestOfThird(BatchSum want) {
    if (!Double.isNaN(highestOfThird)) {
      return highestOfThird;
    }
    highestOfThird = Double.NEGATIVE_INFINITY;
    for (int word = 0; word < batch.words; word++) {
      int lanes = batch.others(word);
      batch.fill(ofThird, word, lanes, 0);
      want.ofThird().addTo(ofThird, word, lanes, Double.NEGATIVE_INFINITY);
      highestOfThird = Math.max(highestOfThird, batch.highest(ofThird, word, lanes));
    }
    return highestOfThird;
  }

  private void searchThirds(CompiledExchange exchange, int word) {
    int you = batch.you;
    int lanes = batch.others(word) & ~Batch.only(you, word);
    if (!isResumable(you)) {
      lanes = exchange.condition().admits(RolesRead.THEM, word, lanes);
    }
    if (filter != null) {
      lanes = filter.admits(RolesRead.THEM, word, lanes);
    }
    batch.countLanes(lanes);
    double needed = best.least() - mostAfterThird;
    for (int rest = lanes; rest != 0; rest &= rest - 1) {
      int them = Batch.first(word, rest);
      ofThree[them] = ofPair[you] + ofThird[them];
      lanes &= ofThree[them] < needed ? ~(1 << them) : -1;
    }
    BatchSum want = exchange.want();
    lanes = want.ofThree().addTo(ofThree, word, lanes, best.least() - want.ofTotal().most());
    lanes = want.addLast(batch, ofThree, word, lanes, best.least());
    for (; lanes != 0; lanes &= lanes - 1) {
      int them = Batch.first(word, lanes);
      best.offer(exchange, you, them, ofThree[them], isResumable(you));
    }
  }

  private boolean isResumable(int you) {
    return (resumable[you / Batch.WORD] & (1 << you)) != 0;
  }
}
