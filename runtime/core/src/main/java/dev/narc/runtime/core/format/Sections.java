package dev.narc.runtime.core.format;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The known sections of a file whose envelope is sound. */
public record Sections(Map<Integer, Decoder> byNumber, int checksum) {
  public boolean has(int number) {
    return byNumber.containsKey(number);
  }

  /** Returns a section, or refuses the file if it lacks it. */
  public Decoder get(int number) {
    BadFile.require(has(number), "list of sections");
    return Objects.requireNonNull(byNumber.get(number));
  }

  /** Returns a section, or null if the file lacks it. */
  public @Nullable Decoder find(int number) {
    return byNumber.get(number);
  }
}
