package dev.narc.runtime.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

/** The runtime's only use of a charset, so that a platform can put its own in this one's place. */
public final class Utf8 {
  private Utf8() {}

  /** Half of a surrogate pair becomes a question mark. */
  public static byte[] encode(String text) {
    return text.getBytes(UTF_8);
  }

  public static String decode(byte[] bytes, int start, int length) {
    return new String(bytes, start, length, UTF_8);
  }
}
