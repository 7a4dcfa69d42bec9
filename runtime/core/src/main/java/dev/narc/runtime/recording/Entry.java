package dev.narc.runtime.recording;

import dev.narc.runtime.core.format.BadFile;
import java.util.List;

/**
 * One entry of a recording, as it is read. Asking for a part that it lacks throws {@link BadFile}.
 */
public record Entry(EntryKind kind, List<String> names, List<Double> numbers) {
  public String name(int position) {
    BadFile.require(position < names.size(), "entry");
    return names.get(position);
  }

  public double number(int position) {
    BadFile.require(position < numbers.size(), "entry");
    return numbers.get(position);
  }

  public boolean flag(int position) {
    return number(position) != 0;
  }

  /** Returns what {@link Recorder#whole} wrote, which takes this position and the next. */
  public long whole(int position) {
    return ((long) number(position + 1) << 32) + (long) number(position);
  }
}
