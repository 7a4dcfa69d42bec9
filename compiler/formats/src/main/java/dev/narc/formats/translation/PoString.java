package dev.narc.formats.translation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.formats.FileNotices;
import java.io.ByteArrayOutputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes the quoted strings of a PO file, which have the escapes of C. */
final class PoString {
  private static final String ESCAPES = "\"\\ntrabfv";
  private static final String ESCAPED = "\"\\\n\t\r\007\b\f\013";
  private static final Pattern PIECE =
      Pattern.compile(
          "(?<plain>[^\"\\\\]++)|\\\\(?:(?<octal>[0-7]{1,3})|x(?<hex>\\p{XDigit}{1,2})|(?<letter>.))");

  private PoString() {}

  static String quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      int escape = ESCAPED.indexOf(text.charAt(i));
      if (escape < 0) {
        quoted.append(text.charAt(i));
      } else {
        quoted.append('\\').append(ESCAPES.charAt(escape));
      }
    }
    return quoted.append('"').toString();
  }

  /** Adds a string's bytes to {@code into}. An escaped letter may be split between two strings. */
  static void read(String quoted, ByteArrayOutputStream into, int line, FileNotices notices) {
    if (!quoted.startsWith("\"")) {
      notices.error(line, "the text must stand between straight quotation marks: \"…\"");
      return;
    }
    Matcher piece = PIECE.matcher(quoted);
    int at = 1;
    for (; piece.region(at, quoted.length()).lookingAt(); at = piece.end()) {
      if (piece.group("plain") != null) {
        into.writeBytes(piece.group().getBytes(UTF_8));
      } else if (piece.group("octal") != null) {
        into.write(Integer.parseInt(piece.group("octal"), 8));
      } else if (piece.group("hex") != null) {
        into.write(Integer.parseInt(piece.group("hex"), 16));
      } else if (ESCAPES.contains(piece.group("letter"))) {
        into.write(ESCAPED.charAt(ESCAPES.indexOf(piece.group("letter"))));
      } else {
        notices.error(line, "a PO file needs a backslash doubled: write `\\" + piece.group() + "`");
      }
    }
    if (!quoted.startsWith("\"", at)) {
      notices.error(line, "the text has no closing quotation mark");
    } else if (at + 1 < quoted.length()) {
      notices.error(line, "a quotation mark inside the text needs a backslash: write `\\\"`");
    }
  }
}
