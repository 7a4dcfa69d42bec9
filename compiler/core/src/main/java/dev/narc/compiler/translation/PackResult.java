package dev.narc.compiler.translation;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.language.Language;
import dev.narc.runtime.languages.PackFile;
import dev.narc.runtime.languages.ServedLanguages;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The result of building a language pack.
 *
 * @param pack empty if any diagnostic is an error
 * @param wanted how many lines and names have words to translate
 * @param held how many translations are left out until they are reviewed
 */
public record PackResult(
    List<Diagnostic> diagnostics, Optional<PackFile> pack, int wanted, int translated, int held) {
  /** The code of the language that is made of the source, for testing layouts. */
  public static final String PSEUDO = "pseudo";

  /** Builds the pack of the {@link Language} with a tag, from the file at a path. */
  public static PackResult of(
      Project project,
      String language,
      String path,
      List<Translation> translations,
      Set<Fault> allowed) {
    return of(project, language, path, translations, new Diagnostics(allowed));
  }

  /** Builds a pack, and adds to the diagnostics that reading the translator's file gave. */
  public static PackResult of(
      Project project,
      String language,
      String path,
      List<Translation> translations,
      Diagnostics diagnostics) {
    PackBuilder packer = new PackBuilder(project, language, diagnostics);
    translations.forEach(each -> packer.add(each, path));
    return packer.finish(language, new Language(language).reach(new Language(project.language())));
  }

  public static PackResult pseudo(Project project) {
    PackBuilder packer = new PackBuilder(project, project.language(), new Diagnostics(Set.of()));
    packer.addPseudo();
    return packer.finish(PSEUDO, ServedLanguages.of(PSEUDO));
  }
}
