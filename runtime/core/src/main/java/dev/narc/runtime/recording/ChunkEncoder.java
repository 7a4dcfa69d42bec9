package dev.narc.runtime.recording;

import dev.narc.runtime.core.format.Encoder;
import java.util.List;

/** Writes the contents of one chunk. */
final class ChunkEncoder extends ChunkCoder {
  private final Encoder decisions = new Encoder();
  private final Encoder plain = new Encoder();

  @Override
  boolean decide(int middle, boolean value) {
    return value;
  }

  @Override
  void shift() {
    decisions.raw((byte) (low >>> 24));
  }

  @Override
  long natural(long value) {
    plain.natural(value);
    return value;
  }

  @Override
  List<String> texts(List<String> value) {
    plain.list(value, (text, out) -> out.string(text));
    return value;
  }

  int size() {
    return decisions.size() + plain.size();
  }

  /** Writes out all that has been coded, after which nothing more may be. */
  void finish(Encoder out) {
    decisions.int32(low);
    out.natural(decisions.size()).raw(decisions).raw(plain);
  }
}
