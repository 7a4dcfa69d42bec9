package dev.narc.runtime.recording;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the entries of a {@link Stretch} in order. */
public final class EntryReader {
  private final EntryModel model = new EntryModel();
  private final List<Decoder> chunks;
  private int nextChunk;
  private @Nullable ChunkDecoder coder;
  private long leftInChunk;

  EntryReader(List<Decoder> chunks) {
    this.chunks = chunks;
  }

  /** Returns the next entry, or null after the last. It throws {@link BadFile} at nonsense. */
  public @Nullable Entry next() {
    while (coder == null || leftInChunk == 0) {
      if (nextChunk == chunks.size()) {
        return null;
      }
      Decoder chunk = chunks.get(nextChunk++).copy();
      leftInChunk = chunk.natural(Integer.MAX_VALUE);
      coder = new ChunkDecoder(chunk);
    }
    leftInChunk--;
    return model.read(coder);
  }
}
