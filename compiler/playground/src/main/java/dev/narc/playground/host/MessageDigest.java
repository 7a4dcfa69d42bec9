package dev.narc.playground.host;

import java.security.NoSuchAlgorithmException;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * {@code java.security.MessageDigest}, by the library js-sha256. The browser's own answers only
 * later, and only to a page that was served securely.
 */
public final class MessageDigest {
  private MessageDigest() {}

  public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
    if (!algorithm.equals("SHA-256")) {
      throw new NoSuchAlgorithmException(algorithm);
    }
    return new MessageDigest();
  }

  public byte[] digest(byte[] input) {
    return sha256(Int8Array.fromJavaArray(input)).copyToJavaArray();
  }

  @JSBody(
      params = "bytes",
      script = "return new Int8Array(self.sha256.array(new Uint8Array(bytes)));")
  private static native Int8Array sha256(Int8Array bytes);
}
