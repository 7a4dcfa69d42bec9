package dev.narc.runtime.talk;

import dev.narc.runtime.eval.Actions;
import dev.narc.runtime.eval.Casting;
import dev.narc.runtime.eval.Evaluator;
import dev.narc.runtime.speech.Contests;
import dev.narc.runtime.speech.Speech;
import dev.narc.runtime.speech.Spoken;
import dev.narc.runtime.state.Dice;
import dev.narc.runtime.state.Entity;
import dev.narc.runtime.state.Occasion;
import dev.narc.runtime.state.State;
import dev.narc.runtime.table.Branches;
import dev.narc.runtime.table.Layout;
import org.jspecify.annotations.Nullable;

/** Has the player say the fragments of picks, in which {@code me} is the character. */
final class Voice {
  private final Branches branches;
  private final Speech speech;
  private final Contests contests;
  private final Casting casting;
  private final Dice dice;
  private final Actions actions;
  private final Entity player;

  Voice(Layout layout, State state, Evaluator evaluator, Speech speech, Contests contests) {
    this.branches = layout.branches();
    this.speech = speech;
    this.contests = contests;
    this.casting = evaluator.casting();
    this.dice = state.dice();
    this.actions = new Actions(layout.names().events(), evaluator, state);
    this.player = state.cast().player();
  }

  boolean fits(int branch, Occasion occasion, long luck) {
    dice.returnTo(luck);
    contests.cast(occasion, occasion.actor());
    return contests.rank(branch) >= 0;
  }

  @Nullable Spoken preview(int branch, int position, Occasion occasion, long luck) {
    turnTo(position, occasion, luck);
    return speech.preview(branch, branches.firstLine(branch) + position, player);
  }

  /** Uses a fragment up, with its branch, and runs that branch's actions. */
  void take(int branch, int position, Occasion occasion, long luck) {
    turnTo(position, occasion, luck);
    speech.take(branch, branches.firstLine(branch) + position, player, occasion.signal());
    contests.use(branch, occasion.actor());
    if (branches.actions(branch) >= 0) {
      casting.answer(occasion, occasion.actor());
      actions.run(branches.actions(branch));
    }
  }

  private void turnTo(int position, Occasion occasion, long luck) {
    casting.answer(occasion, occasion.actor());
    dice.turnTo(luck, position);
  }
}
