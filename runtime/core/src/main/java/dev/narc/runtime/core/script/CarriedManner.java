package dev.narc.runtime.core.script;

import dev.narc.runtime.core.state.Entity;
import dev.narc.runtime.core.state.RaisedSignal;
import dev.narc.runtime.core.table.Script;
import java.util.List;

/**
 * What a script keeps when it has gone on to another signal with {@code go}.
 *
 * @param guards the headers marked {@code while} that it has left behind
 * @param signals those that it has answered before, by any of which it can be cancelled
 */
record CarriedManner(
    int priority, Script.Manner manner, List<Guard> guards, List<Integer> signals) {
  /**
   * A header that is still checked.
   *
   * @param waived as bits, the terms that only the script's own doing has made false
   */
  record Guard(int branch, RaisedSignal raised, Entity me, long waived) {
    Guard waiving(long terms) {
      return new Guard(branch, raised, me, terms);
    }

    boolean stands() {
      return !me.isRemoved() && !raised.actor().isRemoved();
    }
  }
}
