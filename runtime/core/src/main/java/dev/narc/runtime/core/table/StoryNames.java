package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The clocks and the kinds that a project declares.
 *
 * @param kinded for each variable, parameter or answer that is of a kind, that kind's position. The
 *     static methods spell its keys.
 */
public record StoryNames(List<Clock> clocks, List<TextKind> kinds, Map<String, Integer> kinded) {
  public static final StoryNames NONE = new StoryNames(List.of(), List.of(), Map.of());

  /**
   * What the name of the event that counts a branch starts with, before the branch's id. No source
   * can spell it.
   */
  public static final String ID_EVENT = ".id.";

  /** A unit of story time, and the name of the signal that advances it. */
  public record Clock(String name, String signal) {}

  public static String signalParameter(String signal, String parameter) {
    return "signal " + signal + " " + parameter;
  }

  public static String queryParameter(String query, String parameter) {
    return "query " + query + " " + parameter;
  }

  public static String actionParameter(String action, String parameter) {
    return "action " + action + " " + parameter;
  }

  public static String answer(String query) {
    return "query " + query;
  }

  /** Returns the kind of a variable, by its full name, or of what another key stands for. */
  public @Nullable TextKind kindOf(String key) {
    Integer kind = kinded.get(key);
    return kind == null ? null : kinds.get(kind);
  }

  void write(Encoder out) {
    out.list(clocks, (clock, o) -> o.string(clock.name).string(clock.signal));
    out.list(kinds, TextKind::write).natural(kinded.size());
    new TreeMap<>(kinded).forEach((key, kind) -> out.string(key).natural(kind));
  }

  static StoryNames read(Decoder in) {
    StoryNames names =
        new StoryNames(
            in.list(i -> new Clock(i.string(), i.string())),
            in.list(TextKind::read),
            new HashMap<>());
    BadFile.require(names.clocks.size() <= Limits.CLOCKS, "clock count");
    for (int left = in.count(); left > 0; left--) {
      names.kinded.put(in.string(), in.index(names.kinds.size()));
    }
    return names;
  }
}
