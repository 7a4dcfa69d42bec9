package dev.narc.runtime;

import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.script.EngineTask;
import dev.narc.runtime.core.script.TaskNotice;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Entity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that the world has to tell the game, from {@link World#poll}. An event may be kept.
 * Asking for a part that its kind does not have throws {@link IllegalStateException}.
 */
public final class Event extends Arguments {
  /** What an event is about. Later versions add kinds, so ignore those that you do not know. */
  public enum Kind {
    /** The content and the game disagree, or a limit was reached. Log it; the game goes on. */
    PROBLEM,
    /**
     * An actor starts a line. {@link #LINE_ENDED} or {@link #LINE_CUT} always follows, with the
     * same ticket.
     */
    LINE_STARTED,
    LINE_ENDED,
    /** The line must stop at once. */
    LINE_CUT,
    /** A script asks for an action, whose arguments the event holds. */
    ACTION,
    /**
     * An idle actor should walk to a slot or a waypoint. It replaces the actor's last {@code
     * GO_TO}, {@code ANIMATE} or {@code STOP}.
     */
    GO_TO,
    /** The actor has reached its slot, and should play that slot's animation. */
    ANIMATE,
    /** The actor should stop walking or animating for narc. */
    STOP,
    /** The actor has tried an exchange on the player, and waits for {@link Controls#reply}. */
    REPLY_WANTED,
    /** The actor waits for the player to build a sentence with {@link Controls#pick}. */
    PICKS_OFFERED,
    /**
     * The {@link #REPLY_WANTED} or {@link #PICKS_OFFERED} with the same ticket has been answered or
     * no longer stands.
     */
    CHOICE_CLOSED,
    /** The talk with the actor is over. */
    TALK_ENDED,
    /**
     * A script offers {@link #replies}, and waits for {@link World#choose} or {@link
     * World#dismiss}.
     */
    MENU_OFFERED,
    /**
     * The menu with the same ticket has been answered or no longer stands. Another may follow at
     * once.
     */
    MENU_CLOSED
  }

  private final Kind kind;
  private final long time;
  private final boolean repeat;
  private final String problem;
  private final @Nullable EngineTask task;

  Event(World world, String problem) {
    super(world);
    this.kind = Kind.PROBLEM;
    this.time = world.now();
    this.repeat = false;
    this.problem = problem;
    this.task = null;
  }

  Event(World world, TaskNotice notice) {
    super(world);
    this.kind =
        notice.task().kind() == EngineTask.Kind.MENU && !notice.isStart()
            ? Kind.MENU_CLOSED
            : switch (notice.kind()) {
              case STARTED, RETOLD -> startOf(notice.task());
              case ENDED ->
                  notice.task() instanceof EngineTask.Prompt ? Kind.CHOICE_CLOSED : Kind.LINE_ENDED;
              case CUT -> Kind.LINE_CUT;
            };
    this.time = notice.time();
    this.repeat = notice.kind() == TaskNotice.Kind.RETOLD;
    this.problem = "";
    this.task = notice.task();
    // An actor that has its object now keeps it through a reload, and so the event stays good.
    world.actorFor(notice.task().actor());
    for (int slot = 0; kind == Kind.ACTION && slot < tuple().parameters().size(); slot++) {
      Entity argument = tuple().actor(slot);
      if (argument != null) {
        world.actorFor(argument);
      }
    }
  }

  private static Kind startOf(EngineTask task) {
    return switch (task.kind()) {
      case ACTION -> Kind.ACTION;
      case LINE -> Kind.LINE_STARTED;
      case MENU -> Kind.MENU_OFFERED;
      case ORDER ->
          switch (((EngineTask.Order) task).verb()) {
            case GO_TO -> Kind.GO_TO;
            case ANIMATE -> Kind.ANIMATE;
            case STOP -> Kind.STOP;
          };
      case PROMPT ->
          switch (((EngineTask.Prompt) task).purpose()) {
            case REPLY -> Kind.REPLY_WANTED;
            case PICKS -> Kind.PICKS_OFFERED;
            case FAREWELL -> Kind.TALK_ENDED;
          };
    };
  }

  public Kind kind() {
    return kind;
  }

  /** Returns the game time at which it happened, or for a problem at which it was polled. */
  public long time() {
    return time;
  }

  /**
   * Returns who is to speak, walk or animate, who is asking in a menu, or {@code me} of an action.
   * It may since be removed.
   */
  public Actor actor() {
    return world.actorFor(task().actor());
  }

  /**
   * Returns the number of the line, the action or the menu, for {@link World#finish} or {@link
   * World#choose}. It is never 0.
   */
  public long ticket() {
    return task().ticket();
  }

  /** Whether the line or the action began before the world was saved, and is being told again. */
  public boolean isRepeat() {
    return repeat;
  }

  /** Returns the line, in the language that the world speaks now. */
  public Line line() {
    return new Line(world, saying().line(), saying().actor().name());
  }

  /** Returns the line's channel in lower case, or empty text if it has none. */
  public String channel() {
    return saying().channel();
  }

  /** Returns the action's name, in lower case. */
  public String action() {
    return doing().action();
  }

  /** Whether the action is declared {@code [waits]}, so that the game must finish its ticket. */
  public boolean waits() {
    return doing().waits();
  }

  /** Returns where to go or to animate, in metres. */
  public double x() {
    return order().position().x();
  }

  public double y() {
    return order().position().y();
  }

  /** Whether the game gave that point, slot, waypoint or actor a height. */
  public boolean hasHeight() {
    return order().position().hasHeight();
  }

  /** Returns the height at which to be, or 0 if there is none. */
  public double height() {
    return hasHeight() ? order().position().height() : 0;
  }

  /** Returns the name of the point to go to or to animate at, or empty text for a waypoint. */
  public String point() {
    return order().point();
  }

  /** Returns the slot at that point, or empty text. */
  public String slot() {
    return order().slot();
  }

  /** Returns the animation to play, in lower case, or empty text if there is none. */
  public String animation() {
    return order().animation();
  }

  /** Returns the name of the exchange or the talk, in lower case. */
  public String topic() {
    int dot = prompt().topic().indexOf('.');
    return dot < 0 ? prompt().topic() : prompt().topic().substring(0, dot);
  }

  /** Returns the node that the talk has reached, in lower case, or empty text for an exchange. */
  public String node() {
    int dot = prompt().topic().indexOf('.');
    return dot < 0 ? "" : prompt().topic().substring(dot + 1);
  }

  /**
   * Returns the fragments on offer in each pick, in the language that the world speaks now. One may
   * have no text.
   */
  public List<List<Line>> picks() {
    List<List<Line>> picks = new ArrayList<>();
    for (List<SpokenLine> pick : prompt().picks()) {
      List<Line> fragments = new ArrayList<>();
      pick.forEach(
          fragment -> fragments.add(new Line(world, fragment, world.state.cast().player().name())));
      picks.add(fragments);
    }
    return picks;
  }

  /**
   * Returns the entries of a menu, in the order in which they are written and the language that the
   * world speaks now. At least one can be chosen.
   */
  public List<Reply> replies() {
    List<Reply> replies = new ArrayList<>();
    menu().replies().forEach(listed -> replies.add(new Reply(world, listed)));
    return List.copyOf(replies);
  }

  /** Returns the line that a menu's script said last, or null if it has said none. */
  public @Nullable Line lastLine() {
    EngineTask.Saying last = menu().last();
    return last == null ? null : new Line(world, last.line(), last.actor().name());
  }

  /** Returns the game time at which a menu takes silence for an answer, or -1 if it never does. */
  public long deadline() {
    return menu().deadline();
  }

  /** Returns a description for a log. Its wording may change. */
  public String message() {
    if (task == null) {
      return problem;
    }
    String actor = task.actor().name();
    return switch (task.kind()) {
      case ACTION -> actor + ": " + action();
      case LINE -> actor + ": " + saying().line().text();
      case ORDER -> {
        EngineTask.Order order = (EngineTask.Order) task;
        yield order.point().isEmpty() ? actor : actor + ": " + order.point() + "." + order.slot();
      }
      case MENU -> actor + ": " + replies();
      case PROMPT -> actor + ": " + prompt().topic();
    };
  }

  @Override
  public String toString() {
    return kind + ": " + message();
  }

  @Override
  ArgumentValues tuple() {
    return doing().arguments();
  }

  @Override
  String owner() {
    return action();
  }

  /** Whether it tells that something begins, and not that it is over. */
  boolean isStart() {
    return kind != Kind.LINE_ENDED
        && kind != Kind.LINE_CUT
        && kind != Kind.CHOICE_CLOSED
        && kind != Kind.MENU_CLOSED;
  }

  EngineTask task() {
    if (task == null) {
      throw lacks("actor or ticket");
    }
    return task;
  }

  private EngineTask.Saying saying() {
    if (task instanceof EngineTask.Saying saying) {
      return saying;
    }
    throw lacks("line");
  }

  private EngineTask.Doing doing() {
    if (task instanceof EngineTask.Doing doing) {
      return doing;
    }
    throw lacks("action");
  }

  private EngineTask.Order order() {
    if (kind != Kind.STOP && task instanceof EngineTask.Order order) {
      return order;
    }
    throw lacks("destination");
  }

  private EngineTask.Prompt prompt() {
    if (task instanceof EngineTask.Prompt prompt) {
      return prompt;
    }
    throw lacks("exchange or talk");
  }

  private EngineTask.Menu menu() {
    if (task instanceof EngineTask.Menu menu) {
      return menu;
    }
    throw lacks("menu");
  }

  private IllegalStateException lacks(String part) {
    return new IllegalStateException("an event of the kind " + kind + " has no " + part);
  }
}
