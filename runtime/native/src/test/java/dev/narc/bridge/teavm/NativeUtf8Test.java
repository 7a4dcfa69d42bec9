package dev.narc.bridge.teavm;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Compares with the JVM, on the bytes and characters at the edges of UTF-8's ranges. */
class NativeUtf8Test {
  private static final int TRIES = 50_000;
  private static final byte[] BYTES =
      HexFormat.of().parseHex("00417f808f909fa0bfc0c1c2dfe0e1ecedeeeff0f1f4f5f7f8ff");
  private static final char[] CHARS = {
    0, 'a', 0x7F, 0x80, 0x7FF, 0x800, 0xD7FF, 0xD800, 0xDBFF, 0xDC00, 0xDFFF, 0xE000, 0xFFFF
  };

  private final Random random = new Random(1);

  @Test
  void anyBytesAreDecodedAsOnTheJvm() {
    for (int i = 0; i < TRIES; i++) {
      byte[] bytes = new byte[2 + random.nextInt(i % 1000 == 0 ? 5000 : 8)];
      for (int at = 0; at < bytes.length; at++) {
        bytes[at] = BYTES[random.nextInt(BYTES.length)];
      }
      assertWithMessage("%s", HexFormat.of().formatHex(bytes))
          .that(NativeUtf8.decode(bytes, 1, bytes.length - 2))
          .isEqualTo(new String(bytes, 1, bytes.length - 2, UTF_8));
    }
  }

  @Test
  void anyTextIsEncodedAsOnTheJvm() {
    for (int i = 0; i < TRIES; i++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(6), 0, CHARS.length).forEach(at -> text.append(CHARS[at]));
      assertThat(NativeUtf8.encode(text.toString())).isEqualTo(text.toString().getBytes(UTF_8));
    }
  }
}
