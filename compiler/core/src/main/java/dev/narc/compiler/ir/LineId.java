package dev.narc.compiler.ir;

import dev.narc.runtime.table.Lines;
import org.jspecify.annotations.Nullable;

/**
 * A line's id.
 *
 * @param prefix what a derived id starts with
 * @param hash the 60 bits that it goes on with
 * @param pinned the id written in the source, which is used instead
 */
public record LineId(String prefix, long hash, @Nullable String pinned) {
  public String text() {
    return pinned != null ? pinned : Lines.id(prefix, hash);
  }
}
