package dev.narc.runtime.core.format;

import static dev.narc.runtime.core.format.BadFile.require;

import dev.narc.runtime.core.text.Utf8;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Reads the values of one section, and throws {@link BadFile} at anything out of bounds. */
public final class Decoder {
  private final byte[] bytes;
  private final int end;
  private int at;

  Decoder(byte[] bytes, int start, int end) {
    this.bytes = bytes;
    this.at = start;
    this.end = end;
  }

  /** Returns a second decoder at the same position, with which to look ahead. */
  public Decoder copy() {
    return new Decoder(bytes, at, end);
  }

  /** Reads a natural number that is at most {@code most}. */
  public long natural(long most) {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      require(at < end && shift < 63, "number");
      byte next = bytes[at++];
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        require(value <= most, "number");
        return value;
      }
    }
  }

  /** Reads a position in a list of that size. */
  public int index(int size) {
    return (int) natural(size - 1L);
  }

  /** Reads a position in a list of that size, or -1 for none. */
  public int optional(int size) {
    return (int) natural(size) - 1;
  }

  /** Reads how many items follow. Each takes a byte at least, which bounds what is allocated. */
  public int count() {
    return (int) natural(end - at);
  }

  public boolean flag() {
    return natural(1) == 1;
  }

  public <T> T choice(T[] values) {
    return values[index(values.length)];
  }

  public long fixed(int width) {
    long value = 0;
    for (int i = skip(width); i < at; i++) {
      value = (value << 8) | (bytes[i] & 0xFF);
    }
    return value;
  }

  public double number() {
    double value = Double.longBitsToDouble(fixed(8));
    require(!Double.isNaN(value), "number");
    return value;
  }

  public double finite() {
    double value = number();
    require(!Double.isInfinite(value), "number");
    return value;
  }

  public String string() {
    int length = count();
    return Utf8.decode(bytes, skip(length), length);
  }

  public int[] words() {
    int[] values = new int[count()];
    for (int i = 0; i < values.length; i++) {
      values[i] = (int) natural(0xFFFFFFFFL);
    }
    return values;
  }

  public <T> List<T> list(Function<Decoder, T> reader) {
    List<T> items = new ArrayList<>();
    for (int left = count(); left > 0; left--) {
      items.add(reader.apply(this));
    }
    return items;
  }

  /** Reads a list of positions in a list of that size. */
  public List<Integer> indices(int size) {
    return list(in -> in.index(size));
  }

  public byte[] raw(int length) {
    int start = skip(length);
    return Arrays.copyOfRange(bytes, start, at);
  }

  private int skip(int length) {
    require(length <= end - at, "length");
    at += length;
    return at - length;
  }
}
