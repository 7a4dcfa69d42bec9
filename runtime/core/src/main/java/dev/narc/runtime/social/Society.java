package dev.narc.runtime.social;

import dev.narc.runtime.eval.Casting;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.scene.Town;
import dev.narc.runtime.script.Ambience;
import dev.narc.runtime.script.Booking;
import dev.narc.runtime.script.Run;
import dev.narc.runtime.script.Task;
import dev.narc.runtime.speech.Dice;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Social;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Holds rounds where the player is, and gives each exchange its turn. */
public final class Society implements Ambience {
  final Milieu milieu;
  final Triggers triggers;

  /** Those that the engine asked for, and then the rest of the last round. */
  final List<Turn> queue = new ArrayList<>();

  final Clock.Timer nextRound = new Clock.Timer();
  @Nullable Encounter encounter;

  /** Where the player was when last seen. */
  @Nullable Entity place;

  /** Whether the player may have left that place, or someone may have come to it. */
  boolean outdated = true;

  private final Company company;
  private final Matchmaker matchmaker;
  private final Clock clock;
  private final int witnessed;
  private boolean roundIsDue;

  public Society(
      Layout layout,
      State state,
      Casting casting,
      Evaluator evaluator,
      Dice dice,
      Booking booking,
      Town town,
      Predicate<Entity> inTalk) {
    this.milieu = new Milieu(layout, state, casting, evaluator, dice, booking, town);
    this.triggers = new Triggers(milieu);
    this.company = new Company(milieu, new Weigher(milieu));
    this.matchmaker = new Matchmaker(company, inTalk);
    this.clock = state.clock();
    this.witnessed = state.history().find(Social.WITNESSED.name());
  }

  public Matchmaker matchmaker() {
    return matchmaker;
  }

  /** Returns the exchange that is running. */
  public @Nullable Volition current() {
    return encounter == null ? null : encounter.turn.volition();
  }

  /** Whether an initiator is on the way to its target. */
  public boolean isApproaching() {
    return encounter != null && encounter.phase == Encounter.Phase.APPROACHING;
  }

  /** Returns what the player has been asked, and has not answered. */
  public Task.@Nullable Prompt question() {
    return encounter == null ? null : encounter.question;
  }

  /** Gives an exchange that was just proposed the next turn, in place of its initiator's own. */
  public void start(Volition volition) {
    milieu.dice().nextRequest();
    queue.removeIf(turn -> turn.volition().me() == volition.me());
    int position = 0;
    while (position < queue.size() && queue.get(position).prompted()) {
      position++;
    }
    queue.add(position, new Turn(volition, true));
    milieu.booking().stir();
  }

  /** Answers the {@link #question}, of which there must be one, by an outcome's position. */
  public void reply(int outcome) {
    Objects.requireNonNull(encounter).reply(outcome);
  }

  /** Is told that something has gone into another place, or with null that a place is gone. */
  public void rearranged(@Nullable Entity moved) {
    Entity player = milieu.player();
    if (moved == null || moved == player || (place != null && moved.place() == place)) {
      outdated = true;
      milieu.booking().stir();
    }
  }

  /** Lets go of an actor who has just been removed. */
  public void dismiss(Entity actor) {
    triggers.forget(actor);
    queue.removeIf(turn -> turn.volition().hasLostActor());
    if (encounter != null && encounter.turn.volition().hasLostActor()) {
      encounter.fail(Obstacle.REMOVED);
    }
  }

  @Override
  public boolean goOn() {
    if (outdated) {
      regroup();
    } else if (encounter != null) {
      return advance(encounter);
    } else if (!queue.isEmpty()) {
      return takeTurn();
    } else if (roundIsDue) {
      holdRound();
    } else {
      if (!nextRound.isQueued()) {
        rest();
      }
      return false;
    }
    return true;
  }

  private void regroup() {
    outdated = false;
    if (place != milieu.player().place()) {
      place = milieu.player().place();
      roundIsDue = false;
      queue.removeIf(turn -> !turn.prompted());
      rest();
    }
    if (place != null && !milieu.social().goals().isEmpty()) {
      company.meet(company.in(place));
    }
  }

  private void rest() {
    if (place == null || milieu.social().exchanges().isEmpty()) {
      clock.cancel(nextRound);
    } else {
      clock.start(nextRound, milieu.social().pace());
    }
  }

  private void holdRound() {
    roundIsDue = false;
    List<Entity> present = company.in(place);
    company.meet(present);
    matchmaker.round(present).forEach(volition -> queue.add(new Turn(volition, false)));
  }

  /** Nobody starts of their own accord while the last exchange is being remarked on. */
  private boolean takeTurn() {
    if (!queue.get(0).prompted() && witnessed >= 0 && milieu.booking().isAnswering(witnessed)) {
      return false;
    }
    Turn turn = queue.remove(0);
    Obstacle obstacle = matchmaker.recheck(turn);
    if (obstacle == null) {
      encounter = new Encounter(milieu, turn);
      encounter.begin(matchmaker.weigher().outcome(turn.volition()));
    } else if (turn.prompted()) {
      milieu.booking().trace().report(new SocialReports.Failed(turn.volition(), obstacle));
    }
    return true;
  }

  /** Each step is a call of its own, so that the witnesses have answered before triggers run. */
  private boolean advance(Encounter running) {
    Volition volition = running.turn.volition();
    if (running.phase == Encounter.Phase.PLAYED) {
      running.publish(matchmaker.companyOf(volition.me()));
    } else if (running.phase == Encounter.Phase.OVER) {
      encounter = null;
      triggers.run(withBoth(volition));
      rest();
    } else {
      boolean parted = running.together && volition.me().place() != volition.you().place();
      Obstacle obstacle =
          parted ? Obstacle.PARTED : matchmaker.obstacle(volition, running.turn.prompted());
      if (obstacle == null) {
        return running.goOn();
      }
      running.fail(obstacle);
    }
    return true;
  }

  private List<Entity> withBoth(Volition volition) {
    List<Entity> present = matchmaker.companyOf(volition.me());
    for (Entity party : List.of(volition.me(), volition.you())) {
      if (!party.isRemoved() && !present.contains(party)) {
        present.add(party);
      }
    }
    return present;
  }

  @Override
  public void touch() {
    if (encounter != null) {
      milieu.booking().stir();
    }
  }

  @Override
  public void moved() {
    if (isApproaching()) {
      milieu.booking().stir();
    }
  }

  @Override
  public void wake(Clock.Timer timer) {
    if (timer == nextRound) {
      roundIsDue = encounter == null && queue.isEmpty();
    } else if (encounter != null && timer == encounter.patience) {
      encounter.fail(Obstacle.OUT_OF_REACH);
    }
  }

  @Override
  public void ended(Run run) {
    if (encounter != null) {
      encounter.ended(run);
    }
  }

  @Override
  public void cancel(int event, @Nullable Entity actor) {
    Predicate<Turn> meant =
        turn ->
            turn.volition().exchange().event() == event
                && (actor == null || turn.volition().me() == actor);
    queue.removeIf(meant);
    if (encounter != null && meant.test(encounter.turn)) {
      encounter.fail(Obstacle.CANCELLED);
    }
  }
}
