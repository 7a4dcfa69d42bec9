package dev.narc.runtime.addon;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.script.EngineTask;
import dev.narc.runtime.core.script.EngineTask.Order;
import dev.narc.runtime.core.script.ScriptControl;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.state.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Knows who is busy or engaged, and gives the engine each actor's one order to walk or to animate.
 */
public final class Presence implements AddOn {
  public static final int SAVE_SECTION = 19;

  /**
   * How near to where it was sent an actor must come, in metres, unless the tables say otherwise.
   */
  public static final double USUAL_ARRIVAL = 0.5;

  /** The position in an order to stop. */
  private static final Position NOWHERE = new Position(0, 0, Position.NO_HEIGHT);

  /** Decides what actors do when nothing else has a claim on them. */
  public interface IdlePlanner {
    /** Looks at an actor again when the scheduler next runs. */
    void replanLater(Entity actor);

    void replanNow(Entity actor);

    /** Whether an actor is at a point whose scene is playing. */
    boolean isAtScene(Entity actor);
  }

  private final State state;
  private final ScriptControl scriptControl;

  /** Those whose orders must be looked at again, while there is no planner to do that. */
  private final Queue<Entity> unplanned = new ArrayDeque<>();

  private @Nullable IdlePlanner planner;
  private @Nullable Entity talkingToPlayer;
  private double arrival = USUAL_ARRIVAL;
  private boolean exactArrivals;

  public Presence(State state, ScriptControl scriptControl) {
    this.state = state;
    this.scriptControl = scriptControl;
  }

  public void setPlanner(IdlePlanner planner, double arrival) {
    this.planner = planner;
    this.arrival = arrival;
  }

  /** Returns the setting {@code arrival}. */
  public double arrival() {
    return arrival;
  }

  /** Returns how near an idle actor must come to have reached a slot or a waypoint. */
  public double tolerance() {
    return exactArrivals ? 1e-6 : arrival;
  }

  /** Has idle actors arrive only on the very spot, for an engine that walks them exactly there. */
  public void expectExactArrivals() {
    exactArrivals = true;
  }

  public ActorStatus of(Entity actor) {
    if (actor.orders() instanceof ActorStatus status) {
      return status;
    }
    ActorStatus status = new ActorStatus(actor);
    actor.setOrders(status);
    return status;
  }

  public boolean isAtScene(Entity actor) {
    return planner != null && planner.isAtScene(actor);
  }

  public boolean isInTalk(Entity actor) {
    return talkingToPlayer != null && (actor == talkingToPlayer || actor == state.cast().player());
  }

  /** Says who is in a talk with the player, or with null that nobody is. */
  public void setTalkingToPlayer(@Nullable Entity actor) {
    talkingToPlayer = actor;
  }

  /** An actor who stops being idle leaves at once, and not when the scheduler next runs. */
  public void setBusy(Entity actor, boolean busy) {
    of(actor).busy = busy;
    state.changes().record();
    if (busy) {
      replanNow(actor);
    } else {
      replan(actor);
    }
  }

  /**
   * Notes that an actor is in one more (1) or one fewer (-1) exchange or talk, and so stays where
   * it is. It gives no order until {@link #replan}.
   */
  public void engage(Entity actor, int change) {
    of(actor).engagements += change;
  }

  /**
   * Has an engaged actor walk somewhere, or with null stop. It gives no order until {@link
   * #replan}.
   */
  public void send(Entity actor, @Nullable Position destination) {
    of(actor).sentTo = destination;
    if (planner == null) {
      // The queue is not saved, so a restored exchange must fill it again.
      unplanned.add(actor);
    }
  }

  /** Has an actor's order brought up to date when the scheduler next runs. */
  public void replan(Entity actor) {
    state.changes().record();
    if (planner != null) {
      planner.replanLater(actor);
    } else if (of(actor).isSent()) {
      unplanned.add(actor);
    }
  }

  private void replanNow(Entity actor) {
    if (planner != null) {
      planner.replanNow(actor);
    } else if (!goWhereSent(of(actor))) {
      stop(of(actor));
    }
  }

  /** Orders an actor to where it has been sent, and returns false if it is not to go. */
  public boolean goWhereSent(ActorStatus status) {
    if (status.sentTo == null || status.busy || status.actor.isRemoved()) {
      return false;
    }
    order(status, Order.Verb.GO_TO, status.sentTo, "", "", "");
    return true;
  }

  public void stop(ActorStatus status) {
    if (status.order != null && !status.actor.isRemoved()) {
      order(status, Order.Verb.STOP, NOWHERE, "", "", "");
    }
    status.order = null;
  }

  /** Gives the engine an order, unless it is the one that stands. */
  public void order(
      ActorStatus status,
      Order.Verb verb,
      Position position,
      String point,
      String slot,
      String animation) {
    Order last = status.order;
    boolean stands =
        last != null
            && last.verb() == verb
            && last.position().isAt(position)
            && last.point().equals(point)
            && last.slot().equals(slot)
            && last.animation().equals(animation);
    if (!stands) {
      status.order =
          new Order(
              scriptControl.nextTicket(),
              state.clock().now(),
              status.actor,
              verb,
              position,
              point,
              slot,
              animation);
      scriptControl.tell(status.order);
    }
  }

  @Override
  public boolean goOn() {
    Entity actor = unplanned.poll();
    if (actor != null) {
      replanNow(actor);
    }
    return actor != null;
  }

  @Override
  public List<Order> standingTasks() {
    List<Order> orders = new ArrayList<>();
    for (ActorStatus status : occupied()) {
      if (status.order != null) {
        orders.add(status.order);
      }
    }
    return orders;
  }

  @Override
  public void write(SaveWriter save) {
    List<ActorStatus> occupied = occupied();
    save.openList(SAVE_SECTION, occupied.size());
    for (ActorStatus status : occupied) {
      save.actor(status.actor);
      save.out().flag(status.busy);
      EngineTask.saveOptional(status.order, save);
    }
  }

  public void read(SaveReader save) {
    for (int left = save.openList(SAVE_SECTION); left > 0; left--) {
      restore(save.someActor(), save.in().flag(), EngineTask.restoreOptional(save));
    }
  }

  public void restore(Entity actor, boolean busy, @Nullable EngineTask order) {
    of(actor).busy = busy;
    of(actor).order = order instanceof Order standing ? standing : null;
    BadFile.require(of(actor).order == order, "order");
    if (planner == null && order != null) {
      unplanned.add(actor);
    }
  }

  private List<ActorStatus> occupied() {
    List<ActorStatus> occupied = new ArrayList<>();
    for (Entity actor : state.cast().actors().values()) {
      if (actor.orders() instanceof ActorStatus status && (status.busy || status.order != null)) {
        occupied.add(status);
      }
    }
    return occupied;
  }
}
