package dev.narc.compiler.ir;

import dev.narc.runtime.core.table.Lines;
import org.jspecify.annotations.Nullable;

/**
 * A line's id.
 *
 * @param prefix what a derived id starts with
 * @param hash the 60 bits that it goes on with
 * @param firstHash that of the first line with the same block, header, speaker and text
 * @param pinned the id written in the source, which is used instead
 */
public record LineId(String prefix, long hash, long firstHash, @Nullable String pinned) {
  /** Whether an earlier line has the same block, header, speaker and text. */
  public boolean isRepeat() {
    return hash != firstHash;
  }

  public LineId pinnedAs(@Nullable String id) {
    return new LineId(prefix, hash, firstHash, id);
  }

  public String text() {
    return pinned != null ? pinned : Lines.id(prefix, hash);
  }
}
