package dev.narc.runtime.recording;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import java.util.List;

/** Reads what a {@link ChunkEncoder} wrote, and throws {@link BadFile} if that runs out. */
final class ChunkDecoder extends ChunkCoder {
  private final Decoder decisions;
  private final Decoder plain;

  /** The next four bytes of the decisions, which lie within the interval. */
  private int window;

  ChunkDecoder(Decoder in) {
    int size = in.count();
    this.decisions = in.copy();
    this.plain = in;
    this.window = decisions.int32();
    plain.skip(size);
  }

  @Override
  boolean decide(int middle, boolean ignored) {
    return window + Integer.MIN_VALUE <= middle + Integer.MIN_VALUE;
  }

  @Override
  void shift() {
    window = window << 8 | (int) decisions.fixed(1);
  }

  @Override
  long natural(long ignored) {
    return plain.natural(Long.MAX_VALUE);
  }

  @Override
  List<String> texts(List<String> ignored) {
    return List.copyOf(plain.list(Decoder::string));
  }
}
