package dev.narc.formats.translation;

import dev.narc.compiler.ir.Project;
import dev.narc.compiler.language.Language;
import dev.narc.compiler.translation.TranslatableText;
import dev.narc.formats.FileNotices;
import dev.narc.formats.sheet.UnreadableSheetException;
import java.util.List;
import java.util.Optional;

/**
 * A translator's file, brought up to date with a project.
 *
 * @param marked how many of its lines need review
 */
@SuppressWarnings("ArrayRecordComponent") // It is only ever taken apart.
public record TranslationExport(
    byte[] bytes, int lines, long untranslated, long marked, int obsolete, WordCounts words) {
  /**
   * The file to write.
   *
   * @param old the file's present contents, which are empty if it is new
   * @param language the language asked for, or empty to go by the file's contents and then its name
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Target(TranslationFormat format, String name, byte[] old, String language) {}

  /**
   * Updates the target file from a project. Returns nothing if the old file has errors, which go to
   * {@code notices}.
   */
  public static Optional<TranslationExport> of(
      Project project, Target target, FileNotices notices) {
    Optional<TranslationFile> old =
        target.old.length == 0
            ? Optional.of(target.format.empty(target.name))
            : target.format.open(target.old, notices);
    if (old.flatMap(TranslationFile::workingCopy).isPresent()) {
      notices.error(
          1,
          "this is the working copy of a translator's tool; have the tool save the .xlf that it was given, and export over that");
      return Optional.empty();
    }
    try {
      return old.map(file -> revised(file, project, target, notices));
    } catch (UnreadableSheetException e) {
      notices.error(1, e.getMessage() + "; export a .csv file");
      return Optional.empty();
    }
  }

  private static TranslationExport revised(
      TranslationFile file, Project project, Target target, FileNotices notices) {
    Optional<Language> language = language(target, file);
    RevisedUnits revision =
        UnitMatcher.of(TranslatableText.allOf(project), units(file, language, notices));
    LanguagePair languages =
        new LanguagePair(project.language(), language.map(Language::tag).orElse(""));
    List<TranslationUnit> units = revision.live().stream().map(RevisedUnits.Live::unit).toList();
    return new TranslationExport(
        file.write(revision, languages),
        units.size(),
        units.stream().filter(unit -> !unit.isTranslated()).count(),
        units.stream().filter(unit -> unit.review().marked()).count(),
        revision.obsolete().size(),
        WordCounts.of(revision.live()));
  }

  private static Optional<Language> language(Target target, TranslationFile file) {
    String code = target.language.isEmpty() ? file.language() : target.language;
    return code.isEmpty() && !TranslationFormat.isTemplate(target.name)
        ? Language.ofFile(target.name)
        : Language.of(code);
  }

  /**
   * Returns a file's units, all marked for review if the file was translated into another language
   * than the one wanted.
   */
  private static List<TranslationUnit> units(
      TranslationFile file, Optional<Language> wanted, FileNotices notices) {
    Optional<Language> held = Language.of(file.language());
    if (wanted.isEmpty() || held.isEmpty() || held.get().passesFor(wanted.get())) {
      return file.units();
    }
    notices.warn(
        file.languageLine(),
        "its translations were into %s, so each needs review as %s"
            .formatted(held.get(), wanted.get()));
    return file.units().stream().map(TranslationUnit::marked).toList();
  }
}
