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

  public Decoder(byte[] bytes, int start, int end) {
    this.bytes = bytes;
    this.at = start;
    this.end = end;
  }

  /** Returns a second decoder at the same position, with which to look ahead. */
  public Decoder copy() {
    return new Decoder(bytes, at, end);
  }

  /** Reads text whose bytes {@link #skip} has passed over. */
  public String stringAt(int start, int length) {
    return length == 0 ? "" : Utf8.decode(bytes, start, length);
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

  /**
   * Most numbers take one byte, and then need no long, with which JavaScript is slow to compute.
   */
  private int upTo(int most) {
    return at < end && bytes[at] >= 0 && bytes[at] <= most ? bytes[at++] : (int) natural(most);
  }

  /** Reads a position in a list of that size. */
  public int index(int size) {
    return upTo(size - 1);
  }

  /** Reads a position in a list of that size, or -1 for none. */
  public int optional(int size) {
    return upTo(size) - 1;
  }

  /** Reads how many items follow. Each takes a byte at least, which bounds what is allocated. */
  public int count() {
    return upTo(end - at);
  }

  public boolean flag() {
    return upTo(1) == 1;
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

  /** Reads what {@link Encoder#int32} wrote. */
  public int int32() {
    int value = 0;
    for (int i = skip(4); i < at; i++) {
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
    return stringAt(skip(length), length);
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

  public byte[] rest() {
    return raw(end - at);
  }

  /** Passes over so many bytes, and returns the position of the first in the file. */
  public int skip(int length) {
    require(length <= end - at, "length");
    at += length;
    return at - length;
  }
}
