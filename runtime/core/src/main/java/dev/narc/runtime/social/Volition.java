package dev.narc.runtime.social;

import dev.narc.runtime.core.state.ArgumentValues;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.table.Declarations;
import dev.narc.runtime.core.table.Roles;
import dev.narc.runtime.core.table.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One actor's wish to try an exchange on another.
 *
 * @param luck the roll of the dice that breaks its ties and chooses its opening branch
 */
public record Volition(
    SocialTable.Exchange exchange,
    Entity me,
    Entity you,
    @Nullable Entity them,
    double sum,
    long luck) {
  private static final List<Declarations.Parameter> PARAMETERS =
      List.of(Roles.THEM_ARGUMENT, Roles.OUTCOME_ARGUMENT);

  /** Returns what a script or a trigger is given. The outcome is -1 if there is none yet. */
  static ArgumentValues arguments(@Nullable Entity them, int outcome) {
    ArgumentValues arguments = ArgumentValues.of(PARAMETERS);
    setThem(arguments, them);
    setOutcome(arguments, outcome);
    return arguments;
  }

  static void setThem(ArgumentValues arguments, @Nullable Entity them) {
    arguments.put(0, 0, them);
  }

  /** The arguments may have come from a save, so the slot is looked up. */
  static void setOutcome(ArgumentValues arguments, int outcome) {
    int slot = arguments.find(Roles.OUTCOME_ARGUMENT.name(), Type.TEXT);
    if (slot >= 0) {
      arguments.put(slot, 0, outcome < 0 ? "" : SocialTable.OUTCOMES.get(outcome));
    }
  }

  boolean hasLostActor() {
    return me.isRemoved() || you.isRemoved() || (them != null && them.isRemoved());
  }
}
