package dev.narc.formats.voice;

import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.TextPiece;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One way through a line's alternatives and selections.
 *
 * @param arms what follows the id in its file's name: {@code ~} and the arm, for each set of
 *     alternatives that it reaches, in the order in which the runtime reports them
 * @param words the line's own words, without values and called lines
 * @param resumes whether the line goes on speaking after a call
 */
record LineVariant(String arms, String words, Shown shown, boolean calls, boolean resumes) {
  private static final Pattern SPEECH = Pattern.compile("[\\p{L}\\p{N}]");
  private static final LineVariant EMPTY = new LineVariant("", "", Shown.NOTHING, false, false);

  /** What values a variant puts into words. Each is harder to record than the one before. */
  enum Shown {
    NOTHING,
    /** Only display names of a kind, which are known in advance. */
    KIND,
    ANY_VALUE;

    Shown and(Shown other) {
      return compareTo(other) < 0 ? other : this;
    }
  }

  /** Returns how many variants there are, or some number past the limit, without making them. */
  static int count(TextPiece piece, int limit) {
    if (piece instanceof TextPiece.Sequence sequence) {
      return sequence.pieces().stream()
          .mapToInt(each -> count(each, limit))
          .reduce(1, (a, b) -> Math.min(a * b, limit + 1));
    }
    int ways = armsOf(piece).stream().mapToInt(arm -> count(arm, limit)).sum();
    return Math.max(1, Math.min(ways, limit + 1));
  }

  static List<LineVariant> allOf(TextPiece piece) {
    if (piece instanceof TextPiece.Words words) {
      return List.of(new LineVariant("", words.text(), Shown.NOTHING, false, false));
    } else if (piece instanceof TextPiece.Call) {
      return List.of(new LineVariant("", "", Shown.NOTHING, true, false));
    } else if (piece instanceof TextPiece.Show || piece instanceof TextPiece.Count) {
      boolean ofKind = piece.evaluated().orElse(null) instanceof Expr.DisplayName;
      return List.of(new LineVariant("", "", ofKind ? Shown.KIND : Shown.ANY_VALUE, false, false));
    } else if (piece instanceof TextPiece.Sequence sequence) {
      List<LineVariant> heads = List.of(EMPTY);
      for (TextPiece next : sequence.pieces()) {
        List<LineVariant> tails = allOf(next);
        heads = heads.stream().flatMap(head -> tails.stream().map(head::then)).toList();
      }
      return heads;
    }
    List<LineVariant> all = new ArrayList<>();
    List<TextPiece> arms = armsOf(piece);
    for (int arm = 0; arm < arms.size(); arm++) {
      // The game is not told which arm a selection took, so that cannot be part of a name.
      String taken = piece instanceof TextPiece.Alternatives ? "~" + arm : "";
      LineVariant head = new LineVariant(taken, "", Shown.NOTHING, false, false);
      allOf(arms.get(arm)).forEach(tail -> all.add(head.then(tail)));
    }
    return all;
  }

  private static List<TextPiece> armsOf(TextPiece piece) {
    if (piece instanceof TextPiece.Selection selection) {
      return Stream.concat(
              selection.arms().stream().map(TextPiece.Arm::piece), Stream.of(selection.other()))
          .toList();
    }
    return piece instanceof TextPiece.Alternatives alternatives ? alternatives.arms() : List.of();
  }

  /**
   * Whether there is nothing to record. A comma between two calls is nothing, though a line of dots
   * may be a sigh.
   */
  boolean isSilent() {
    return calls ? !speaks() : words.isBlank();
  }

  private boolean speaks() {
    return SPEECH.matcher(words).find();
  }

  private LineVariant then(LineVariant next) {
    return new LineVariant(
        arms + next.arms,
        words + next.words,
        shown.and(next.shown),
        calls || next.calls,
        resumes || next.resumes || (calls && next.speaks()));
  }
}
