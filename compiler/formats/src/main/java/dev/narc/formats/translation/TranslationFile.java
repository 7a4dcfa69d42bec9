package dev.narc.formats.translation;

import java.util.List;

/** A translator's file as it was read, with everything in it that an export must keep. */
sealed interface TranslationFile permits PoFile, XliffFile, CsvFile {
  List<TranslationUnit> units();

  /** Returns the language that the file says it is translated into, or the empty string. */
  String language();

  /** Returns the line on which the file names its {@link #language}. */
  int languageLine();

  /** Returns the bytes of the file with its units replaced. */
  byte[] write(RevisedUnits revision, LanguagePair languages);
}
