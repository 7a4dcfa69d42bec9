package dev.narc.cli;

import dev.narc.cli.console.Console;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.language.Language;
import dev.narc.formats.Notices;
import dev.narc.formats.translation.Export;
import dev.narc.formats.translation.Format;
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
      super(Format.PO, console);
    }
  }

  @Command(
      name = "xliff",
      description = "Write an XLIFF 1.2 file for a translator.",
      footer = "  narc export xliff dialogue -o agency.xlf --lang pt-BR")
  static final class Xliff extends ExportTranslationCommand {
    Xliff(Console console) {
      super(Format.XLIFF, console);
    }
  }

  @Command(
      name = "csv",
      description = "Write a spreadsheet for a translator.",
      footer = "  narc export csv dialogue -o pl.csv")
  static final class Csv extends ExportTranslationCommand {
    Csv(Console console) {
      super(Format.CSV, console);
    }
  }

  private final Format format;
  private final Console console;

  @Parameters(paramLabel = "SRC", description = Projects.SOURCE)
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

  @Mixin private Allowances allowances;

  private ExportTranslationCommand(Format format, Console console) {
    this.format = format;
    this.console = console;
  }

  @Override
  public Integer call() {
    OutputFile file = OutputFile.claim(output, FileKind.of(format));
    Export.Target target = target(file.contents());
    Project project = Projects.checked(source, allowances.faults(), console);
    if (ForeignTranslation.is(format, file.contents(), project)) {
      throw file.foreign();
    }
    Notices notices = new Notices();
    Optional<Export> revised = Export.of(project, target, notices);
    ForeignFile.tell(output, notices.sorted(), console);
    Export export =
        revised.orElseThrow(
            () -> new Failure(Failure.CONTENT, output + " has errors, and is left as it was"));
    file.write(export.bytes());
    console.println(
        ("wrote " + Words.count(export.lines(), "line") + " to " + output + ": ")
            + (export.untranslated() + " to translate, " + export.marked() + " to review, ")
            + (export.obsolete() + " obsolete"));
    return 0;
  }

  private Export.Target target(byte[] old) {
    if (!language.isEmpty() && Language.of(language).isEmpty()) {
      throw new Failure(
          Failure.USAGE, "`" + language + "` is not a known language code, such as fr or pt-BR");
    }
    return new Export.Target(format, String.valueOf(output.getFileName()), old, language);
  }
}
