package dev.narc.formats.constants;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.HexFormat;

/**
 * Builds indented source code a line at a time, in ASCII. Java, TypeScript, C and C# all read the
 * same escape for any other character, in identifiers as in strings.
 */
final class CodeBuffer {
  private final StringBuilder text = new StringBuilder();
  private final String step;
  private int depth;

  /** Makes an empty buffer, which indents each level by {@code step}. */
  CodeBuffer(String step) {
    this.step = step;
  }

  CodeBuffer line(String line) {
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

  CodeBuffer blank() {
    text.append('\n');
    return this;
  }

  /** Writes a note between the marks of a comment, unless it is empty. */
  CodeBuffer comment(String before, String note, String after) {
    return note.isEmpty() ? this : line(before + note + after);
  }

  CodeBuffer open(String line) {
    line(line);
    depth++;
    return this;
  }

  CodeBuffer close(String line) {
    depth--;
    return line(line);
  }

  byte[] bytes() {
    return text.toString().getBytes(US_ASCII);
  }
}
