package dev.narc.cli.project;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.files.InputFile;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.language.Language;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.translation.PackResult;
import dev.narc.compiler.translation.Translation;
import dev.narc.formats.FileNotice;
import dev.narc.formats.FileNotices;
import dev.narc.formats.translation.TranslationFormat;
import dev.narc.formats.translation.TranslationImport;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Builds packs from the files that translators send back. */
final class TranslationPacker {
  private TranslationPacker() {}

  static boolean hasKnownEnding(Path file) {
    return TranslationFormat.of(file.toString()).isPresent()
        && !TranslationFormat.isTemplate(file.toString());
  }

  /**
   * Builds a pack from one file. Faults of the file itself become diagnostics too, so that every
   * format of report has them.
   */
  static PackResult pack(Project project, String code, Path file, Set<Fault> allowed) {
    TranslationFormat format =
        TranslationFormat.of(file.toString())
            .orElseThrow(
                () ->
                    new CommandFailure(
                        CommandFailure.USAGE,
                        file + " is not a .po, .xlf, .sdlxliff, .mqxliff, .xlsx or .csv file"));
    byte[] bytes = InputFile.bytes(file);
    FileNotices notices = new FileNotices();
    List<Translation> translations =
        TranslationImport.of(project, new Language(code), format, bytes, notices).orElse(List.of());
    Diagnostics diagnostics = new Diagnostics(allowed);
    if (!notices.sorted().isEmpty()) {
      // A workbook has no lines to show, and its notices name rows.
      byte[] shown = format == TranslationFormat.XLSX ? new byte[0] : bytes;
      List<SourceLine> lines =
          new SourceFile(file.toString(), file.toString(), shown).lines().toList();
      notices.sorted().forEach(notice -> report(notice, lines, diagnostics));
    }
    return PackResult.of(project, code, file.toString(), translations, diagnostics);
  }

  /** Reports a notice as a diagnostic. What follows a semicolon in the notice becomes the hint. */
  private static void report(FileNotice notice, List<SourceLine> lines, Diagnostics diagnostics) {
    SourceLine line =
        notice.line() <= lines.size()
            ? lines.get(notice.line() - 1)
            : new SourceLine(lines.get(0).file(), notice.line(), 0, 0);
    String[] halves = notice.message().split("; ", 2);
    diagnostics.report(
        new Span(line, 0, line.text().codePointCount(0, line.text().length())),
        notice.isError() ? Fault.BAD_TRANSLATION_FILE : Fault.DOUBTFUL_TRANSLATION,
        halves.length == 2 ? Hint.REMEDY.with(halves[1]) : Hint.MEND_FILE.with(),
        halves[0]);
  }
}
