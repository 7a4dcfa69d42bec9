package dev.narc.runtime.social;

import dev.narc.runtime.addon.AddOn;
import dev.narc.runtime.addon.Presence;
import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.script.EngineTask;
import dev.narc.runtime.core.script.ScriptControl;
import dev.narc.runtime.core.script.ScriptRun;
import dev.narc.runtime.core.state.ChangeCounter;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Holds rounds where the player is, and gives each exchange its turn. */
public final class SocialAddOn implements AddOn, ChangeCounter.Listener {
  final Layout layout;
  final SocialTable table;
  final State state;
  final ScriptControl scriptControl;
  final Presence presence;
  final Triggers triggers;
  final WorkAllowance allowance;

  /** Those that the engine asked for, and then the rest of the last round. */
  final List<QueuedExchange> queue = new ArrayList<>();

  final Clock.Timer nextRound = new Clock.Timer(this::noteRoundDue);
  @Nullable RunningExchange current;

  /** Where the player was when last seen. */
  @Nullable Entity place;

  /** Whether the player may have left that place, or someone may have come to it. */
  boolean outdated = true;

  private final ActorsTogether actorsTogether;
  private final Goals goals;
  private final ExchangeFinder finder;
  private final Clock clock;
  private final int witnessed;
  private boolean roundIsDue;

  public SocialAddOn(
      Layout layout,
      State state,
      Evaluator evaluator,
      ScriptControl scriptControl,
      Presence presence) {
    this.layout = layout;
    this.table = SocialTable.in(layout);
    this.state = state;
    this.scriptControl = scriptControl;
    this.presence = presence;
    this.clock = state.clock();
    ScriptChooser scriptChooser = scriptControl.scriptChooser();
    Batch batch = new Batch(table.crowd());
    RolesRead reads = new RolesRead(evaluator.code());
    BatchCompiler compiler = new BatchCompiler(batch, state, evaluator, layout.branches(), reads);
    SumCompiler sums = new SumCompiler(table, compiler);
    ExchangeWeigher weigher = new ExchangeWeigher(table, state, evaluator, scriptChooser, reads);
    this.allowance = new WorkAllowance(batch, state);
    this.triggers = new Triggers(layout, state, scriptControl, compiler, allowance);
    this.goals = new Goals(table, state, batch, sums);
    this.actorsTogether = new ActorsTogether(state.cast(), state.work(), table.crowd());
    VolitionRound round =
        new VolitionRound(
            layout,
            state,
            scriptChooser,
            weigher,
            compiler,
            sums,
            allowance,
            new Meetings(state.cast().player(), presence, scriptControl));
    this.finder = new ExchangeFinder(table, state, weigher, actorsTogether, presence, round);
    this.witnessed = state.history().find(SocialTable.WITNESSED.name());
    state.changes().addListener(this);
  }

  public ExchangeFinder finder() {
    return finder;
  }

  /** Returns the exchange that is running. */
  public @Nullable Volition current() {
    return current == null ? null : current.queued.volition();
  }

  /** Whether an initiator is on the way to its target. */
  public boolean isApproaching() {
    return current != null && current.phase == RunningExchange.Phase.APPROACHING;
  }

  /** Returns what the player has been asked, and has not answered. */
  public EngineTask.@Nullable Prompt question() {
    return current == null ? null : current.question;
  }

  /** Gives an exchange that was just proposed the next turn, in place of its initiator's own. */
  public void start(Volition volition) {
    state.dice().nextRequest();
    state.work().add(queue.size());
    queue.removeIf(queued -> queued.volition().me() == volition.me());
    int position = 0;
    while (position < queue.size() && queue.get(position).prompted()) {
      position++;
    }
    queue.add(position, new QueuedExchange(volition, true));
  }

  /** Answers the {@link #question}, of which there must be one, by an outcome's position. */
  public void reply(int outcome) {
    Objects.requireNonNull(current).reply(outcome);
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
    triggers.memory.forget(actor);
    state.work().add(queue.size());
    queue.removeIf(queued -> queued.volition().hasLostActor());
    if (current != null && current.queued.volition().hasLostActor()) {
      current.fail(ExchangeObstacle.REMOVED);
    }
  }

