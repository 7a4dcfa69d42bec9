package dev.narc.runtime;

import dev.narc.runtime.core.eval.AskedQuery;
import dev.narc.runtime.core.table.Declarations.Query;
import dev.narc.runtime.core.table.StoryNames;
import dev.narc.runtime.core.table.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One asking of a {@code @query}: read its arguments, and reply. It is good only until the answer
 * returns. A reply of a type that the query does not declare is a problem of the content, and
 * counts as 0, false, empty text or null.
 */
public final class Question extends Arguments {
  private @Nullable AskedQuery asked;

  Question(World world) {
    super(world);
  }

  void pose(@Nullable AskedQuery posed) {
    asked = posed;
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
    Query query = tuple().query();
    if (query.result() == type) {
      tuple().put(tuple().answerSlot(), number, reference);
      if (reference instanceof String text && !world.declarations().story().kinded().isEmpty()) {
        world.checkKind(world.kindOf(StoryNames.answer(query.name())), text);
      }
    } else {
      world
          .state
          .problems()
          .reportOnce("the answer to `" + query.name() + "` " + query.result().mismatch(type));
    }
  }

  @Override
  AskedQuery tuple() {
    if (asked == null) {
      throw new IllegalStateException("the question has already been answered");
    }
    return asked;
  }

  @Override
  String owner() {
    return tuple().query().name();
  }
}
