package dev.narc.formats.constants;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.HexFormat;

/**
 * Source code as it is written, a line at a time. All four languages read the same escape for a
 * character beyond ASCII, in identifiers as in strings.
 */
final class Listing {
  private final StringBuilder text = new StringBuilder();
  private final String step;
  private int depth;

  /** Takes what each level is indented by. */
  Listing(String step) {
    this.step = step;
  }

  Listing line(String line) {
    text.append(step.repeat(depth));
    for (int i = 0; i < line.length(); i++) {
      char each = line.charAt(i);
      if (each < 0x80) {
        text.append(each);
      } else {
        text.append("\\u").append(HexFormat.of().toHexDigits(each));
      }
    }
    return blank();
  }

  Listing blank() {
    text.append('\n');
    return this;
  }

  /** Writes a note between the marks of a comment, unless it is empty. */
  Listing comment(String before, String note, String after) {
    return note.isEmpty() ? this : line(before + note + after);
  }

  Listing open(String line) {
    line(line);
    depth++;
    return this;
  }

  Listing close(String line) {
    depth--;
    return line(line);
  }

  byte[] bytes() {
    return text.toString().getBytes(US_ASCII);
  }
}
