package dev.narc.runtime.social;

import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.social.SocialTable.Exchange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds each actor's highest volition that is above 0 and could open. */
final class VolitionRound {
  /** The units of work for trying to open an exchange, besides its weights and its branches. */
  private static final int OPENING = 100;

  private final State state;
  private final Batch batch;
  private final ExchangeWeigher weigher;
  private final WorkAllowance allowance;
  private final Meetings meetings;
  private final BestVolition best;
  private final VolitionSearch search;
  private final int[] targets;

  /** Those with a third role come last, when there is most likely a sum for them to beat. */
  private final List<CompiledExchange> exchanges = new ArrayList<>();

  private final List<OpeningFilter> filters = new ArrayList<>();

  /** Whether the round under way has met the limit of work. */
  private boolean stopped;

  VolitionRound(
      Layout layout,
      State state,
      ScriptChooser scriptChooser,
      ExchangeWeigher weigher,
      BatchCompiler compiler,
      SumCompiler sums,
      WorkAllowance allowance,
      Meetings meetings) {
    this.meetings = meetings;
    this.allowance = allowance;
    this.state = state;
    this.batch = compiler.batch();
    this.weigher = weigher;
    this.targets = new int[batch.mostWords()];
    this.best = new BestVolition(batch, weigher, state.dice(), allowance);
    this.search = new VolitionSearch(batch, best, scriptChooser, allowance, targets);
    SocialTable table = SocialTable.in(layout);
    List<Exchange> sorted = new ArrayList<>(table.exchanges());
    sorted.sort(Comparator.comparingInt(exchange -> exchange.about() ? 1 : 0));
    for (Exchange exchange : sorted) {
      List<Integer> openings = layout.entrants(exchange.event());
      exchanges.add(
          new CompiledExchange(
              exchange,
              state.history().name(exchange.event()),
              compiler.condition(exchange.conditions(), exchange.about()),
              sums.sum(exchange.want(), exchange.about()),
              OPENING + openings.size() + table.weightsIn(exchange.accept())));
      filters.add(new OpeningFilter(exchange, openings, compiler, scriptChooser));
    }
  }

  /**
   * Returns at most one volition for each idle actor but the player, in the order of the actors.
   * Anyone who is present can be a third party.
   */
  List<Volition> hold(List<Entity> present, Predicate<Entity> isIdle) {
    allowance.begin(withPlayerLast(present));
    Arrays.fill(targets, 0);
    List<Integer> actors = new ArrayList<>();
    long[] lucks = new long[batch.size];
    for (int lane = 0; lane < batch.size; lane++) {
      if (isIdle.test(batch.actors[lane])) {
        targets[lane / Batch.WORD] |= 1 << lane;
        if (batch.actors[lane] != state.cast().player()) {
          state.dice().nextRequest();
          lucks[lane] = state.dice().luck();
          actors.add(lane);
        }
      }
    }
    List<Volition> found = new ArrayList<>();
    stopped = false;
    for (int i = 0; i < actors.size() && !stopped; i++) {
      batch.setMe(actors.get(i));
      Volition volition = highestWithinReach(lucks[batch.me]);
      if (volition != null) {
        found.add(volition);
      }
    }
    allowance.end();
    return found;
  }

  /** The game is asked only about the target that is wanted most, and then about the next. */
  private @Nullable Volition highestWithinReach(long luck) {
    Volition highest = highestThatOpens(luck);
    if (highest == null || meetings.canMeet(highest)) {
      return highest;
    }
    int[] everyone = Arrays.copyOf(targets, targets.length);
    do {
      for (int lane = 0; lane < batch.size; lane++) {
        if (batch.actors[lane] == highest.you()) {
          targets[lane / Batch.WORD] &= ~(1 << lane);
        }
      }
      batch.work += batch.size;
      highest = highestThatOpens(luck);
    } while (highest != null && !meetings.canMeet(highest));
    System.arraycopy(everyone, 0, targets, 0, targets.length);
    return highest;
  }

  /**
   * The usual crowd then fills one word, and the next has only the player, who is seldom wanted.
   */
  private List<Entity> withPlayerLast(List<Entity> present) {
    List<Entity> ordered = new ArrayList<>(present);
    if (ordered.remove(state.cast().player())) {
      ordered.add(state.cast().player());
    }
    return ordered;
  }

  /** Trying to open costs far more than weighing, and the very highest nearly always can. */
  private @Nullable Volition highestThatOpens(long luck) {
    Volition highest = highest(luck, false);
    return highest == null || weigher.canOpen(highest) ? highest : highest(luck, true);
  }

  private @Nullable Volition highest(long luck, boolean mustOpen) {
    best.begin(luck, mustOpen);
    allowance.readCharges();
    for (int i = 0; i < exchanges.size(); i++) {
      search.search(exchanges.get(i), mustOpen ? filters.get(i) : null);
      if (allowance.isSpent()) {
        stopped = true;
        state
            .problems()
            .reportUnlessUnread(
                ("a round went past the limit of work while weighing `" + exchanges.get(i).name())
                    + "`, and the actors who were left tried nothing; is the `crowd` too large?");
        return null;
      }
    }
    return best.get();
  }
}
