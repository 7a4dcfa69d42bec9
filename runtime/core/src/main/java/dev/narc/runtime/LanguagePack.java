package dev.narc.runtime;

import dev.narc.runtime.assembly.AddOns;
import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.languages.PackFile;

/** A translation of a project. A pack is immutable: share it between worlds and threads. */
public final class LanguagePack {
  final PackFile pack;

  LanguagePack(PackFile pack) {
    this.pack = pack;
  }

  /**
   * Reads a file that {@code narc compile --lang} wrote. The array is not kept.
   *
   * @throws LoadException if the file is not whole, or not for this version
   */
  public static LanguagePack load(byte[] bytes) {
    try {
      if (!AddOns.areIncluded()) {
        throw BadFile.needsAddOn("languages");
      }
      return new LanguagePack(PackFile.read(bytes));
    } catch (BadFile e) {
      throw new LoadException(e);
    }
  }

  /** Returns the code of its language, such as {@code pt-BR}. */
  public String language() {
    return pack.language();
  }
}
