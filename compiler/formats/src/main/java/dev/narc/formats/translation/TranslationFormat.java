package dev.narc.formats.translation;

import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.translation.Translation;
import dev.narc.formats.FileNotices;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** The kinds of file that translators work in. */
public enum TranslationFormat {
  PO(".po", ".pot"),
  XLIFF(".xlf", ".xliff"),
  CSV(".csv", ".tsv");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> endings;

  TranslationFormat(String... endings) {
    this.endings = List.of(endings);
  }

  public static Optional<TranslationFormat> of(String fileName) {
    return Stream.of(values())
        .filter(
            format -> format.endings.stream().anyMatch(it -> ProjectFiles.hasEnding(fileName, it)))
        .findFirst();
  }

  /** Whether a file is a gettext template, from which translations are started. */
  public static boolean isTemplate(String fileName) {
    return ProjectFiles.hasEnding(fileName, ".pot");
  }

  public List<String> endings() {
    return endings;
  }

  /** Returns a file's translations, or nothing if {@code notices} has been given an error. */
  public Optional<List<Translation>> read(byte[] bytes, FileNotices notices) {
    return open(bytes, notices).map(file -> translations(file.units()));
  }

  Optional<TranslationFile> open(byte[] bytes, FileNotices notices) {
    Optional<TranslationFile> file =
        switch (this) {
          case PO -> PoReader.read(bytes, notices);
          case XLIFF -> XliffReader.read(bytes, notices);
          case CSV -> CsvReader.read(bytes, notices);
        };
    file.ifPresent(read -> reportConflicts(read.units(), notices));
    return notices.hasErrors() ? Optional.empty() : file;
  }

  TranslationFile empty(String fileName) {
    return switch (this) {
      case PO -> PoFile.EMPTY;
      case XLIFF -> XliffFile.empty();
      case CSV -> CsvFile.empty(ProjectFiles.hasEnding(fileName, ".tsv") ? '\t' : ',');
    };
  }

  /**
   * Returns one translation for each id. Units that repeat an id do not disagree, so the best of
   * them stands for all.
   */
  static List<Translation> translations(List<TranslationUnit> units) {
    Map<String, TranslationUnit> best = new LinkedHashMap<>();
    BinaryOperator<TranslationUnit> better = BinaryOperator.minBy(TranslationUnit.BEST_FIRST);
    units.forEach(unit -> best.merge(unit.id(), unit, better));
    return best.values().stream().map(TranslationUnit::translation).toList();
  }

  private static void reportConflicts(List<TranslationUnit> units, FileNotices notices) {
    Map<String, TranslationUnit> first = new HashMap<>();
    for (TranslationUnit unit : units) {
      if (unit.isTranslated() && !unit.review().obsolete()) {
        TranslationUnit earlier = first.putIfAbsent(unit.id(), unit);
        if (earlier != null && !earlier.text().equals(unit.text())) {
          notices.error(
              unit.line(),
              "`%s` has a different translation on line %s; remove one of them"
                  .formatted(unit.id(), earlier.line()));
        }
      }
    }
  }
}
