package dev.narc.bridge;

import dev.narc.runtime.core.text.Utf8;
import java.util.Arrays;
import org.teavm.interop.Address;
import org.teavm.interop.Export;
import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;

/** Copies the game's text and arrays into the heap. */
final class Inputs {
  private Inputs() {}

  static String text(Address address) {
    byte[] bytes = bytes(present(address), length(address));
    String text = Utf8.decode(bytes, 0, bytes.length);
    if (!Arrays.equals(Utf8.encode(text), bytes)) {
      throw new IllegalArgumentException("text must be UTF-8");
    }
    return text;
  }

  static byte[] bytes(Address address, long size) {
    byte[] bytes = new byte[count(address, size)];
    copy(Address.ofData(bytes), address, size);
    return bytes;
  }

  static int[] ints(Address address, long count) {
    int[] ints = new int[count(address, count)];
    copy(Address.ofData(ints), address, count * Integer.BYTES);
    return ints;
  }

  static double[] doubles(Address address, long count) {
    double[] doubles = new double[count(address, count)];
    copy(Address.ofData(doubles), address, count * Double.BYTES);
    return doubles;
  }

  /** Checks the length of an array, which may be null if it is empty. */
  static int count(Address address, long count) {
    if (count < 0 || count > Integer.MAX_VALUE) {
      throw new IllegalArgumentException("an array is too long");
    }
    if (count > 0) {
      present(address);
    }
    return (int) count;
  }

  @Export(name = "java_present")
  static Address present(Address address) {
    if (address.toLong() == 0) {
      throw new IllegalArgumentException("a pointer must not be null");
    }
    return address;
  }

  @Unmanaged
  @Import(name = "copy_bytes")
  static native void copy(Address to, Address from, long size);

  @Unmanaged
  @Import(name = "text_length")
  private static native long length(Address text);
}
