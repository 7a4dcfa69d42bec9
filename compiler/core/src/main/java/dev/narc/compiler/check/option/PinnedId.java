package dev.narc.compiler.check.option;

import dev.narc.compiler.check.option.OptionSpec.Shape;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.syntax.Expression;
import dev.narc.compiler.syntax.Name;
import dev.narc.compiler.syntax.Option;
import dev.narc.runtime.core.text.Caseless;
import java.util.regex.Pattern;

/**
 * An id that is written in the source, for a line or a branch.
 *
 * @param id empty if what was written is no id
 */
public record PinnedId(String id, Span span) {
  private static final Pattern FORM =
      Pattern.compile("[\\p{L}\\p{Nd}][\\p{L}\\p{M}\\p{Nd}_.-]{0,63}");

  static OptionSpec<PinnedId> spec(String example) {
    return OptionSpec.of(
        "id", (literals, option) -> read(literals, option, example), Shape.STARTS_WITH_NAME);
  }

  private static PinnedId read(LiteralReader literals, Option option, String example) {
    Expression value = LiteralReader.only(option);
    String typed = value == null ? "" : value.span().text();
    String id = Name.normalized(value instanceof Expression.Quoted quoted ? quoted.text() : typed);
    String needed = "up to 64 letters, digits, `-`, `_` and `.`";
    boolean valid = literals.require(FORM.matcher(id).matches(), option, needed, example);
    return new PinnedId(valid ? id : "", option.span());
  }

  /** Returns the spelling by which ids are compared. Many file systems ignore case. */
  public String key() {
    return Caseless.fold(id);
  }
}
