package dev.narc.runtime.recording;

import dev.narc.runtime.core.format.Encoder;
import org.jspecify.annotations.Nullable;

/** Packs entries into chunks, and keeps those until the game takes them. */
final class ChunkWriter {
  // A file that is cut loses the chunk in which the cut falls, so chunks are kept short.
  private static final int FULL_BYTES = 2048;
  private static final int FULL_ENTRIES = 1 << 14;

  private Encoder untaken = new Encoder();
  private EntryModel model = new EntryModel();
  private ChunkEncoder coder = new ChunkEncoder();
  private int entries;

  /** The save of a stretch whose first chunk is still open. */
  private byte @Nullable [] save;

  private int lastChecksum;

  /** Ends any stretch, and begins one that starts from a save. */
  void beginStretch(byte[] start) {
    closeChunk();
    model = new EntryModel();
    save = start;
  }

  void write(EntryDraft entry) {
    // A call stays in one chunk with the answers that it was given.
    if ((entries >= FULL_ENTRIES || coder.size() >= FULL_BYTES) && entry.kind.isCall()) {
      closeChunk();
    }
    model.write(coder, entry);
    entries++;
  }

  byte[] take() {
    closeChunk();
    byte[] taken = untaken.toBytes();
    untaken = new Encoder();
    return taken;
  }

  private void closeChunk() {
    if (entries == 0) {
      return;
    }
    Encoder contents = new Encoder().flag(save != null);
    if (save != null) {
      contents.natural(save.length).raw(save, save.length);
    } else {
      contents.int32(lastChecksum);
    }
    coder.finish(contents.natural(entries));
    byte[] chunk = RecordingFile.chunkOf(contents);
    untaken.raw(chunk, chunk.length);
    lastChecksum = RecordingFile.checksumOf(chunk);
    coder = new ChunkEncoder();
    entries = 0;
    save = null;
  }
}
