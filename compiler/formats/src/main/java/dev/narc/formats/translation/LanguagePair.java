package dev.narc.formats.translation;

import dev.narc.compiler.language.Language;

/**
 * The languages translated from and into, as tags such as {@code pt-BR}.
 *
 * @param target empty if it is not known
 */
record LanguagePair(String source, String target) {

  /**
   * Whether a language code from a file names the target. Any code does if the target is not known.
   */
  boolean isTarget(String code) {
    return target.isEmpty() || Language.of(code).filter(new Language(target)::isSame).isPresent();
  }

  /**
   * Returns the code to write for the target language. The file's own spelling is kept if it names
   * that language.
   */
  String targetOver(String written) {
    return isTarget(written) ? written : target;
  }

  /**
   * Returns the code to write for the source language. The file's own is kept if it only adds a
   * region, as some tools do.
   */
  String sourceOver(String written) {
    return Language.of(written).filter(new Language(source)::passesFor).isPresent()
        ? written
        : source;
  }
}
