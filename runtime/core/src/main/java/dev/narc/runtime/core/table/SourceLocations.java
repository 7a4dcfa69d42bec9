package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import org.jspecify.annotations.Nullable;

/**
 * Where each branch was written, and its header as typed. Only tools and debug overlays read it.
 */
public final class SourceLocations {
  private final Texts files;
  private final Texts headers;

  /** Two ints for each branch: a position in {@link #files}, and a line number. */
  private final int[] positions;

  /** The section with a line number for each line. Few games ask, so it is kept as bytes. */
  private final byte[] lineNumbers;

  public SourceLocations(Texts files, Texts headers, int[] positions, byte[] lineNumbers) {
    this.lineNumbers = lineNumbers;
    this.files = files;
    this.headers = headers;
    this.positions = positions;
  }

  /** Returns the header without its options, such as {@code #sailor_gloomy}. */
  public String header(int branch) {
    return headers.get(branch);
  }

  /** Writes the bytes of a {@link #header}, without making a string of them. */
  public void spellHeader(int branch, Encoder out) {
    headers.spell(branch, out);
  }

  /** Returns the file and line, such as {@code bye.txt:7}. */
  public String position(int branch) {
    return file(branch) + ":" + positions[2 * branch + 1];
  }

  public String file(int branch) {
    return files.get(positions[2 * branch]);
  }

  /** Returns where a line is in its branch's file, or 0 in tables of the first release. */
  public int lineNumber(int line) {
    int end = Integer.BYTES * (line + 1);
    return end > lineNumbers.length
        ? 0
        : new Decoder(lineNumbers, end - Integer.BYTES, end).int32();
  }

  void writeLineNumbers(Encoder out) {
    out.raw(lineNumbers, lineNumbers.length);
  }

  void write(Encoder out) {
    files.write(out);
    headers.write(out);
    for (int value : positions) {
      out.natural(value);
    }
  }

  static SourceLocations read(Decoder in, @Nullable Decoder lineNumbers, int branches) {
    Texts files = Texts.read(in);
    Texts headers = Texts.read(in);
    BadFile.require(headers.size() == branches, "header count");
    int[] positions = new int[2 * branches];
    for (int i = 0; i < positions.length; i += 2) {
      positions[i] = in.index(files.size());
      positions[i + 1] = in.index(Integer.MAX_VALUE);
    }
    return new SourceLocations(
        files, headers, positions, lineNumbers == null ? new byte[0] : lineNumbers.rest());
  }
}
