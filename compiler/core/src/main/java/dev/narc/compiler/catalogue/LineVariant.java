package dev.narc.compiler.catalogue;

import dev.narc.compiler.ir.Expr;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.runtime.core.text.Caseless;
import dev.narc.runtime.core.text.Markers;
import dev.narc.runtime.voices.VoiceTable;
import dev.narc.runtime.words.Directive;
import dev.narc.runtime.words.StyledText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One way through a line's alternatives and selections.
 *
 * @param arms what it takes of each set of alternatives that it reaches, in the order in which the
 *     runtime reports them
 * @param marked the line's own words with the markers of its directives, and a stand-in for each
 *     call
 */
public record LineVariant(List<TakenArm> arms, String marked, Shown shown) {
  /** Stands for a called line. It is Unicode's character for an object in a text. */
  private static final String CALL = "\uFFFC";

  private static final LineVariant EMPTY = saying("");

  /** An arm, counted from 0, of a set of so many alternatives. */
  public record TakenArm(int arm, int of) {}

  /** What values a variant puts into words. Each is harder to record than the one before. */
  public enum Shown {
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
    int count = piece.isChoice() ? 0 : 1;
    for (TextPiece part : piece.parts()) {
      count =
          Math.min(
              piece.isChoice() ? count + count(part, limit) : count * count(part, limit),
              limit + 1);
    }
    return count;
  }

  static List<LineVariant> allOf(TextPiece piece) {
    return switch (piece.kind()) {
      case WORDS -> List.of(saying(((TextPiece.Words) piece).text()));
      case CALL -> List.of(saying(CALL));
      case SHOW, COUNT -> {
        boolean ofKind = piece.evaluated().orElse(null) instanceof Expr.DisplayName;
        yield List.of(new LineVariant(List.of(), "", ofKind ? Shown.KIND : Shown.ANY_VALUE));
      }
      case SEQUENCE -> inTurn(piece.parts());
      case DIRECTED -> {
        LineVariant opening = saying(((TextPiece.Directed) piece).opening());
        yield inTurn(piece.parts()).stream()
            .map(inside -> opening.then(inside).then(saying(Directive.CLOSING)))
            .toList();
      }
      case ALTERNATIVES -> oneOf(piece.parts());
      // The game is not told which arm a selection took, so that cannot be part of a name.
      case SELECTION -> piece.parts().stream().flatMap(arm -> allOf(arm).stream()).toList();
    };
  }

  private static LineVariant saying(String text) {
    return new LineVariant(List.of(), text, Shown.NOTHING);
  }

  private static List<LineVariant> inTurn(List<TextPiece> pieces) {
    List<LineVariant> heads = List.of(EMPTY);
    for (TextPiece next : pieces) {
      List<LineVariant> tails = allOf(next);
      List<LineVariant> longer = new ArrayList<>();
      heads.forEach(head -> tails.forEach(tail -> longer.add(head.then(tail))));
      heads = longer;
    }
    return heads;
  }

  private static List<LineVariant> oneOf(List<TextPiece> arms) {
    List<LineVariant> all = new ArrayList<>();
    for (int arm = 0; arm < arms.size(); arm++) {
      LineVariant head =
          new LineVariant(List.of(new TakenArm(arm, arms.size())), "", Shown.NOTHING);
      allOf(arms.get(arm)).forEach(tail -> all.add(head.then(tail)));
    }
    return all;
  }

  /** Returns what follows the line's id in the name of its file. */
  String suffix() {
    return VoiceTable.suffix(arms.stream().map(TakenArm::arm).toList());
  }

  /** Returns the words that are said, with their styles. */
  public StyledText styled() {
    return StyledText.of(marked.replace(CALL, ""));
  }

  public String words() {
    return styled().text();
  }

  public boolean calls() {
    return marked.contains(CALL);
  }

  /**
   * Whether there is nothing to record. A comma between two calls is nothing, though a line of dots
   * may be a sigh.
   */
  boolean isSilent() {
    return calls() ? !speaks(words()) : words().isBlank();
  }

  /** Whether the line goes on speaking after a call. */
  boolean resumes() {
    String text = calls() ? StyledText.of(marked).text() : "";
    return speaks(text.substring(text.indexOf(CALL) + 1));
  }

  /**
   * Whether its own words depend on a called line's, as an article or a particle does. That shows
   * with two that differ in their first and last sounds.
   */
  boolean dependsOnCall() {
    return calls()
        && marked.indexOf(Markers.CHANGE) >= 0
        && !around("a\uAC00").equals(around("t\uAC01"));
  }

  private String around(String called) {
    return Caseless.fold(StyledText.of(marked.replace(CALL, called)).text()).replace(called, "");
  }

  private static boolean speaks(String words) {
    return words.codePoints().anyMatch(Character::isLetterOrDigit);
  }

  private LineVariant then(LineVariant next) {
    return new LineVariant(
        next.arms.isEmpty()
            ? arms
            : arms.isEmpty()
                ? next.arms
                : Stream.concat(arms.stream(), next.arms.stream()).toList(),
        marked + next.marked,
        shown.and(next.shown));
  }
}
