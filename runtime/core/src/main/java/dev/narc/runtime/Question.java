package dev.narc.runtime;

import dev.narc.runtime.eval.Inquiry;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.table.Declarations.Query;
import dev.narc.runtime.table.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One asking of a {@code @query}: read its arguments, counted from 0, and reply. It is good only
 * until the answer returns. An argument or reply of a type that the query does not declare is a
 * problem of the content, and counts as 0, false, empty text or null.
 */
public final class Question {
  private final World world;
  private @Nullable Inquiry inquiry;

  Question(World world) {
    this.world = world;
  }

  void pose(@Nullable Inquiry posed) {
    inquiry = posed;
  }

  public double number(int argument) {
    return hasArgument(argument, Type.NUMBER) ? inquiry().number(argument) : 0;
  }

  public boolean bool(int argument) {
    return hasArgument(argument, Type.BOOL) && inquiry().number(argument) != 0;
  }

  public String text(int argument) {
    return hasArgument(argument, Type.TEXT) ? inquiry().text(argument) : "";
  }

  public @Nullable Actor actor(int argument) {
    Entity actor = hasArgument(argument, Type.ACTOR) ? inquiry().actor(argument) : null;
    return actor == null ? null : world.actorFor(actor);
  }

  public void reply(double value) {
    reply(Type.NUMBER, World.number(value), null);
  }

  public void reply(boolean value) {
    reply(Type.BOOL, value ? 1 : 0, null);
  }

  public void reply(String value) {
    reply(Type.TEXT, 0, Objects.requireNonNull(value));
  }

  /** Replies with an actor, or with null for nobody. */
  public void reply(@Nullable Actor value) {
    reply(Type.ACTOR, 0, value == null ? null : value.entityIn(world));
  }

  private void reply(Type type, double number, @Nullable Object reference) {
    Query query = inquiry().query();
    if (query.result() == type) {
      inquiry().put(inquiry().answerSlot(), number, reference);
    } else {
      report("the answer to `" + query.name() + "` " + query.result().mismatch(type));
    }
  }

  private boolean hasArgument(int argument, Type type) {
    if (argument < 0) {
      throw new IllegalArgumentException("arguments are counted from 0");
    }
    Query query = inquiry().query();
    boolean exists = argument < query.parameters().size();
    if (exists && query.parameters().get(argument) == type) {
      return true;
    }
    String trouble = exists ? query.parameters().get(argument).mismatch(type) : "does not exist";
    report("argument " + argument + " of `" + query.name() + "` " + trouble);
    return false;
  }

  private void report(String message) {
    world.state.problems().reportOnce(message);
  }

  private Inquiry inquiry() {
    if (inquiry == null) {
      throw new IllegalStateException("the question has already been answered");
    }
    return inquiry;
  }
}
