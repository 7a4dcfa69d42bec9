package dev.narc.runtime.script;

import dev.narc.runtime.format.Decoder;
import dev.narc.runtime.format.Encoder;
import dev.narc.runtime.state.Clock;
import dev.narc.runtime.state.SaveReader;
import dev.narc.runtime.state.SaveSection;
import dev.narc.runtime.state.SaveWriter;
import dev.narc.runtime.state.Sequel;
import dev.narc.runtime.state.Sequels;
import java.util.List;
import java.util.Map;

/**
 * The section of a save that holds the sequels: those that are running, and those that wait for a
 * line.
 */
public record SavedSequels(Director director) {
  public void write(SaveWriter save) {
    Sequels sequels = director.state.sequels();
    List<Run> holders =
        director.runs.where(run -> run.cue != null && Sequel.anyStands(run.cue.sequels));
    if (!Sequel.anyStands(sequels.running()) && holders.isEmpty()) {
      return;
    }
    Encoder out = save.open(SaveSection.DELAYED_SIGNALS);
    sequels.write(sequels.running(), save);
    out.natural(holders.size());
    for (Run run : holders) {
      out.natural(run.serial);
      sequels.write(run.cue().sequels, save);
    }
  }

  public void read(SaveReader save) {
    Sequels sequels = director.state.sequels();
    Map<Long, Run> runs = director.booking().runs();
    Decoder in = save.open(SaveSection.DELAYED_SIGNALS);
    sequels.read(save, director.layout);
    for (int left = in.count(); left > 0; left--) {
      Run run = runs.get(in.natural(Clock.END));
      List<Sequel> waiting = sequels.readList(save, director.layout);
      if (run != null && run.cue != null) {
        run.cue.sequels = waiting;
      }
    }
  }
}
