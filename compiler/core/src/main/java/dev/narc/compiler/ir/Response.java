package dev.narc.compiler.ir;

import dev.narc.runtime.core.table.Roles;
import dev.narc.runtime.core.table.Script.Manner;
import dev.narc.runtime.core.table.Script.MenuRole;
import java.util.List;

/**
 * A branch whose body is a script. Times are in milliseconds.
 *
 * @param head its header and options, with no lines or effects of its own
 * @param also whether it runs beside the winner, without competing
 */
public record Response(
    Branch head,
    Manner manner,
    boolean also,
    MenuRole menuRole,
    List<Step> steps,
    List<Response> followUps) {
  /** Returns the roles that its header or any of its own steps needs. */
  public int roles() {
    int roles = head.roles();
    for (Step step : steps) {
      roles |=
          switch (step.kind()) {
            case SPEAK ->
                ((Speak) step).isConditional() && !(menuRole.reply() && step.equals(steps.get(0)))
                    ? Roles.NONE
                    : ((Speak) step).speaker().roles() | ((Speak) step).takes().roles();
            case GO -> ((Go) step).signal().roles();
            case ACT -> Effect.rolesOf(((Act) step).effects());
            case AS -> ((As) step).actor().roles();
            case RECITE, WAIT -> Roles.NONE;
          };
    }
    return roles;
  }

  /** One line or action. */
  public sealed interface Step {
    /** Which record it is, so that a {@code switch} can cover them all. */
    enum Kind {
      SPEAK,
      RECITE,
      ACT,
      WAIT,
      AS,
      GO
    }

    Kind kind();
  }

  /** A line. Its takes are a pool, and so a branch, though one with no header. */
  public record Speak(Expr speaker, Branch takes) implements Step {
    @Override
    public Kind kind() {
      return Kind.SPEAK;
    }

    /** Whether each take has a condition, so that the line may be skipped. */
    public boolean isConditional() {
      return !takes.lines().isEmpty()
          && takes.lines().stream().allMatch(line -> line.condition() != null);
    }
  }

  /** A line whose words are the player's picks. */
  public record Recite() implements Step {
    @Override
    public Kind kind() {
      return Kind.RECITE;
    }
  }

  public record Act(List<Effect> effects, long delay) implements Step {
    @Override
    public Kind kind() {
      return Kind.ACT;
    }
  }

  public record Wait(long millis) implements Step {
    @Override
    public Kind kind() {
      return Kind.WAIT;
    }
  }

  public record As(Expr actor) implements Step {
    @Override
    public Kind kind() {
      return Kind.AS;
    }
  }

  /**
   * Goes on with a signal, or begins a talk. The signal has no target, since {@code you} stays
   * whoever it was.
   */
  public record Go(Effect.Signal signal) implements Step {
    @Override
    public Kind kind() {
      return Kind.GO;
    }
  }
}
