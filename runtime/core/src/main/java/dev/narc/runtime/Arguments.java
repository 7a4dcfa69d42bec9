package dev.narc.runtime;

import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Declarations.Parameter;
import dev.narc.runtime.core.table.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a query or an action, counted from 0. Reading one that is not declared, or as
 * another type, is a problem of the content, and gives 0, false, empty text or null.
 */
public abstract sealed class Arguments permits Question, Event {
  final World world;

  Arguments(World world) {
    this.world = world;
  }

  abstract ArgumentValues tuple();

  /** Returns the name of the query or the action. */
  abstract String owner();

  public final double number(int argument) {
    return has(argument, Type.NUMBER) ? tuple().number(argument) : 0;
  }

  public final boolean bool(int argument) {
    return has(argument, Type.BOOL) && tuple().number(argument) != 0;
  }

  public final String text(int argument) {
    return has(argument, Type.TEXT) ? tuple().text(argument) : "";
  }

  /** Returns an actor, or null if it has been removed. */
  public final @Nullable Actor actor(int argument) {
    Entity entity = has(argument, Type.ACTOR) ? tuple().actor(argument) : null;
    Actor actor = entity == null ? null : world.actorFor(entity);
    return actor == null || actor.entity.isRemoved() ? null : actor;
  }

  /** Returns them all, each as it is declared: a Double, a Boolean, a String, an Actor or null. */
  public final List<@Nullable Object> values() {
    List<@Nullable Object> values = new ArrayList<>();
    for (Parameter parameter : tuple().parameters()) {
      int argument = values.size();
      values.add(
          switch (parameter.type()) {
            case NUMBER -> number(argument);
            case BOOL -> bool(argument);
            case TEXT -> text(argument);
            default -> actor(argument);
          });
    }
    return values;
  }

  private boolean has(int argument, Type type) {
    if (argument < 0) {
      throw new IllegalArgumentException("arguments are counted from 0");
    }
    List<Parameter> parameters = tuple().parameters();
    boolean exists = argument < parameters.size();
    if (exists && parameters.get(argument).type() == type) {
      return true;
    }
    String trouble = exists ? parameters.get(argument).type().mismatch(type) : "does not exist";
    world.state.problems().reportOnce("argument " + argument + " of `" + owner() + "` " + trouble);
    return false;
  }
}
