package dev.narc.cli;

import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.diagnostic.Hint;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.language.Language;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import dev.narc.compiler.translation.Packing;
import dev.narc.compiler.translation.Translation;
import dev.narc.formats.Notice;
import dev.narc.formats.Notices;
import dev.narc.formats.translation.Format;
import dev.narc.formats.translation.Import;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Builds packs from the files that translators send back. */
final class TranslationFiles {
  private TranslationFiles() {}

  static boolean hasKnownEnding(Path file) {
    return Format.of(file.toString()).isPresent() && !Format.isTemplate(file.toString());
  }

  /** What is wrong with the file itself is among the diagnostics, so that every report has it. */
  static Packing pack(Project project, String code, Path file, Set<Fault> allowed) {
    Format format =
        Format.of(file.toString())
            .orElseThrow(
                () -> new Failure(Failure.USAGE, file + " is not a .po, .xlf or .csv file"));
    byte[] bytes = ForeignFile.bytes(file);
    Notices notices = new Notices();
    List<Translation> translations =
        Import.of(project, new Language(code), format, bytes, notices).orElse(List.of());
    Diagnostics diagnostics = new Diagnostics(allowed);
    if (!notices.sorted().isEmpty()) {
      List<SourceLine> lines =
          new SourceFile(file.toString(), file.toString(), bytes).lines().toList();
      notices.sorted().forEach(notice -> report(notice, lines, diagnostics));
    }
    return Packing.of(project, code, file.toString(), translations, diagnostics);
  }

  /** A notice gives its remedy, if it has one, after a semicolon. */
  private static void report(Notice notice, List<SourceLine> lines, Diagnostics diagnostics) {
    SourceLine line = lines.get(Math.min(notice.line(), lines.size()) - 1);
    String[] halves = notice.message().split("; ", 2);
    diagnostics.report(
        new Span(line, 0, line.text().codePointCount(0, line.text().length())),
        notice.isError() ? Fault.BAD_TRANSLATION_FILE : Fault.DOUBTFUL_TRANSLATION,
        halves.length == 2 ? Hint.REMEDY.with(halves[1]) : Hint.MEND_FILE.with(),
        halves[0]);
  }
}
