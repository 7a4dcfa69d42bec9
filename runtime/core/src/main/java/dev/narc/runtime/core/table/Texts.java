package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Crc32;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import dev.narc.runtime.core.text.Utf8;
import java.util.Arrays;
import java.util.List;

/** A list of strings, kept as one run of UTF-8 and decoded when asked for. */
public final class Texts {
  private final byte[] bytes;
  private final int[] starts;

  private Texts(byte[] bytes, int[] starts) {
    this.bytes = bytes;
    this.starts = starts;
  }

  public static Texts of(List<String> strings) {
    byte[] bytes = new byte[16];
    int[] starts = new int[strings.size() + 1];
    for (int i = 0; i < strings.size(); i++) {
      byte[] encoded = Utf8.encode(strings.get(i));
      starts[i + 1] = starts[i] + encoded.length;
      if (starts[i + 1] > bytes.length) {
        bytes = Arrays.copyOf(bytes, starts[i + 1] + bytes.length / 2);
      }
      System.arraycopy(encoded, 0, bytes, starts[i], encoded.length);
    }
    return new Texts(bytes, starts);
  }

  public int size() {
    return starts.length - 1;
  }

  public String get(int index) {
    return Utf8.decode(bytes, starts[index], starts[index + 1] - starts[index]);
  }

  /** Returns the {@link BranchIdentities#digest} of a text, without decoding it. */
  int digest(int index) {
    return Crc32.of(bytes, starts[index], starts[index + 1] - starts[index]);
  }

  /** Writes the bytes of a text, without its length. */
  void spell(int index, Encoder out) {
    out.raw(bytes, starts[index], starts[index + 1] - starts[index]);
  }

  public void write(Encoder out) {
    out.natural(size());
    for (int i = 0; i < size(); i++) {
      out.natural(starts[i + 1] - starts[i]);
    }
    out.raw(bytes, starts[size()]);
  }

  public static Texts read(Decoder in) {
    int[] starts = new int[in.count() + 1];
    for (int i = 1; i < starts.length; i++) {
      starts[i] = starts[i - 1] + in.count();
      BadFile.require(starts[i] >= 0, "text length");
    }
    return new Texts(in.raw(starts[starts.length - 1]), starts);
  }
}