  @Override
  public boolean goOn() {
    if (outdated) {
      regroup();
    } else if (current != null || !queue.isEmpty()) {
      return goOnWithTurns();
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

  /** Rounds come by a timer, so their turns draw on the allowance that timers share. */
  private boolean goOnWithTurns() {
    long before = state.work().charged();
    boolean wentOn = current != null ? advance(current) : takeTurn();
    if (wentOn) {
      state.limits().chargeTimers(state.work().charged() - before);
    }
    return wentOn;
  }

  private void regroup() {
    outdated = false;
    if (place != state.cast().player().place()) {
      place = state.cast().player().place();
      roundIsDue = false;
      queue.removeIf(queued -> !queued.prompted());
      rest();
    }
    if (place != null && !goals.isEmpty()) {
      goals.meet(actorsTogether.in(place));
    }
  }

  private void rest() {
    if (place == null || table.exchanges().isEmpty()) {
      clock.cancel(nextRound);
    } else {
      clock.start(nextRound, table.pace());
    }
  }

  private void noteRoundDue() {
    roundIsDue = current == null && queue.isEmpty();
  }

  private void holdRound() {
    roundIsDue = false;
    int delay = allowance.millisUntilRound();
    if (delay > 0) {
      state
          .problems()
          .reportUnlessUnread(
              "a round was put off at the limit of work; is `social-pace` too short for the `crowd`?");
      clock.start(nextRound, delay);
      return;
    }
    List<Entity> present = actorsTogether.in(place);
    goals.meet(present);
    finder.round(present).forEach(volition -> queue.add(new QueuedExchange(volition, false)));
  }

  /**
   * Nobody starts of their own accord while the last exchange is being remarked on. A turn counts
   * against the limits as a signal does, since many that take no time can come in one instant.
   */
  private boolean takeTurn() {
    if (!queue.get(0).prompted() && witnessed >= 0 && scriptControl.isAnswering(witnessed)) {
      return false;
    }
    QueuedExchange queued = queue.remove(0);
    SocialTable.Exchange exchange = queued.volition().exchange();
    if (!state.limits().admit(exchange.event())) {
      return true;
    }
    state.work().charge(table.weightsIn(exchange.want()) + table.weightsIn(exchange.accept()));
    ExchangeObstacle obstacle = finder.recheck(queued);
    if (obstacle == null) {
      current = new RunningExchange(state, scriptControl, presence, queued);
      current.begin(finder.weigher().outcome(queued.volition()));
    } else if (queued.prompted()) {
      scriptControl.trace().report(new SocialReports.Failed(queued.volition(), obstacle));
    }
    return true;
  }

  /** Each step is a call of its own, so that the witnesses have answered before triggers run. */
  private boolean advance(RunningExchange running) {
    Volition volition = running.queued.volition();
    if (running.phase == RunningExchange.Phase.PLAYED) {
      boolean isSignal = witnessed >= layout.names().concepts();
      running.publish(isSignal ? finder.actorsWith(volition.me()) : List.of(), witnessed);
    } else if (running.phase == RunningExchange.Phase.OVER) {
      current = null;
      if (!triggers.isEmpty()) {
        triggers.run(withBoth(volition));
      }
      rest();
    } else {
      boolean parted = running.together && volition.me().place() != volition.you().place();
      ExchangeObstacle obstacle =
          parted ? ExchangeObstacle.PARTED : finder.obstacle(volition, running.queued.prompted());
      if (obstacle == null) {
        return running.goOn();
      }
      running.fail(obstacle);
    }
    return true;
  }

  private List<Entity> withBoth(Volition volition) {
    List<Entity> present = finder.actorsWith(volition.me());
    for (Entity party : List.of(volition.me(), volition.you())) {
      if (!party.isRemoved() && !present.contains(party)) {
        present.add(party);
      }
    }
    return present;
  }

  @Override
  public List<EngineTask.Prompt> standingTasks() {
    EngineTask.Prompt question = question();
    return question == null ? List.of() : List.of(question);
  }

  @Override
  public List<Integer> savedBranches() {
    return triggers.memory.branches();
  }

  @Override
  public void write(SaveWriter save) {
    new SavedSocial(this).write(save);
  }

  @Override
  public void ended(ScriptRun run) {
    if (current != null) {
      current.ended(run);
    }
  }

  @Override
  public void cancel(int event, @Nullable Entity actor) {
    Predicate<QueuedExchange> meant =
        queued ->
            queued.volition().exchange().event() == event
                && (actor == null || queued.volition().me() == actor);
    state.work().charge(queue.size());
    queue.removeIf(meant);
    if (current != null && meant.test(current.queued)) {
      current.fail(ExchangeObstacle.CANCELLED);
    }
  }
}
