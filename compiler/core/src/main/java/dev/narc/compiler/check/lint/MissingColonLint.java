package dev.narc.compiler.check.lint;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Branch;
import dev.narc.compiler.ir.TextPiece;
import dev.narc.runtime.words.Directive;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Finds a style whose colon was forgotten, as in <code>{*shake the door}</code>. That is a cue with
 * arguments, so its words would be lost. It shows by the style's other uses.
 */
public record MissingColonLint(Diagnostics diagnostics) {
  public void check(List<Branch.Line> lines) {
    List<Branch.Line> styled = lines.stream().filter(line -> line.typed().contains("{*")).toList();
    Map<String, Integer> mostBeforeText = new HashMap<>();
    styled.stream()
        .flatMap(MissingColonLint::directives)
        .filter(each -> each.text() != null)
        .map(TextPiece.Directed::directive)
        .forEach(each -> mostBeforeText.merge(each.name(), each.arguments().size(), Math::max));
    for (Branch.Line line : styled) {
      directives(line)
          .map(TextPiece.Directed::directive)
          .forEach(
              each ->
                  check(each, mostBeforeText.getOrDefault(each.name(), Integer.MAX_VALUE), line));
    }
  }

  private void check(Directive use, int mostBeforeText, Branch.Line line) {
    List<String> words = use.arguments();
    if (words.size() > mostBeforeText) {
      String opening =
          String.join(
              " ",
              Stream.concat(Stream.of(use.name()), words.stream().limit(mostBeforeText)).toList());
      String lost = String.join(" ", words.subList(mostBeforeText, words.size()));
      diagnostics.report(
          line.span(),
          Fault.STYLE_WITHOUT_COLON,
          Hint.TYPE_INSTEAD.with("{*" + opening + ": " + lost + "}"),
          use.name(),
          lost);
    }
  }

  private static Stream<TextPiece.Directed> directives(Branch.Line line) {
    return line.text()
        .flatten()
        .filter(TextPiece.Directed.class::isInstance)
        .map(TextPiece.Directed.class::cast);
  }
}
