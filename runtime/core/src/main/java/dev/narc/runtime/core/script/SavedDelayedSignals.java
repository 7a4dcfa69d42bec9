package dev.narc.runtime.core.script;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.state.Clock;
import dev.narc.runtime.core.state.DelayedSignal;
import dev.narc.runtime.core.state.DelayedSignals;
import dev.narc.runtime.core.state.SaveReader;
import dev.narc.runtime.core.state.SaveSection;
import dev.narc.runtime.core.state.SaveWriter;
import dev.narc.runtime.core.state.SavedCauses;
import java.util.List;
import java.util.Map;

/**
 * The section of a save that holds the delayed signals: those that are running, and those that wait
 * for a line.
 */
public record SavedDelayedSignals(Scheduler scheduler, SavedCauses causes) {
  public void write(SaveWriter save) {
    DelayedSignals delayedSignals = scheduler.state.delayedSignals();
    List<ScriptRun> holders =
        scheduler.runs.where(
            run ->
                run.pendingLine != null && DelayedSignal.anyStands(run.pendingLine.delayedSignals));
    if (delayedSignals.isEmpty() && holders.isEmpty()) {
      return;
    }
    Encoder out = save.open(SaveSection.DELAYED_SIGNALS);
    delayedSignals.write(delayedSignals.running(), save, causes);
    out.natural(holders.size());
    for (ScriptRun run : holders) {
      out.natural(run.serial);
      delayedSignals.write(run.pendingLine().delayedSignals, save, causes);
    }
  }

  public void read(SaveReader save) {
    DelayedSignals delayedSignals = scheduler.state.delayedSignals();
    Map<Long, ScriptRun> runs = scheduler.scriptControl().runs();
    Decoder in = save.open(SaveSection.DELAYED_SIGNALS);
    delayedSignals.read(save, scheduler.layout, causes);
    for (int left = in.count(); left > 0; left--) {
      ScriptRun run = runs.get(in.natural(Clock.END));
      List<DelayedSignal> waiting = delayedSignals.readList(save, scheduler.layout, causes);
      if (run != null && run.pendingLine != null) {
        run.pendingLine.delayedSignals = waiting;
      }
    }
  }
}
