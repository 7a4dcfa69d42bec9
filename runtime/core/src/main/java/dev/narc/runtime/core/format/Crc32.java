package dev.narc.runtime.core.format;

import java.util.zip.CRC32;

/** The runtime's only use of CRC-32, so that a platform can put its own in this one's place. */
public final class Crc32 {
  private Crc32() {}

  /** Returns the checksum of a range, which must lie within the array. */
  public static int of(byte[] bytes, int start, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, start, length);
    return (int) crc.getValue();
  }
}
