package dev.narc.compiler.ir;

import dev.narc.compiler.source.WhiteSpace;
import dev.narc.runtime.core.table.BranchIdentities;
import dev.narc.runtime.core.text.Caseless;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Something in a line that its translations can use.
 *
 * @param spelling such as {@code me.gold}, {@code #weather to mara}, or {@code ~3} for every set of
 *     three alternatives
 * @param piece the first that has that spelling
 */
public record Placeholder(String spelling, TextPiece piece) {
  private static final Pattern SPACES = Pattern.compile(WhiteSpace.ONE + "+");

  /** Returns those of a line, in the order in which the tables and the packs number them. */
  public static List<Placeholder> allOf(TextPiece line) {
    if (line instanceof TextPiece.Words || !line.hasOwnWords()) {
      return List.of();
    }
    Map<String, Placeholder> found = new LinkedHashMap<>();
    for (TextPiece piece : line.flatten().toList()) {
      String spelling = spelling(piece);
      if (!spelling.isEmpty()) {
        found.putIfAbsent(spelling, new Placeholder(spelling, piece));
      }
    }
    return List.copyOf(found.values());
  }

  /** Returns what tells one list of placeholders from another. With none it is 0. */
  public static int digest(List<Placeholder> all) {
    return BranchIdentities.digest(
        all.stream().map(Placeholder::spelling).collect(Collectors.joining("\n")));
  }

  public static String spell(String typed) {
    return Caseless.fold(normalized(typed));
  }

  /** Returns text with single spaces, none at its ends, and composed accents. */
  public static String normalized(String text) {
    String spaced = SPACES.matcher(text).replaceAll(" ").strip();
    // Loading Unicode's tables takes time, which most projects can be spared.
    boolean plain = spaced.chars().allMatch(each -> each < 0x80);
    return plain ? spaced : Normalizer.normalize(spaced, Normalizer.Form.NFC);
  }

  public static String spellAlternatives(int arms) {
    return "~" + arms;
  }

  private static String spelling(TextPiece piece) {
    return switch (piece.kind()) {
      case SHOW -> spell(((TextPiece.Show) piece).typed());
      case SELECTION -> spell(((TextPiece.Selection) piece).typed());
      case CALL -> spell(((TextPiece.Call) piece).typed());
      case ALTERNATIVES -> spellAlternatives(piece.parts().size());
      case WORDS, COUNT, SEQUENCE, DIRECTED -> "";
    };
  }

  /** Returns what it shows or selects by, or null for a call or alternatives. */
  public @Nullable Expr value() {
    return piece instanceof TextPiece.Call ? null : piece.evaluated().orElse(null);
  }
}
