package dev.narc.formats.translation;

import dev.narc.compiler.source.Folder;
import dev.narc.compiler.translation.Translation;
import dev.narc.formats.Notices;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that translators work in. */
public enum Format {
  PO(".po"),
  XLIFF(".xlf", ".xliff"),
  CSV(".csv", ".tsv");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> endings;

  Format(String... endings) {
    this.endings = List.of(endings);
  }

  public static Optional<Format> of(String fileName) {
    return Stream.of(values())
        .filter(format -> format.endings.stream().anyMatch(it -> Folder.hasEnding(fileName, it)))
        .findFirst();
  }

  public List<String> endings() {
    return endings;
  }

  /** Returns a file's translations, or nothing if {@code notices} has been given an error. */
  public Optional<List<Translation>> read(byte[] bytes, Notices notices) {
    return PoReader.read(bytes, notices)
        .filter(file -> !notices.hasErrors())
        .map(file -> file.units().stream().map(Unit::translation).toList());
  }
}
