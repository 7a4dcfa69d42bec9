package dev.narc.compiler.syntax;

import dev.narc.compiler.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A command of the REPL, as typed. */
public sealed interface ParsedCommand {
  CommandKind kind();

  record Act(Action action) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.ACT;
    }
  }

  record Actor(Declaration.Actor actor) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.ACTOR;
    }
  }

  record Place(Declaration.Place place) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.PLACE;
    }
  }

  record Put(Name name, Name place) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.PUT;
    }
  }

  record Move(Name actor, Position position) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.MOVE;
    }
  }

  /** Metres on the ground, and above it. */
  record Position(
      Expression.Quantity x, Expression.Quantity y, Expression.@Nullable Quantity height) {}

  record Point(Name name, Name pointKind, Position position, @Nullable Name place)
      implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.POINT;
    }
  }

  record Route(Name name, List<Position> waypoints) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.ROUTE;
    }
  }

  record Assign(Name actor, Name point, Name slot) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.ASSIGN;
    }
  }

  record Slot(Name point, Name slot, Expression.@Nullable Quantity seat, Position position)
      implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.SLOT;
    }
  }

  record Listen(Name actor, Name state) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.LISTEN;
    }
  }

  record Block(Name one, Name other, @Nullable Name sense, boolean blocked)
      implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.BLOCK;
    }
  }

  record Busy(Name actor, boolean busy) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.BUSY;
    }
  }

  record Remove(Name name) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.REMOVE;
    }
  }

  record DrawMap() implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.DRAW_MAP;
    }
  }

  record Say(Name speaker, Name concept, @Nullable Name listener) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.SAY;
    }
  }

  record Mute(Name actor, boolean muted) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.MUTE;
    }
  }

  record Save(String file) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.SAVE;
    }
  }

  record Replay(String file) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.REPLAY;
    }
  }

  record Load(String file) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.LOAD;
    }
  }

  record Reload() implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.RELOAD;
    }
  }

  record Language(Name code) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.LANGUAGE;
    }
  }

  record Why(@Nullable Name point) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.WHY;
    }
  }

  record Print(Expression value) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.PRINT;
    }
  }

  record Show(Name name) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.SHOW;
    }
  }

  record Wait(@Nullable Expression duration) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.WAIT;
    }
  }

  record Skip(Expression duration) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.SKIP;
    }
  }

  record Answer(Name query, Expression value) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.ANSWER;
    }
  }

  record Seed(String digits, Span span) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.SEED;
    }
  }

  record Wants(Name actor, @Nullable Name exchange, @Nullable Name target)
      implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.WANTS;
    }
  }

  record Do(Name actor, Name exchange, Name target, @Nullable Name third) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.DO;
    }
  }

  record Reply(Name outcome) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.REPLY;
    }
  }

  record Talk(Name actor, Name talk) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.TALK;
    }
  }

  record Pick(List<Expression.Quantity> fragments) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.PICK;
    }
  }

  record Look(Name state) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.LOOK;
    }
  }

  /** It has a number, or else a label or words in quotes. */
  record Choose(Expression reply) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.CHOOSE;
    }
  }

  record Dismiss() implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.DISMISS;
    }
  }

  record Peek(Action.Signal asked) implements ParsedCommand {
    @Override
    public CommandKind kind() {
      return CommandKind.PEEK;
    }
  }
}
