package dev.narc.driver;

import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.table.Code;
import dev.narc.runtime.core.table.SocialTies;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A REPL command that has been checked against the tables, and against the commands before it. */
public sealed interface Command {
  /** A constant for each record, so that javac can check a switch for a missing command. */
  enum Kind {
    ACTOR,
    PLACE,
    PUT,
    MOVE,
    POINT,
    ROUTE,
    ASSIGN,
    SLOT,
    BUSY,
    LISTEN,
    BLOCK,
    REMOVE,
    CHART,
    SAY,
    WHY,
    PRINT,
    SHOW,
    WAIT,
    WAIT_FOR_QUIET,
    SKIP,
    MUTE,
    SAVE,
    LOAD,
    REPLAY,
    RELOAD,
    LANGUAGE,
    ANSWER,
    SEED,
    ACT,
    WANTS,
    DO,
    REPLY,
    TALK,
    PICK,
    LOOK,
    CHOOSE,
    DISMISS,
    PEEK
  }

  Kind kind();

  /** A node of code that was compiled against the tables, but is not part of them. */
  record Fragment(Code code, int node) {}

  /** Makes an actor, or adds to one. Its name is as typed. */
  record Actor(
      String name,
      @Nullable String displayName,
      @Nullable String place,
      List<String> tags,
      List<SocialTies.Taste> tastes)
      implements Command {
    @Override
    public Kind kind() {
      return Kind.ACTOR;
    }
  }

  /** Makes a place, or adds to one, and makes the place around it too if there is none. */
  record Place(String name, @Nullable String outer, List<String> tags) implements Command {
    @Override
    public Kind kind() {
      return Kind.PLACE;
    }
  }

  /** Puts an actor or a place into a place. */
  record Put(String name, String place) implements Command {
    @Override
    public Kind kind() {
      return Kind.PUT;
    }
  }

  record Move(String actor, Position position) implements Command {
    @Override
    public Kind kind() {
      return Kind.MOVE;
    }
  }

  /** Places a point, and makes the place around it too if there is none. */
  record Point(String name, String pointKind, Position position, @Nullable String place)
      implements Command {
    @Override
    public Kind kind() {
      return Kind.POINT;
    }
  }

  record Route(String name, List<Position> waypoints) implements Command {
    @Override
    public Kind kind() {
      return Kind.ROUTE;
    }
  }

  record Assign(String actor, String point, String slot) implements Command {
    @Override
    public Kind kind() {
      return Kind.ASSIGN;
    }
  }

  /** Gives a seat of a slot, counted from 0, a position of its own. */
  record Slot(String point, String slot, int seat, Position position) implements Command {
    @Override
    public Kind kind() {
      return Kind.SLOT;
    }
  }

  record Listen(String actor, boolean on) implements Command {
    @Override
    public Kind kind() {
      return Kind.LISTEN;
    }
  }

  /** Blocks or unblocks hearing, reach or both between two actors, places, points or routes. */
  record Block(String one, String other, boolean hearing, boolean reach, boolean blocked)
      implements Command {
    @Override
    public Kind kind() {
      return Kind.BLOCK;
    }
  }

  record Busy(String actor, boolean busy) implements Command {
    @Override
    public Kind kind() {
      return Kind.BUSY;
    }
  }

  /**
   * Removes an actor, a place, a point or a route, after which the {@link KnownNames} is another.
   */
  record Remove(String name) implements Command {
    @Override
    public Kind kind() {
      return Kind.REMOVE;
    }
  }

  record Chart() implements Command {
    @Override
    public Kind kind() {
      return Kind.CHART;
    }
  }

  record Say(String speaker, int concept, @Nullable String listener) implements Command {
    @Override
    public Kind kind() {
      return Kind.SAY;
    }
  }

  record Why() implements Command {
    @Override
    public Kind kind() {
      return Kind.WHY;
    }
  }

  record Print(Fragment value) implements Command {
    @Override
    public Kind kind() {
      return Kind.PRINT;
    }
  }

  /** Describes an actor, a place, a point, a route or {@code world}. */
  record Show(String name) implements Command {
    @Override
    public Kind kind() {
      return Kind.SHOW;
    }
  }

  record Wait(long millis) implements Command {
    @Override
    public Kind kind() {
      return Kind.WAIT;
    }
  }

  /** Passes time until no script runs or waits, or the player must answer. */
  record WaitForQuiet() implements Command {
    @Override
    public Kind kind() {
      return Kind.WAIT_FOR_QUIET;
    }
  }

  /** Passes time in which nobody acts. */
  record Skip(long millis) implements Command {
    @Override
    public Kind kind() {
      return Kind.SKIP;
    }
  }

  record Mute(String actor, boolean muted) implements Command {
    @Override
    public Kind kind() {
      return Kind.MUTE;
    }
  }

  record Save(String file) implements Command {
    @Override
    public Kind kind() {
      return Kind.SAVE;
    }
  }

  record Load(String file) implements Command {
    @Override
    public Kind kind() {
      return Kind.LOAD;
    }
  }

  /** Plays a recorded playtest, and goes on from its end. */
  record Replay(String file) implements Command {
    @Override
    public Kind kind() {
      return Kind.REPLAY;
    }
  }

  record Reload() implements Command {
    @Override
    public Kind kind() {
      return Kind.RELOAD;
    }
  }

  record Language(String code) implements Command {
    @Override
    public Kind kind() {
      return Kind.LANGUAGE;
    }
  }

  /** Answers a query with what the value is now, whatever its arguments. */
  record Answer(int query, Fragment value) implements Command {
    @Override
    public Kind kind() {
      return Kind.ANSWER;
    }
  }

  record Seed(long seed) implements Command {
    @Override
    public Kind kind() {
      return Kind.SEED;
    }
  }

  record Act(Fragment action) implements Command {
    @Override
    public Kind kind() {
      return Kind.ACT;
    }
  }

  /** Lists an actor's volitions: all of them, or those for an exchange, a target or both. */
  record Wants(String actor, @Nullable String exchange, @Nullable String target)
      implements Command {
    @Override
    public Kind kind() {
      return Kind.WANTS;
    }
  }

  record Do(String actor, String exchange, String target, @Nullable String third)
      implements Command {
    @Override
    public Kind kind() {
      return Kind.DO;
    }
  }

  /** Answers for the player, by the position of an outcome. */
  record Reply(int outcome) implements Command {
    @Override
    public Kind kind() {
      return Kind.REPLY;
    }
  }

  record Talk(String actor, String talk) implements Command {
    @Override
    public Kind kind() {
      return Kind.TALK;
    }
  }

  /** Takes a fragment from each pick, counted from 1. */
  record Pick(List<Integer> fragments) implements Command {
    @Override
    public Kind kind() {
      return Kind.PICK;
    }
  }

  record Look(boolean on) implements Command {
    @Override
    public Kind kind() {
      return Kind.LOOK;
    }
  }

  /** Answers the menu, by a position counted from 1 or else by a reply's label or words. */
  record Choose(int position, @Nullable String text) implements Command {
    @Override
    public Kind kind() {
      return Kind.CHOOSE;
    }
  }

  record Dismiss() implements Command {
    @Override
    public Kind kind() {
      return Kind.DISMISS;
    }
  }

  /**
   * Asks what a concept or a signal would give.
   *
   * @param signal the action that would raise it, or null for a concept
   */
  record Peek(String actor, String event, @Nullable String target, @Nullable Fragment signal)
      implements Command {
    @Override
    public Kind kind() {
      return Kind.PEEK;
    }
  }
}
