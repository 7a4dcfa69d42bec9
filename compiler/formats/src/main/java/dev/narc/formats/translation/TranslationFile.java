package dev.narc.formats.translation;

import java.util.List;

/** A translator's file as it was read. It remembers whatever must outlast an export. */
sealed interface TranslationFile permits PoFile, XliffFile, CsvFile {
  List<Unit> units();

  /** Returns the language that it says it is translated into, or empty. */
  String language();

  /** Returns the line on which it says so. */
  int languageLine();

  /** Returns its bytes, with other units in place of its own. */
  byte[] write(Revision revision, Languages languages);
}
