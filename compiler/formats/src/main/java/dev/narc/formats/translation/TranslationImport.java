package dev.narc.formats.translation;

import dev.narc.compiler.ir.Project;
import dev.narc.compiler.language.Language;
import dev.narc.compiler.translation.TranslatableText;
import dev.narc.compiler.translation.Translation;
import dev.narc.formats.FileNotices;
import java.util.List;
import java.util.Optional;

/** Reads, from a translator's file, the translations that may go into a project's language pack. */
public final class TranslationImport {
  private TranslationImport() {}

  /**
   * Returns the file's translations, or nothing if the file has errors, which go to {@code
   * notices}.
   */
  public static Optional<List<Translation>> of(
      Project project,
      Language language,
      TranslationFormat format,
      byte[] bytes,
      FileNotices notices) {
    return format
        .open(bytes, notices)
        .filter(file -> isIn(language, file, notices))
        .map(file -> translations(project, file, notices))
        .filter(unused -> !notices.hasErrors());
  }

  private static boolean isIn(Language wanted, TranslationFile file, FileNotices notices) {
    Optional<Language> other =
        Language.of(file.language())
            .filter(held -> !held.passesFor(wanted) && !held.serves(wanted, held));
    other.ifPresent(
        held ->
            notices.error(
                file.languageLine(),
                "this file is translated into `%s`, and not `%s`; name the right file, or mend the language that it gives"
                    .formatted(held, wanted)));
    return other.isEmpty();
  }

  private static List<Translation> translations(
      Project project, TranslationFile file, FileNotices notices) {
    List<TranslatableText> messages = TranslatableText.allOf(project);
    Optional<List<TranslationUnit>> identified =
        file.workingCopy().map(copy -> copy.identified(messages, notices));
    identified.ifPresent(found -> TranslationFormat.reportConflicts(found, notices));
    List<TranslationUnit> units = identified.orElse(file.units());
    RepeatedLineMatcher repeats = new RepeatedLineMatcher(messages, units);
    return TranslationFormat.translations(
        units.stream()
            .map(unit -> repeats.isMisplaced(unit) ? held(unit, notices) : unit)
            .toList());
  }

  private static TranslationUnit held(TranslationUnit unit, FileNotices notices) {
    if (unit.isTranslated() && !unit.review().marked()) {
      notices.warn(
          unit.line(),
          "this may be the translation of another line with the same words, so it is left out; run"
              + " `narc export` again, and then `narc ids`");
    }
    return unit.marked();
  }
}
