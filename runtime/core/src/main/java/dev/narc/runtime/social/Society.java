package dev.narc.runtime.social;

import dev.narc.runtime.addon.AddOn;
import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.script.Booking;
import dev.narc.runtime.script.Run;
import dev.narc.runtime.script.Task;
import dev.narc.runtime.state.Changes;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.SaveWriter;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Layout;
import dev.narc.runtime.table.Social;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Holds rounds where the player is, and gives each exchange its turn. */
public final class Society implements AddOn, Changes.Listener {
  final Layout layout;
  final Social social;
  final State state;
  final Booking booking;
  final Presence presence;
  final Triggers triggers;

  /** Those that the engine asked for, and then the rest of the last round. */
  final List<Turn> queue = new ArrayList<>();

  final Clock.Timer nextRound = new Clock.Timer(this::noteRoundDue);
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
      Layout layout, State state, Evaluator evaluator, Booking booking, Presence presence) {
    this.layout = layout;
    this.social = Social.in(layout);
    this.state = state;
    this.booking = booking;
    this.presence = presence;
    this.clock = state.clock();
    this.triggers = new Triggers(layout.scripts(), social, state.dice(), booking);
    Weigher weigher = new Weigher(social, state, evaluator, booking.contests());
    this.company = new Company(social, state, weigher);
    this.matchmaker =
        new Matchmaker(
            company,
            presence,
            () -> new Round(state.dice(), booking.contests(), social, evaluator, weigher));
    this.witnessed = state.history().find(Social.WITNESSED.name());
    state.changes().addListener(this);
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
    state.dice().nextRequest();
    queue.removeIf(turn -> turn.volition().me() == volition.me());
    int position = 0;
    while (position < queue.size() && queue.get(position).prompted()) {
      position++;
    }
    queue.add(position, new Turn(volition, true));
  }

  /** Answers the {@link #question}, of which there must be one, by an outcome's position. */
  public void reply(int outcome) {
    Objects.requireNonNull(encounter).reply(outcome);
  }

  @Override
  public void relocated(@Nullable Entity moved) {
    Entity player = state.cast().player();
    if (moved == null || moved == player || (place != null && moved.place() == place)) {
      outdated = true;
    }
  }

  @Override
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
    if (place != state.cast().player().place()) {
      place = state.cast().player().place();
      roundIsDue = false;
      queue.removeIf(turn -> !turn.prompted());
      rest();
    }
    if (place != null && !social.goals().isEmpty()) {
      company.meet(company.in(place));
    }
  }

  private void rest() {
    if (place == null || social.exchanges().isEmpty()) {
      clock.cancel(nextRound);
    } else {
      clock.start(nextRound, social.pace());
    }
  }

  private void noteRoundDue() {
    roundIsDue = encounter == null && queue.isEmpty();
  }

  private void holdRound() {
    roundIsDue = false;
    List<Entity> present = company.in(place);
    company.meet(present);
    matchmaker.round(present).forEach(volition -> queue.add(new Turn(volition, false)));
  }

  /** Nobody starts of their own accord while the last exchange is being remarked on. */
  private boolean takeTurn() {
    if (!queue.get(0).prompted() && witnessed >= 0 && booking.isAnswering(witnessed)) {
      return false;
    }
    Turn turn = queue.remove(0);
    Obstacle obstacle = matchmaker.recheck(turn);
    if (obstacle == null) {
      encounter = new Encounter(state, booking, presence, turn);
      encounter.begin(matchmaker.weigher().outcome(turn.volition()));
    } else if (turn.prompted()) {
      booking.trace().report(new SocialReports.Failed(turn.volition(), obstacle));
    }
    return true;
  }

  /** Each step is a call of its own, so that the witnesses have answered before triggers run. */
  private boolean advance(Encounter running) {
    Volition volition = running.turn.volition();
    if (running.phase == Encounter.Phase.PLAYED) {
      running.publish(
          matchmaker.companyOf(volition.me()),
          witnessed < layout.names().concepts() ? -1 : witnessed);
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
  public List<Task.Prompt> standingTasks() {
    Task.Prompt question = question();
    return question == null ? List.of() : List.of(question);
  }

  @Override
  public List<Integer> savedBranches() {
    Set<Integer> branches = new LinkedHashSet<>();
    triggers.held.forEach(instance -> branches.add(instance.branch()));
    return new ArrayList<>(branches);
  }

  @Override
  public void write(SaveWriter save) {
    new SavedSociety(this).write(save);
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
