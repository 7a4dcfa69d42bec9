package dev.narc.cli.files;

import dev.narc.cli.playground.PlaygroundPage;
import dev.narc.cli.simulate.ForecastPage;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.formats.constants.TargetLanguage;
import dev.narc.formats.translation.TranslationFormat;
import dev.narc.formats.voice.LogbookFile;
import dev.narc.runtime.assembly.SaveFile;
import dev.narc.runtime.core.format.Container;
import dev.narc.runtime.recording.RecordingFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Each kind of file that a command writes, and how it is told from the others. */
public enum FileKind {
  // The logbook comes before the other kinds that end in .csv, so that its file's name is taken for
  // a logbook's.
  LOGBOOK("a logbook", List.of(LogbookFile.NAME)),
  SOURCE("source", List.of(".txt")),
  TRANSCRIPT("a transcript", List.of(".play")),
  PO("a translation", TranslationFormat.PO.endings()),
  XLIFF("a translation", TranslationFormat.XLIFF.endings()),
  CSV("a translation", TranslationFormat.CSV.endings()),
  SCRIPT("a recording script", List.of(".xlsx", ".csv")),
  XLSX("a translation", TranslationFormat.XLSX.endings()),
  PAGE("a forecast", List.of(".html", ".htm")),
  PLAYGROUND("a playground", List.of(".html")),
  TABLES("tables", List.of()),
  PACK("a language pack", List.of()),
  SAVE("a save", List.of()),
  RECORDING("a playtest", List.of(".rec")),
  NAMES("a list of names", List.of());

  /**
   * How many bytes are read to recognise a file, so that a large file of another kind is refused
   * unread.
   */
  private static final int BEGINNING = 1024;

  final String noun;

  /**
   * The endings that the file's name may have. With none, any name will do that is not another
   * kind's.
   */
  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  final List<String> endings;

  FileKind(String noun, List<String> endings) {
    this.noun = noun;
    this.endings = endings;
  }

  public static FileKind of(TranslationFormat format) {
    return switch (format) {
      case PO -> PO;
      case XLIFF -> XLIFF;
      case CSV -> CSV;
      case XLSX -> XLSX;
    };
  }

  boolean hasEnding(Path file) {
    return endings.stream().anyMatch(ending -> ProjectFiles.hasEnding(file.toString(), ending));
  }

  /** Returns the other kind that a file of this name would be taken for, if there is one. */
  Optional<FileKind> otherKindFor(Path file) {
    return Stream.of(values())
        .filter(kind -> kind.hasEnding(file))
        .findFirst()
        .filter(first -> first != this && (first == LOGBOOK || !hasEnding(file)));
  }

  /**
   * Whether a file that is not empty may be of this kind. The kinds that people edit have no fixed
   * beginning and always pass: their commands read the whole file later, and refuse a foreign one
   * then.
   */
  boolean recognises(InputStream file) throws IOException {
    return switch (this) {
      case TABLES -> isContainer('T', file.readNBytes(BEGINNING));
      case PACK -> isContainer('L', file.readNBytes(BEGINNING));
      case SAVE -> SaveFile.isSave(file.readNBytes(BEGINNING));
      case RECORDING -> RecordingFile.isRecording(file.readNBytes(BEGINNING));
      case NAMES -> TargetLanguage.wrote(file.readNBytes(BEGINNING));
      case PLAYGROUND -> PlaygroundPage.wrote(file.readNBytes(BEGINNING));
      case PAGE -> ForecastPage.wrote(file.readNBytes(BEGINNING));
      case SOURCE, TRANSCRIPT, PO, XLIFF, CSV, XLSX, SCRIPT, LOGBOOK -> true;
    };
  }

  /**
   * Whether a file starts as a narc container of the kind that {@code letter} stands for, in any
   * version.
   */
  private static boolean isContainer(char letter, byte[] beginning) {
    return new Container(letter, 0, 0, "").isOfKind(beginning);
  }
}
