package dev.narc.cli.files;

import static java.util.stream.Collectors.toSet;

import dev.narc.compiler.ir.Project;
import dev.narc.compiler.translation.TranslatableText;
import dev.narc.compiler.translation.Translation;
import dev.narc.formats.FileNotices;
import dev.narc.formats.translation.TranslationFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Tells another program's translations, such as those of a game's menus, from narc's. Exporting
 * over them would make every one obsolete.
 */
public final class ForeignTranslation {
  /**
   * Matches what only narc's exports write, besides ids: a place in the source, a note, or the
   * title of a column.
   */
  private static final Pattern TRACE =
      Pattern.compile("(?i:\\.txt):\\d|from=.narc.|Braces are the only markup|previous source");

  private ForeignTranslation() {}

  /**
   * Whether a file holds another program's translations. One with errors is not judged here, so
   * that the export can report them by line.
   */
  public static boolean is(TranslationFormat format, byte[] file, Project project) {
    if (file.length == 0 || TRACE.matcher(format.markup(file)).find()) {
      return false;
    }
    List<Translation> translations = format.read(file, new FileNotices()).orElse(List.of());
    Set<String> ids =
        TranslatableText.allOf(project).stream().map(TranslatableText::id).collect(toSet());
    return !translations.isEmpty() && translations.stream().noneMatch(it -> ids.contains(it.id()));
  }
}
