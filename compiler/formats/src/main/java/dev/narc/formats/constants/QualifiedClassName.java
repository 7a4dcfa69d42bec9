package dev.narc.formats.constants;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The name of the class that holds the constants, such as {@code com.example.Names}.
 *
 * @param scope a package or a namespace, or empty
 */
public record QualifiedClassName(String scope, String name) {
  private static final Pattern FORM =
      Pattern.compile("(?:([A-Za-z_]\\w*(?:\\.[A-Za-z_]\\w*)*)\\.)?([A-Z]\\w*)");

  /**
   * Returns nothing if the text is not a class's name, or is a name that the generated file itself
   * uses.
   */
  public static Optional<QualifiedClassName> parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches() || isTaken(parts.group(2))) {
      return Optional.empty();
    }
    return Optional.of(
        new QualifiedClassName(parts.group(1) == null ? "" : parts.group(1), parts.group(2)));
  }

  private static boolean isTaken(String name) {
    return name.equals("String")
        || Stream.of(NameKind.values()).map(NameKind::title).anyMatch(name::equals);
  }
}
