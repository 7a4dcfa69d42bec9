package dev.narc.playground.host;

import org.teavm.jso.JSBody;

/** {@code java.text.Normalizer}, by the browser's own. */
public final class Normalizer {
  /** The forms that the compiler asks for. */
  public enum Form {
    NFC,
    NFKC
  }

  private Normalizer() {}

  public static String normalize(CharSequence text, Form form) {
    return normalizeInHost(text.toString(), form.name());
  }

  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  private static native String normalizeInHost(String text, String form);
}
