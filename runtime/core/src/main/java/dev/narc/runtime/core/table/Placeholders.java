package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;

/**
 * What a translation can refer to in each line: its values, its calls, and a set of alternatives of
 * each size. A language pack names them by position.
 */
public final class Placeholders {
  public static final int[] NO_NODES = {};
  static final Placeholders NONE = new Placeholders(new int[0], new int[0][]);

  private final int[] digests;
  private final int[][] nodes;

  /**
   * Makes the table, with an item for each line.
   *
   * @param digests of how the placeholders are spelt, by which a pack that was made for other ones
   *     is told
   */
  public Placeholders(int[] digests, int[][] nodes) {
    this.digests = digests;
    this.nodes = nodes;
  }

  public int[] nodes(int line) {
    return line < nodes.length ? nodes[line] : NO_NODES;
  }

  public int digest(int line) {
    return line < digests.length ? digests[line] : 0;
  }

  boolean isEmpty() {
    for (int[] each : nodes) {
      if (each.length > 0) {
        return false;
      }
    }
    return true;
  }

  void write(Encoder out) {
    for (int line = 0; line < nodes.length; line++) {
      out.words(nodes[line]).fixed(digests[line], nodes[line].length == 0 ? 0 : 4);
    }
  }

  static Placeholders read(Decoder in, Code code, int lines) {
    Placeholders table = new Placeholders(new int[lines], new int[lines][]);
    for (int line = 0; line < lines; line++) {
      int[] nodes = in.words();
      for (int node : nodes) {
        BadFile.require(node >= 0 && node < code.size(), "placeholder");
      }
      table.nodes[line] = nodes.length == 0 ? NO_NODES : nodes;
      table.digests[line] = (int) in.fixed(nodes.length == 0 ? 0 : 4);
    }
    return table;
  }
}
