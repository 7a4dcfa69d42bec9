package dev.narc.formats.translation;

import dev.narc.compiler.ir.Project;
import dev.narc.compiler.language.Language;
import dev.narc.compiler.translation.Message;
import dev.narc.formats.Notices;
import java.util.List;
import java.util.Optional;

/**
 * A translator's file, brought up to date with a project.
 *
 * @param marked how many of its lines need review
 */
@SuppressWarnings("ArrayRecordComponent") // It is only ever taken apart.
public record Export(byte[] bytes, int lines, long untranslated, long marked, int obsolete) {
  /**
   * The file to write.
   *
   * @param old what it holds now, which is empty if it is new
   * @param language the one asked for, or empty to go by the file's contents and then its name
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Target(Format format, String name, byte[] old, String language) {}

  /** Returns nothing if {@code notices} has been given an error in the old file. */
  public static Optional<Export> of(Project project, Target target, Notices notices) {
    Optional<TranslationFile> old =
        target.old.length == 0
            ? Optional.of(target.format.empty(target.name))
            : target.format.open(target.old, notices);
    return old.map(file -> revised(file, project, target, notices));
  }

  private static Export revised(
      TranslationFile file, Project project, Target target, Notices notices) {
    Optional<Language> language = language(target, file);
    Revision revision = Merge.of(Message.allOf(project), units(file, language, notices));
    Languages languages = new Languages(project.language(), language.map(Language::tag).orElse(""));
    List<Unit> units = revision.live().stream().map(Revision.Live::unit).toList();
    return new Export(
        file.write(revision, languages),
        units.size(),
        units.stream().filter(unit -> !unit.isTranslated()).count(),
        units.stream().filter(unit -> unit.standing().marked()).count(),
        revision.obsolete().size());
  }

  private static Optional<Language> language(Target target, TranslationFile file) {
    String code = target.language.isEmpty() ? file.language() : target.language;
    return code.isEmpty() && !Format.isTemplate(target.name)
        ? Language.ofFile(target.name)
        : Language.of(code);
  }

  /** What was translated into another language must not pass for this one unread. */
  private static List<Unit> units(
      TranslationFile file, Optional<Language> wanted, Notices notices) {
    Optional<Language> held = Language.of(file.language());
    if (wanted.isEmpty() || held.isEmpty() || held.get().passesFor(wanted.get())) {
      return file.units();
    }
    notices.warn(
        file.languageLine(),
        "its translations were into %s, so each needs review as %s"
            .formatted(held.get(), wanted.get()));
    return file.units().stream().map(Unit::marked).toList();
  }
}
