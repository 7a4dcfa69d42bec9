package dev.narc.runtime.core.script;

import dev.narc.runtime.core.choose.Trace;
import dev.narc.runtime.core.eval.Queries;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.Position;
import dev.narc.runtime.core.state.WorkMeter;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks the game who can hear whom, and who can get where. Both are yes unless it answers. Ask only
 * while the scheduler runs, and only about what the rules of distance and place allow.
 */
public final class SpatialAnswers {
  /** The game has said that someone who was near enough could not hear. */
  public record Unheard(Entity listener, Entity speaker) implements Trace.Report {}

  /** Where an actor would go. One serves every question, so that asking allocates nothing. */
  public static final class AskedDestination {
    public String name = "";
    public double x;
    public double y;
    public double height;
  }

  private final AskedDestination destination = new AskedDestination();
  private final Queries queries;
  private final WorkMeter work;
  private @Nullable BiPredicate<Entity, Entity> hearing;
  private @Nullable BiPredicate<Entity, AskedDestination> reach;

  SpatialAnswers(Queries queries, WorkMeter work) {
    this.queries = queries;
    this.work = work;
  }

  /** Says who answers each question, if anyone does. */
  public void answerWith(
      @Nullable BiPredicate<Entity, Entity> canHear,
      @Nullable BiPredicate<Entity, AskedDestination> canReach) {
    hearing = canHear;
    reach = canReach;
  }

  public AskedDestination destination() {
    return destination;
  }

  boolean answersHearing() {
    return hearing != null;
  }

  public boolean answersReach() {
    return reach != null;
  }

  public boolean canHear(Entity listener, Entity speaker) {
    return hearing == null || ask(hearing, listener, speaker);
  }

  public boolean canReach(Entity actor, Entity other) {
    return canReach(actor, other.name(), other.x(), other.y(), other.height());
  }

  /** Whether an actor can get to a position that belongs to the point or the route of a name. */
  public boolean canReach(Entity actor, String name, Position at) {
    return canReach(actor, name, at.x(), at.y(), at.height());
  }

  private boolean canReach(Entity actor, String name, double x, double y, double height) {
    if (reach == null) {
      return true;
    }
    destination.name = name;
    destination.x = x;
    destination.y = y;
    destination.height = height;
    return ask(reach, actor, destination);
  }

  private <T> boolean ask(BiPredicate<Entity, T> answer, Entity actor, T about) {
    work.add(1);
    return queries.allows(answer, actor, about);
  }
}
