package dev.narc.formats.translation;

import dev.narc.compiler.ir.Project;
import dev.narc.compiler.translation.Message;
import dev.narc.formats.Notices;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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
    return old.map(file -> revised(file, project, language(target, file, notices)));
  }

  private static Export revised(TranslationFile file, Project project, String language) {
    Revision revision = Merge.of(Message.allOf(project), file.units());
    Languages languages = new Languages(project.language().replace('_', '-'), language);
    List<Unit> units = revision.live().stream().map(Revision.Live::unit).toList();
    return new Export(
        file.write(revision, languages),
        units.size(),
        units.stream().filter(unit -> !unit.isTranslated()).count(),
        units.stream().filter(unit -> unit.standing().marked()).count(),
        revision.obsolete().size());
  }

  private static String language(Target target, TranslationFile file, Notices notices) {
    Optional<String> asked = Languages.tag(target.language);
    Optional<String> held = Languages.tag(file.language());
    if (asked.isPresent() && held.isPresent() && !asked.equals(held)) {
      notices.warn(
          1, "its translations were into " + held.get() + ", and now pass for " + asked.get());
    }
    String stem = target.name.replaceFirst("\\.[^.]*$", "");
    return Stream.of(target.language, file.language(), stem)
        .filter(code -> !code.isEmpty())
        .findFirst()
        .flatMap(Languages::tag)
        .orElse("");
  }
}
