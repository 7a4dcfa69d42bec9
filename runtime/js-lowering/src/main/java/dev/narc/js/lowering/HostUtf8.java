package dev.narc.js.lowering;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** UTF-8 by the host's own codec, which spares the package Java's charsets and their buffers. */
final class HostUtf8 {
  private static final JSObject ENCODER = newEncoder();
  private static final JSObject DECODER = newDecoder();

  private HostUtf8() {}

  static byte[] encode(String text) {
    return encodeWith(ENCODER, text).copyToJavaArray();
  }

  static String decode(byte[] bytes, int start, int length) {
    return decodeWith(DECODER, Int8Array.fromJavaArray(bytes), start, start + length);
  }

  @JSBody(script = "return new TextEncoder();")
  private static native JSObject newEncoder();

  /** Like Java's, it keeps a byte-order mark as a character. */
  @JSBody(script = "return new TextDecoder('utf-8', {ignoreBOM: true});")
  private static native JSObject newDecoder();

  /** Half of a surrogate pair becomes Java's question mark, and not the host's U+FFFD. */
  @JSBody(
      params = {"encoder", "text"},
      script =
          "return new Int8Array(encoder.encode(text.replace(RegExp('\\\\p{Cs}', 'gu'), '?')));")
  private static native Int8Array encodeWith(JSObject encoder, String text);

  @JSBody(
      params = {"decoder", "bytes", "start", "end"},
      script = "return decoder.decode(bytes.subarray(start, end));")
  private static native String decodeWith(JSObject decoder, Int8Array bytes, int start, int end);
}
