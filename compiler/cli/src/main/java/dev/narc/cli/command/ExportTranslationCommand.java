package dev.narc.cli.command;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.console.CountFormat;
import dev.narc.cli.files.FileKind;
import dev.narc.cli.files.ForeignTranslation;
import dev.narc.cli.files.InputFile;
import dev.narc.cli.files.OutputFile;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.language.Language;
import dev.narc.formats.FileNotices;
import dev.narc.formats.translation.TranslationExport;
import dev.narc.formats.translation.TranslationFormat;
import dev.narc.formats.translation.WordCounts;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a translator's file, or brings one up to date. Each format is a command of its own. */
abstract class ExportTranslationCommand implements Callable<Integer> {
  @Command(name = "po", description = "Write a gettext file for a translator.", footer = Po.EXAMPLE)
  static final class Po extends ExportTranslationCommand {
    static final String EXAMPLE = "  narc export po dialogue -o fr.po";

    Po(Console console) {
      super(TranslationFormat.PO, console);
    }
  }

  @Command(
      name = "xliff",
      description = "Write an XLIFF 1.2 file for a translator.",
      footer = "  narc export xliff dialogue -o agency.xlf --lang pt-BR")
  static final class Xliff extends ExportTranslationCommand {
    Xliff(Console console) {
      super(TranslationFormat.XLIFF, console);
    }
  }

  @Command(
      name = "csv",
      description = "Write a sheet of comma-separated values for a translator.",
      footer = "  narc export csv dialogue -o pl.csv")
  static final class Csv extends ExportTranslationCommand {
    Csv(Console console) {
      super(TranslationFormat.CSV, console);
    }
  }

  @Command(
      name = "xlsx",
      description = "Write an Excel workbook for a translator.",
      footer = "  narc export xlsx dialogue -o de.xlsx")
  static final class Xlsx extends ExportTranslationCommand {
    Xlsx(Console console) {
      super(TranslationFormat.XLSX, console);
    }
  }

  private final TranslationFormat format;
  private final Console console;

  @Parameters(paramLabel = "SRC", description = ProjectLoader.SOURCE)
  private Path source;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The file to write. If it exists, the translator's work in it is kept.")
  private Path output;

  @Option(
      names = "--lang",
      paramLabel = "CODE",
      description = "The language to translate into. By default, the file or its name says.")
  private String language = "";

  @Mixin private AllowOption allow;

  private ExportTranslationCommand(TranslationFormat format, Console console) {
    this.format = format;
    this.console = console;
  }

  @Override
  public Integer call() {
    OutputFile file = OutputFile.claim(output, FileKind.of(format));
    TranslationExport.Target target = target(file.contents());
    Project project = ProjectLoader.checked(source, allow.faults(), console);
    if (ForeignTranslation.is(format, file.contents(), project)) {
      throw file.foreign();
    }
    FileNotices notices = new FileNotices();
    Optional<TranslationExport> revised = TranslationExport.of(project, target, notices);
    InputFile.tell(output, notices.sorted(), console);
    TranslationExport export =
        revised.orElseThrow(
            () ->
                new CommandFailure(
                    CommandFailure.CONTENT, output + " has errors, and is left as it was"));
    file.write(export.bytes());
    console.println(
        ("wrote " + CountFormat.count(export.lines(), "line") + " to " + output + ": ")
            + (export.untranslated() + " to translate, " + export.marked() + " to review, ")
            + (export.obsolete() + " obsolete"));
    WordCounts words = export.words();
    console.println(
        (CountFormat.count(words.all(), "word") + " in all: ")
            + (words.toTranslate() + " to translate, " + words.toReview() + " to review"));
    return 0;
  }

  private TranslationExport.Target target(byte[] old) {
    if (!language.isEmpty() && Language.of(language).isEmpty()) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          "`" + language + "` is not a known language code, such as fr or pt-BR");
    }
    return new TranslationExport.Target(
        format, String.valueOf(output.getFileName()), old, language);
  }
}
