package dev.narc.compiler.ir;

import dev.narc.runtime.table.Script.Manner;
import java.util.List;

/**
 * A branch whose body is a script. Times are in milliseconds.
 *
 * @param head its header and options, with no lines or effects of its own
 * @param also whether it stays out of the contest
 */
public record Response(
    Branch head, Manner manner, boolean also, List<Step> steps, List<Response> followUps) {
  /** Returns the roles that its header or any of its own steps needs. */
  public int roles() {
    int roles = head.roles();
    for (Step step : steps) {
      if (step instanceof Speak speak) {
        roles |= speak.speaker().roles() | speak.takes().roles();
      } else if (step instanceof Act act) {
        roles |= Effect.rolesOf(act.effects());
      } else if (step instanceof As as) {
        roles |= as.actor().roles();
      }
    }
    return roles;
  }

  /** One line or action. */
  public sealed interface Step {}

  /** A line. Its takes are a pool, and so a branch, though one with no header. */
  public record Speak(Expr speaker, Branch takes) implements Step {}

  /** A line whose words are the player's picks. */
  public record Recite() implements Step {}

  public record Act(List<Effect> effects, long delay) implements Step {}

  public record Wait(long millis) implements Step {}

  public record As(Expr actor) implements Step {}
}
