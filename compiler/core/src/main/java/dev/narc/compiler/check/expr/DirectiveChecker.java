package dev.narc.compiler.check.expr;

import dev.narc.compiler.check.option.KnownDirective;
import dev.narc.compiler.check.option.LiteralReader;
import dev.narc.compiler.language.Language;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Line;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.words.Directive;
import dev.narc.runtime.words.TextChange;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Checks the styles and the changes in a line or in its translation, and gives each change what it
 * needs to know of the language.
 *
 * @param findStyle says whether a name is a directive's, after reporting if not
 */
public record DirectiveChecker(
    LiteralReader literals, Language language, Predicate<Name> findStyle) {
  /** What the forms of Korean particles that follow a consonant start with. */
  private static final Pattern AFTER_CONSONANT = Pattern.compile("[은이을과아으].*");

  /** Returns the directive as the runtime takes it, or nothing after reporting what is wrong. */
  public Optional<Directive> check(Line.Directive written) {
    String name = written.name().key();
    KnownDirective known = KnownDirective.named(name).orElse(null);
    if (!findStyle.test(written.name()) || (known != null && !hasForm(written, known))) {
      return Optional.empty();
    }
    List<String> typed = written.arguments().stream().map(DirectiveChecker::text).toList();
    return Optional.of(
        new Directive(
            TextChange.named(name) != null,
            name,
            known == null ? typed : arguments(written, known, typed)));
  }

  private static String text(Expression argument) {
    return argument instanceof Expression.Quoted quoted ? quoted.text() : argument.span().text();
  }

  private boolean hasForm(Line.Directive written, KnownDirective known) {
    List<Line.Piece> text = written.text();
    if (known.hasText() && (text == null || text.isEmpty())) {
      return needs(written, known, "a colon, and then its text");
    } else if (!known.hasText() && text != null) {
      return needs(written, known, "to stand at a point, with no colon");
    } else if (written.arguments().size() != known.arguments()) {
      return needs(
          written,
          known,
          switch (known) {
            case PAUSE -> "one duration";
            case PAD -> "one number before its colon";
            case PARTICLE -> "two forms before its colon";
            default -> "nothing after its name" + (known.hasText() ? " but a colon and text" : "");
          });
    }
    boolean isForNumber = known == KnownDirective.GROUPED || known == KnownDirective.PAD;
    return !isForNumber
        || text == null
        || text.stream().anyMatch(DirectiveChecker::mayHaveDigits)
        || needs(written, known, "a number, and a value has braces of its own");
  }

  private static boolean mayHaveDigits(Line.Piece piece) {
    return !(piece instanceof Line.Words words)
        || words.text().chars().anyMatch(Character::isDigit);
  }

  /** Reports what a directive needs, and returns false. */
  private boolean needs(Line.Directive written, KnownDirective known, String what) {
    return literals.require(
        false,
        new Option(written.name(), written.arguments(), written.span()),
        what,
        known.example());
  }

  private List<String> arguments(Line.Directive written, KnownDirective known, List<String> typed) {
    return switch (known) {
      case ITALIC, BOLD, ARTICLE, BREAK -> typed;
      case PAUSE -> List.of(Long.toString(literals.duration(written.arguments().get(0))));
      case CAPITAL -> List.of(language.tag().split("-", 2)[0]);
      case GROUPED -> language.grouping().arguments();
      case PAD -> List.of(Integer.toString(width(written)));
      case PARTICLE -> forms(typed.stream().map(Name::normalized).toList());
    };
  }

  private int width(Line.Directive written) {
    double width =
        written.arguments().get(0) instanceof Expression.Quantity number && number.unit().isEmpty()
            ? number.value()
            : 0;
    if (width < 1 || width > TextChange.WIDEST || width != Math.rint(width)) {
      needs(
          written, KnownDirective.PAD, "a whole number of digits, from 1 to " + TextChange.WIDEST);
    }
    return (int) width;
  }

  /**
   * Pairs are commonly listed in either order, as 와/과 is, so the form after a consonant is put
   * first.
   */
  private static List<String> forms(List<String> pair) {
    boolean isReversed =
        !AFTER_CONSONANT.matcher(pair.get(0)).matches()
            && AFTER_CONSONANT.matcher(pair.get(1)).matches();
    return isReversed ? List.of(pair.get(1), pair.get(0)) : pair;
  }
}
