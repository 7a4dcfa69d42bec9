package dev.narc.bridge.teavm;

/**
 * UTF-8 as the JVM has it, for {@link NativeSubstitutes} to put in place of the runtime's. TeaVM's
 * charsets make several buffers for each string, however short it is.
 */
public final class NativeUtf8 {
  private static final char REPLACEMENT = '\uFFFD';

  /** Where short texts are decoded. The library runs on one thread at a time. */
  private static final char[] SCRATCH = new char[1024];

  private NativeUtf8() {}

  public static byte[] encode(String text) {
    int size = 0;
    for (int i = 0; i < text.length(); ) {
      int code = codeAt(text, i);
      size += sizeOf(code);
      i += Character.charCount(code);
    }
    byte[] bytes = new byte[size];
    for (int i = 0, at = 0; at < size; ) {
      int code = codeAt(text, i);
      int shift = 6 * (sizeOf(code) - 1);
      bytes[at++] = (byte) (shift == 0 ? code : (0xFF00 >> sizeOf(code)) | (code >> shift));
      for (shift -= 6; shift >= 0; shift -= 6) {
        bytes[at++] = (byte) (0x80 | ((code >> shift) & 0x3F));
      }
      i += Character.charCount(code);
    }
    return bytes;
  }

  /** Returns a code point, or a question mark for half of a surrogate pair. */
  private static int codeAt(String text, int position) {
    char first = text.charAt(position);
    if (!Character.isSurrogate(first)) {
      return first;
    }
    int code = text.codePointAt(position);
    return code == first ? '?' : code;
  }

  private static int sizeOf(int code) {
    return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
  }

  /** A sequence that is cut short or is of a surrogate, and any stray byte, becomes U+FFFD. */
  public static String decode(byte[] bytes, int start, int length) {
    char[] chars = length <= SCRATCH.length ? SCRATCH : new char[length];
    int count = 0;
    for (int at = start, end = start + length; at < end; ) {
      int lead = bytes[at++] & 0xFF;
      if (lead < 0x80) {
        chars[count++] = (char) lead;
        continue;
      }
      int size = lead < 0xC2 || lead > 0xF4 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
      int code = lead & (0x7F >> size);
      int read = 1;
      for (; read < size && at < end && continues(lead, read, bytes[at] & 0xFF); read++) {
        code = (code << 6) | (bytes[at++] & 0x3F);
      }
      if (size == 1 || read < size || (size == 3 && Character.isSurrogate((char) code))) {
        chars[count++] = REPLACEMENT;
      } else if (size == 4) {
        chars[count++] = Character.highSurrogate(code);
        chars[count++] = Character.lowSurrogate(code);
      } else {
        chars[count++] = (char) code;
      }
    }
    return new String(chars, 0, count);
  }

  /** Whether a byte can come next in a sequence that is the shortest for a code point in range. */
  private static boolean continues(int lead, int position, int next) {
    int least = position > 1 ? 0x80 : lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    int most = position == 1 && lead == 0xF4 ? 0x8F : 0xBF;
    return next >= least && next <= most;
  }
}
