package dev.narc.formats.translation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.translation.Translation;
import dev.narc.formats.FileNotices;
import dev.narc.formats.xlsx.EditableWorkbook;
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
  CSV(".csv", ".tsv"),
  XLSX(".xlsx");

  /** The endings of the XLIFF of Trados and memoQ, which is read but not written. */
  private static final List<String> WORKING_COPIES = List.of(".sdlxliff", ".mqxliff");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> endings;

  TranslationFormat(String... endings) {
    this.endings = List.of(endings);
  }

  /** Returns the format in which a file is read. */
  public static Optional<TranslationFormat> of(String fileName) {
    return hasAny(WORKING_COPIES, fileName)
        ? Optional.of(XLIFF)
        : Stream.of(values()).filter(format -> hasAny(format.endings, fileName)).findFirst();
  }

  private static boolean hasAny(List<String> endings, String fileName) {
    return endings.stream().anyMatch(ending -> ProjectFiles.hasEnding(fileName, ending));
  }

  /** Whether a file is a gettext template, from which translations are started. */
  public static boolean isTemplate(String fileName) {
    return ProjectFiles.hasEnding(fileName, ".pot");
  }

  /** Returns the endings of the files that are written in this format. */
  public List<String> endings() {
    return endings;
  }

  /** Returns a file's translations, or nothing if {@code notices} has been given an error. */
  public Optional<List<Translation>> read(byte[] bytes, FileNotices notices) {
    return open(bytes, notices).map(file -> translations(file.units()));
  }

  /**
   * Returns a file as it is stored, unzipped, with a character for each byte. It is for searching
   * without parsing.
   */
  public String markup(byte[] bytes) {
    return this == XLSX ? EditableWorkbook.markup(bytes) : new String(bytes, ISO_8859_1);
  }

  /** Whether a file holds the rules for braces, as only one that narc exported does. */
  public boolean hasRules(byte[] bytes) {
    return markup(bytes).contains(BraceRule.linesFor("").get(0));
  }

  Optional<TranslationFile> open(byte[] bytes, FileNotices notices) {
    Optional<TranslationFile> file =
        switch (this) {
          case PO -> PoReader.read(bytes, notices);
          case XLIFF -> XliffReader.read(bytes, notices);
          case CSV -> CsvReader.read(bytes, notices);
          case XLSX -> WorkbookReader.read(bytes, notices);
        };
    file.filter(read -> read.workingCopy().isEmpty())
        .ifPresent(read -> reportConflicts(read.units(), notices));
    return notices.hasErrors() ? Optional.empty() : file;
  }

  TranslationFile empty(String fileName) {
    return switch (this) {
      case PO -> PoFile.EMPTY;
      case XLIFF -> XliffFile.empty();
      case CSV -> CsvFile.empty(ProjectFiles.hasEnding(fileName, ".tsv") ? '\t' : ',');
      case XLSX -> WorkbookFile.empty();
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

  static void reportConflicts(List<TranslationUnit> units, FileNotices notices) {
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
