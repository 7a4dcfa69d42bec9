package dev.narc.runtime.core.table;

import dev.narc.runtime.core.format.Decoder;
import dev.narc.runtime.core.format.Encoder;
import java.util.Map;
import java.util.TreeMap;

/**
 * How the language that a project is written in shows numbers, and what its translations know each
 * line by.
 *
 * @param point what stands before a number's decimals
 * @param twins for each line whose id differs from another's only by their order, a digest of the
 *     lines around it
 */
public record SourceLanguage(String point, Map<Integer, Integer> twins) {
  static final SourceLanguage NONE = new SourceLanguage(".", Map.of());

  /** Returns the digest that a language pack must hold for a line, or else it is out of date. */
  public int fingerprint(Lines lines, int line) {
    return lines.digest(line) ^ (twins.isEmpty() ? 0 : twins.getOrDefault(line, 0));
  }

  void write(Encoder out) {
    out.string(point).natural(twins.size());
    twins.forEach((line, digest) -> out.natural(line).fixed(digest, 4));
  }

  static SourceLanguage read(Decoder in, int lines) {
    SourceLanguage language = new SourceLanguage(in.string(), new TreeMap<>());
    for (int left = in.count(); left > 0; left--) {
      language.twins.put(in.index(lines), (int) in.fixed(4));
    }
    return language;
  }
}
