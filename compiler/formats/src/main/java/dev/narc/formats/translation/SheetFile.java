package dev.narc.formats.translation;

import java.util.List;

/** A translator's file that is a table, with a row for each unit. */
sealed interface SheetFile extends TranslationFile permits CsvFile, WorkbookFile {
  SheetTable table();

  @Override
  default List<TranslationUnit> units() {
    return table().units();
  }

  @Override
  default String language() {
    return table().columns().language();
  }

  @Override
  default int languageLine() {
    return table().header().line();
  }
}
