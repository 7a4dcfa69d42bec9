package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;

/** Where each branch was written, and its header as typed. Only tools read it. */
public final class SourceLocations {
  private final Texts files;
  private final Texts headers;

  /** Two ints for each branch: a position in {@link #files}, and a line number. */
  private final int[] positions;

  public SourceLocations(Texts files, Texts headers, int[] positions) {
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
    return files.get(positions[2 * branch]) + ":" + positions[2 * branch + 1];
  }

  void write(Encoder out) {
    files.write(out);
    headers.write(out);
    for (int value : positions) {
      out.natural(value);
    }
  }

  static SourceLocations read(Decoder in, int branches) {
    Texts files = Texts.read(in);
    Texts headers = Texts.read(in);
    BadFile.require(headers.size() == branches, "header count");
    int[] positions = new int[2 * branches];
    for (int i = 0; i < positions.length; i += 2) {
      positions[i] = in.index(files.size());
      positions[i + 1] = in.index(Integer.MAX_VALUE);
    }
    return new SourceLocations(files, headers, positions);
  }
}
