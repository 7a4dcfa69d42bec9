package dev.narc.formats.translation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.formats.FileNotices;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Optional;

/**
 * Decodes PO and CSV files, which must be UTF-8. A guess at any other encoding would garble names
 * unnoticed.
 */
final class StrictUtf8 {
  private StrictUtf8() {}

  /**
   * Returns the text without its byte-order mark. If it is not UTF-8, reports an error that ends
   * with {@code remedy}, and returns nothing.
   */
  static Optional<String> decode(byte[] bytes, String remedy, FileNotices notices) {
    ByteBuffer input = ByteBuffer.wrap(bytes);
    try {
      String text = UTF_8.newDecoder().decode(input).toString();
      return Optional.of(text.startsWith("\uFEFF") ? text.substring(1) : text);
    } catch (CharacterCodingException e) {
      String throughFault = new String(bytes, 0, input.position() + 1, UTF_8);
      notices.error((int) throughFault.lines().count(), "this line is not in UTF-8; " + remedy);
      return Optional.empty();
    }
  }
}
