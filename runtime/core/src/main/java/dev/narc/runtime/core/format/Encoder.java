package dev.narc.runtime.core.format;

import dev.narc.runtime.core.text.Utf8;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/** Writes the values of one section. {@link Decoder} reads them back. */
public final class Encoder {
  private byte[] bytes;
  private int size;

  public Encoder() {
    this(256);
  }

  Encoder(int capacity) {
    bytes = new byte[capacity];
  }

  /** Writes a number that is not negative, seven bits to a byte, lowest first. */
  public Encoder natural(long value) {
    reserve(10);
    byte[] to = bytes;
    int at = size;
    for (; (value & ~0x7FL) != 0; value >>>= 7) {
      to[at++] = (byte) (value | 0x80);
    }
    to[at] = (byte) value;
    size = at + 1;
    return this;
  }

  /** Writes the same as for a long, with which JavaScript is slow to compute. */
  public Encoder natural(int value) {
    return value >>> 7 == 0 ? raw((byte) value) : natural((long) value);
  }

  /** Writes a position in some list, or -1 for none. */
  public Encoder optional(int index) {
    return natural(index + 1);
  }

  public Encoder flag(boolean value) {
    return natural(value ? 1 : 0);
  }

  public Encoder choice(Enum<?> value) {
    return natural(code(value));
  }

  /** Returns the number that stands for a constant in files. Such enums only grow at the end. */
  @SuppressWarnings("EnumOrdinal")
  public static int code(Enum<?> value) {
    return value.ordinal();
  }

  /** Writes the lowest {@code width} bytes of a value that would not be shorter as a natural. */
  public Encoder fixed(long value, int width) {
    reserve(width);
    for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) {
      bytes[size++] = (byte) (value >>> shift);
    }
    return this;
  }

  /** Writes four bytes, as {@code fixed(value, 4)} does, without computing with a long. */
  public Encoder int32(int value) {
    reserve(4);
    byte[] to = bytes;
    int at = size;
    to[at] = (byte) (value >>> 24);
    to[at + 1] = (byte) (value >>> 16);
    to[at + 2] = (byte) (value >>> 8);
    to[at + 3] = (byte) value;
    size = at + 4;
    return this;
  }

  public Encoder number(double value) {
    return fixed(Double.doubleToLongBits(value), 8);
  }

  public Encoder string(String value) {
    if (value.isEmpty()) {
      return natural(0);
    }
    byte[] encoded = Utf8.encode(value);
    return natural(encoded.length).raw(encoded, encoded.length);
  }

  public Encoder words(int[] values) {
    natural(values.length);
    for (int value : values) {
      natural(value & 0xFFFFFFFFL);
    }
    return this;
  }

  public <T> Encoder list(List<T> items, BiConsumer<T, Encoder> writer) {
    natural(items.size());
    for (T item : items) {
      writer.accept(item, this);
    }
    return this;
  }

  public Encoder naturals(List<Integer> values) {
    return list(values, (value, out) -> out.natural(value));
  }

  public Encoder raw(byte value) {
    reserve(1);
    bytes[size++] = value;
    return this;
  }

  public Encoder raw(byte[] source, int start, int length) {
    reserve(length);
    System.arraycopy(source, start, bytes, size, length);
    size += length;
    return this;
  }

  public Encoder raw(byte[] source, int length) {
    return raw(source, 0, length);
  }

  /** Writes all that another has written. */
  public Encoder raw(Encoder source) {
    return raw(source.bytes, source.size);
  }

  /** Forgets what has been written, and keeps the room that it took. */
  public Encoder clear() {
    size = 0;
    return this;
  }

  /** Returns the CRC-32 of what has been written. */
  public int checksum() {
    return Crc32.of(bytes, 0, size);
  }

  public int size() {
    return size;
  }

  /** Returns the array itself, which is longer than what has been written unless it is full. */
  byte[] array() {
    return bytes;
  }

  /** Makes room for so many more bytes. */
  public void reserve(int more) {
    if (size + more > bytes.length) {
      grow(more);
    }
  }

  private void grow(int more) {
    bytes = Arrays.copyOf(bytes, Math.max(size + more, 2 * bytes.length));
  }

  /** Returns a copy of what has been written. */
  public byte[] toBytes() {
    return Arrays.copyOf(bytes, size);
  }
}
