package dev.narc.cli;

import dev.narc.cli.console.Console;
import dev.narc.compiler.translation.Translation;
import dev.narc.formats.Notices;
import dev.narc.formats.translation.Format;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Opens the files that translators send back. */
final class TranslationFiles {
  private TranslationFiles() {}

  static boolean hasKnownEnding(Path file) {
    return Format.of(file.toString()).isPresent();
  }

  /** Prints a file's notices, and returns its translations unless it has errors. */
  static List<Translation> read(Path file, Console console) {
    Format format =
        Format.of(file.toString())
            .orElseThrow(
                () -> new Failure(Failure.USAGE, file + " is not a .po, .xlf or .csv file"));
    Notices notices = new Notices();
    Optional<List<Translation>> translations = format.read(ForeignFile.bytes(file), notices);
    ForeignFile.tell(file, notices.sorted(), console);
    return translations.orElseThrow(() -> new Failure(Failure.CONTENT, file + " has errors"));
  }
}
