package dev.narc.runtime;

import dev.narc.runtime.assembly.AddOns;
import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.EventHistory;
import dev.narc.runtime.core.state.SignalQueue.Queued;
import dev.narc.runtime.core.state.SignalQueue.Reach;
import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.Type;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.recording.EntryKind;
import dev.narc.runtime.recording.Recorder;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something that can happen in the game, from {@link World#signal}. A signal is immutable, so keep
 * it and raise it again: {@code with} returns a copy that has one more argument.
 *
 * <p>An argument that the signal does not declare, or of another type, is a problem of the content
 * and is left out. So is a missing one, which is 0, false or empty. A missing actor is nobody, and
 * no problem.
 */
public final class Signal {
  private final Name name;
  private final @Nullable Argument last;

  /** The arguments that peeks use, and the generation of the world that they are for. */
  private ArgumentValues peeked = ArgumentValues.NONE;

  private int peekedIn = -1;

  private static final class Name extends Handle {
    private final String key;

    Name(World world, String name) {
      super(world, name);
      this.key = Caseless.fold(name);
    }

    @Override
    int lookUp(String name) {
      int event = world.state.history().find(key);
      boolean isSignal = event >= 0 && world.tables.layout.isSignal(event);
      return world.known(isSignal ? event : -1, "signal", name);
    }
  }

  private record Argument(
      String parameter,
      Type type,
      double number,
      @Nullable Object value,
      @Nullable Argument earlier) {}

  Signal(World world, String name) {
    this(World.lookedUp(new Name(world, name)), null);
  }

  private Signal(Name name, @Nullable Argument last) {
    this.name = name;
    this.last = last;
  }

  /** Adds a number, which must not be NaN. */
  public Signal with(String parameter, double value) {
    return with(parameter, Type.NUMBER, World.number(value), null);
  }

  public Signal with(String parameter, boolean value) {
    return with(parameter, Type.BOOL, value ? 1 : 0, null);
  }

  public Signal with(String parameter, String value) {
    return with(parameter, Type.TEXT, 0, Objects.requireNonNull(value));
  }

  /** Adds an actor, or with null nobody. One that is removed before the raising is nobody too. */
  public Signal with(String parameter, @Nullable Actor value) {
    if (value != null) {
      value.entityIn(name.world);
    }
    return with(parameter, Type.ACTOR, 0, value);
  }

  private Signal with(String parameter, Type type, double number, @Nullable Object value) {
    return new Signal(name, new Argument(Caseless.fold(parameter), type, number, value, last));
  }

  /** Raises the signal on an actor, with no target. */
  public void raiseOn(Actor actor) {
    raiseOn(actor, null);
  }

  /** Raises the signal. It is answered before this returns, and events wait to be polled. */
  public void raiseOn(Actor actor, @Nullable Actor target) {
    World world = name.world;
    world.checkNotAnswering();
    Entity me = actor.entityIn(world);
    Entity you = target == null ? null : target.entityIn(world);
    int signal = name.numberIn(world);
    if (AddOns.areIncluded() && world.recorder != null) {
      record(world.recorder.begin(EntryKind.RAISE).entity(me).entity(you));
    }
    int event = signal >= 0 ? signal : unknownEvent();
    if (event >= 0) {
      ArgumentValues arguments = signal >= 0 ? arguments(signal) : ArgumentValues.NONE;
      world.parts.scheduler().raise(new Queued(event, Reach.ACTOR, me, you, arguments));
    }
  }

  /**
   * Returns the number under which a signal that the tables lack is counted, since later tables may
   * ask about it, or -1 if it cannot be.
   */
  private int unknownEvent() {
    EventHistory history = name.world.state.history();
    if (history.find(name.key) >= 0) {
      return -1;
    } else if (history.hasRoomFor(name.key)) {
      return history.event(name.key);
    }
    name.world
        .state
        .problems()
        .reportOnce(
            Limits.UNKNOWN_NAMES
                + " signals that the tables lack are being counted, which is the limit, so no others are");
    return -1;
  }

  /**
   * Returns what raising it on an actor just now would choose, or null if nothing would answer. It
   * changes nothing and uses nothing up, and does not follow a {@code go}.
   */
  public @Nullable Peek peek(Actor actor, @Nullable Actor target) {
    World world = name.world;
    world.checkNotAnswering();
    Entity me = actor.entityIn(world);
    Entity you = target == null ? null : target.entityIn(world);
    int signal = name.numberIn(world);
    if (AddOns.areIncluded() && world.recorder != null) {
      record(world.recorder.begin(EntryKind.PEEK_SIGNAL).entity(me).entity(you));
    }
    if (signal < 0) {
      return null;
    }
    return world.parts.scheduler().hasBegun()
        ? peek(signal, me, you)
        : world.asIfBegun(() -> peek(signal, me, you));
  }

  private @Nullable Peek peek(int signal, Entity me, @Nullable Entity you) {
    World world = name.world;
    if (peekedIn != world.generation) {
      peeked = arguments(signal);
      peekedIn = world.generation;
    }
    return world.peekOf(world.parts.scheduler().peeker().signal(signal, me, you, peeked));
  }

  /** Ends an entry with the signal's name and its arguments, the last first. */
  private void record(Recorder entry) {
    entry.name(name.key);
    for (Argument given = last; given != null; given = given.earlier) {
      entry
          .name(given.parameter)
          .value(
              given.type,
              given.number,
              given.value instanceof Actor actor ? actor.entity : given.value);
    }
    entry.end();
  }

  private ArgumentValues arguments(int signal) {
    List<Parameter> parameters = name.world.declarations().events().get(signal).parameters();
    ArgumentValues tuple = ArgumentValues.of(parameters);
    for (int slot = 0; slot < parameters.size(); slot++) {
      fill(tuple, slot, parameters.get(slot));
    }
    for (Argument given = last; given != null; given = given.earlier) {
      if (!declares(parameters, given.parameter)) {
        report("has no parameter called `" + given.parameter + "`");
      }
    }
    return tuple;
  }

  private void fill(ArgumentValues tuple, int slot, Parameter parameter) {
    Argument given = last;
    while (given != null && !given.parameter.equals(parameter.name())) {
      given = given.earlier;
    }
    if (given == null) {
      if (parameter.type() != Type.ACTOR) {
        report("was raised without its `" + parameter.name() + "`");
      }
    } else if (given.type != parameter.type()) {
      report(
          "has a parameter `"
              + parameter.name()
              + "` that "
              + parameter.type().mismatch(given.type));
    } else {
      tuple.put(
          slot, given.number, given.value instanceof Actor actor ? actor.entity : given.value);
      if (given.value instanceof String text
          && !name.world.declarations().story().kinded().isEmpty()) {
        name.world.checkKind(
            name.world.kindOf(StoryNames.signalParameter(name.key, parameter.name())), text);
      }
    }
  }

  private static boolean declares(List<Parameter> parameters, String name) {
    for (int slot = 0; slot < parameters.size(); slot++) {
      if (parameters.get(slot).name().equals(name)) {
        return true;
      }
    }
    return false;
  }

  private void report(String trouble) {
    name.world.state.problems().reportOnce("the signal `" + name.key + "` " + trouble);
  }

  /** Returns its name. */
  @Override
  public String toString() {
    return name.toString();
  }
}
