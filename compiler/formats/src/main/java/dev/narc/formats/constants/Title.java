package dev.narc.formats.constants;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a file's constants are known by, such as {@code com.example.Names}.
 *
 * @param scope a package or a namespace, or empty
 */
public record Title(String scope, String name) {
  private static final Pattern FORM =
      Pattern.compile("(?:([A-Za-z_]\\w*(?:\\.[A-Za-z_]\\w*)*)\\.)?([A-Z]\\w*)");

  /** Returns nothing for what is no class's name, or is one that the file itself uses. */
  public static Optional<Title> parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches() || isTaken(parts.group(2))) {
      return Optional.empty();
    }
    return Optional.of(new Title(parts.group(1) == null ? "" : parts.group(1), parts.group(2)));
  }

  private static boolean isTaken(String name) {
    return name.equals("String")
        || Stream.of(Kind.values()).map(Kind::title).anyMatch(name::equals);
  }
}
