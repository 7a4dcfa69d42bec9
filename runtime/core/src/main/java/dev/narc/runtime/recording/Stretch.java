package dev.narc.runtime.recording;

import dev.narc.runtime.core.format.Decoder;
import java.util.ArrayList;
import java.util.List;

/** All that one world recorded, from one save on. */
public final class Stretch {
  private final byte[] save;
  private final List<Decoder> chunks = new ArrayList<>();

  Stretch(byte[] save) {
    this.save = save;
  }

  void add(Decoder chunk) {
    chunks.add(chunk);
  }

  /** Returns the save that it starts from, which must not be changed. */
  public byte[] save() {
    return save;
  }

  /** Begins to read its entries. */
  public EntryReader entries() {
    return new EntryReader(chunks);
  }
}
