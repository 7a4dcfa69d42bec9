package dev.narc.runtime.social;

import dev.narc.runtime.core.choose.ScriptChooser;
import dev.narc.runtime.core.state.Entity;
import java.util.ArrayList;
import java.util.List;

/**
 * Rules out, many at a time, the volitions for an exchange that no opening branch fits. What it
 * lets through may still fail: by a term that reads the outcome, or by a line with no speaker or no
 * take.
 */
final class OpeningFilter {
  private final SocialTable.Exchange exchange;
  private final Batch batch;
  private final ScriptChooser scriptChooser;
  private final List<Integer> branches;
  private final List<BatchCondition> headers = new ArrayList<>();

  /** The headers of the branches that are not closed to {@code me}. */
  private final List<BatchCondition> open = new ArrayList<>();

  OpeningFilter(
      SocialTable.Exchange exchange,
      List<Integer> branches,
      BatchCompiler compiler,
      ScriptChooser scriptChooser) {
    this.exchange = exchange;
    this.batch = compiler.batch();
    this.scriptChooser = scriptChooser;
    this.branches = branches;
    for (int branch : branches) {
      headers.add(compiler.header(branch, exchange.about(), RolesRead.ARGUMENT));
    }
  }

  /** Finds the branches that are open to {@code me}, by the present roll of the dice. */
  void turnToMe() {
    Entity me = batch.actors[batch.me];
    // No option depends on who fills the other roles, so long as someone does.
    scriptChooser.tryOut(Volition.arguments(exchange.about() ? me : null, -1), me, me);
    open.clear();
    for (int i = 0; i < branches.size(); i++) {
      if (!scriptChooser.isClosed(branches.get(i)) && headers.get(i).admitsMe()) {
        open.add(headers.get(i));
      }
    }
    batch.work += branches.size();
  }

  /** Returns those of some lanes that an open branch may fit. */
  int admits(int along, int word, int lanes) {
    int refused = lanes;
    for (int i = 0; i < open.size() && refused != 0; i++) {
      refused &= ~open.get(i).admits(along, word, refused);
    }
    return lanes & ~refused;
  }
}
