package dev.narc.formats.translation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.narc.formats.translation.XmlNode.Element;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.ZipInputStream;

/**
 * Takes out the file that Trados was given, which it keeps zipped in the header of its own unless
 * it is large.
 */
final class TradosOriginal {
  private static final int MOST_BYTES = 256 << 20;

  private TradosOriginal() {}

  /** Returns the original of a {@code <file>}, or nothing if it has none that can be read. */
  static Optional<byte[]> in(Element file) {
    return file.child("header")
        .flatMap(header -> header.child("reference"))
        .flatMap(reference -> reference.child("internal-file"))
        .flatMap(held -> unzipped(held.ownText()));
  }

  private static Optional<byte[]> unzipped(String base64) {
    try (ZipInputStream zip =
        new ZipInputStream(
            new ByteArrayInputStream(Base64.getMimeDecoder().decode(base64)), ISO_8859_1)) {
      return zip.getNextEntry() == null
          ? Optional.empty()
          : Optional.of(zip.readNBytes(MOST_BYTES));
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}
