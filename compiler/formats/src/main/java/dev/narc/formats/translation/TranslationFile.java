package dev.narc.formats.translation;

import java.util.List;
import java.util.Optional;

/** A translator's file as it was read, with everything in it that an export must keep. */
sealed interface TranslationFile permits PoFile, XliffFile, SheetFile {
  List<TranslationUnit> units();

  /** Returns the language that the file says it is translated into, or the empty string. */
  String language();

  /** Returns the line on which the file names its {@link #language}. */
  int languageLine();

  /**
   * Returns the file as a tool's working copy if it is one. Such a file is read, and never written.
   */
  default Optional<WorkingCopy> workingCopy() {
    return Optional.empty();
  }

  /** Returns the bytes of the file with its units replaced. */
  byte[] write(RevisedUnits revision, LanguagePair languages);
}
