package dev.narc.formats.voice;

import dev.narc.compiler.ir.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One way through a line's alternatives and selections.
 *
 * @param arms what follows the id in its file's name: {@code ~} and the arm, for each set of
 *     alternatives that it reaches, in the order in which the runtime reports them
 * @param words its own, without values and called lines
 * @param resumes whether it goes on speaking after a call
 */
record Variant(String arms, String words, boolean shows, boolean calls, boolean resumes) {
  private static final Pattern SPEECH = Pattern.compile("[\\p{L}\\p{N}]");
  private static final Variant EMPTY = new Variant("", "", false, false, false);

  /** Returns how many variants there are, or some number past the limit, without making them. */
  static int count(Piece piece, int limit) {
    if (piece instanceof Piece.Sequence sequence) {
      return sequence.pieces().stream()
          .mapToInt(each -> count(each, limit))
          .reduce(1, (a, b) -> Math.min(a * b, limit + 1));
    }
    int ways = armsOf(piece).stream().mapToInt(arm -> count(arm, limit)).sum();
    return Math.max(1, Math.min(ways, limit + 1));
  }

  static List<Variant> allOf(Piece piece) {
    if (piece instanceof Piece.Words words) {
      return List.of(new Variant("", words.text(), false, false, false));
    } else if (piece instanceof Piece.Call) {
      return List.of(new Variant("", "", false, true, false));
    } else if (piece instanceof Piece.Show || piece instanceof Piece.Count) {
      return List.of(new Variant("", "", true, false, false));
    } else if (piece instanceof Piece.Sequence sequence) {
      List<Variant> heads = List.of(EMPTY);
      for (Piece next : sequence.pieces()) {
        List<Variant> tails = allOf(next);
        heads = heads.stream().flatMap(head -> tails.stream().map(head::then)).toList();
      }
      return heads;
    }
    List<Variant> all = new ArrayList<>();
    List<Piece> arms = armsOf(piece);
    for (int arm = 0; arm < arms.size(); arm++) {
      // The game is not told which arm a selection took, so that cannot be part of a name.
      String taken = piece instanceof Piece.Alternatives ? "~" + arm : "";
      Variant head = new Variant(taken, "", false, false, false);
      allOf(arms.get(arm)).forEach(tail -> all.add(head.then(tail)));
    }
    return all;
  }

  private static List<Piece> armsOf(Piece piece) {
    if (piece instanceof Piece.Selection selection) {
      return Stream.concat(
              selection.arms().stream().map(Piece.Arm::piece), Stream.of(selection.other()))
          .toList();
    }
    return piece instanceof Piece.Alternatives alternatives ? alternatives.arms() : List.of();
  }

  /** A comma between two calls is nothing to record, though a line of dots may be a sigh. */
  boolean isSilent() {
    return calls ? !speaks() : words.isBlank();
  }

  private boolean speaks() {
    return SPEECH.matcher(words).find();
  }

  private Variant then(Variant next) {
    return new Variant(
        arms + next.arms,
        words + next.words,
        shows || next.shows,
        calls || next.calls,
        resumes || next.resumes || (calls && next.speaks()));
  }
}
