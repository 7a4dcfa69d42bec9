package dev.narc.runtime.talks;

import dev.narc.runtime.core.choose.LineChooser;
import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.choose.SpokenLine;
import dev.narc.runtime.core.eval.Actions;
import dev.narc.runtime.core.eval.Evaluator;
import dev.narc.runtime.core.eval.RoleBindings;
import dev.narc.runtime.core.state.Dice;
import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.state.State;
import dev.narc.runtime.core.table.Branches;
import dev.narc.runtime.core.table.Layout;
import org.jspecify.annotations.Nullable;

/** Has the player say the fragments of picks, in which {@code me} is the character. */
final class FragmentSpeaker {
  private final Branches branches;
  private final LineChooser lineChooser;
  private final ScriptChooser scriptChooser;
  private final RoleBindings bindings;
  private final Dice dice;
  private final Actions actions;
  private final Entity player;

  FragmentSpeaker(
      Layout layout,
      State state,
      Evaluator evaluator,
      LineChooser lineChooser,
      ScriptChooser scriptChooser) {
    this.branches = layout.branches();
    this.lineChooser = lineChooser;
    this.scriptChooser = scriptChooser;
    this.bindings = evaluator.bindings();
    this.dice = state.dice();
    this.actions = new Actions(layout.names().events(), evaluator, state);
    this.player = state.cast().player();
  }

  boolean fits(int branch, RaisedSignal raised, long luck) {
    dice.returnTo(luck);
    scriptChooser.cast(raised, raised.actor());
    return scriptChooser.rank(branch) >= 0;
  }

  @Nullable SpokenLine preview(int branch, int position, RaisedSignal raised, long luck) {
    turnTo(position, raised, luck);
    return lineChooser.preview(branch, branches.firstLine(branch) + position, player);
  }

  /** Uses a fragment up, with its branch, and runs that branch's actions. */
  void take(int branch, int position, RaisedSignal raised, long luck) {
    turnTo(position, raised, luck);
    lineChooser.take(branch, branches.firstLine(branch) + position, player, raised.signal());
    scriptChooser.use(branch, raised.actor());
    scriptChooser.finish(branch, raised.actor(), player);
    if (branches.actions(branch) >= 0) {
      bindings.answer(raised, raised.actor());
      actions.run(branches.actions(branch));
    }
  }

  private void turnTo(int position, RaisedSignal raised, long luck) {
    bindings.answer(raised, raised.actor());
    dice.turnTo(luck, position);
  }
}
