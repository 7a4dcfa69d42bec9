package dev.narc.formats.translation;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.language.Language;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.translation.TranslatableText;
import dev.narc.compiler.translation.Translation;
import dev.narc.formats.FileNotices;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * What a writer and a translator do with a file of one format. A workbook's string has a character
 * for each byte.
 */
record TranslationFixture(TranslationFormat format) {
  static Project project(String source) {
    Compilation compilation = Compilation.of(List.of(SourceFile.of("bye.txt", source)), Set.of());
    return compilation.project().orElseThrow(() -> new AssertionError(compilation.diagnostics()));
  }

  /** Exports over a file, and checks that doing so again would change nothing. */
  String export(String source, String old) {
    Project project = project(source);
    String once = export(project, old);
    assertThat(export(project, once)).isEqualTo(once);
    return once;
  }

  private String export(Project project, String old) {
    FileNotices notices = new FileNotices();
    TranslationExport.Target target =
        new TranslationExport.Target(
            format, "fr" + format.endings().get(0), old.getBytes(charset()), "");
    return TranslationExport.of(project, target, notices)
        .map(export -> new String(export.bytes(), charset()))
        .orElseThrow(() -> new AssertionError(notices.sorted()));
  }

  /** Returns a new file in which every line is translated. */
  String translated(String source, UnaryOperator<String> translator) {
    return translatedLines(source, line -> translator.apply(line.text()));
  }

  String translatedLines(String source, Function<TranslatableText, String> translator) {
    List<RevisedUnits.Live> live =
        TranslatableText.allOf(project(source)).stream()
            .map(it -> new RevisedUnits.Live(it, unit(it.id(), it.text(), translator.apply(it))))
            .toList();
    return write(new RevisedUnits(live, List.of()));
  }

  String write(RevisedUnits revision) {
    return new String(format.empty("").write(revision, new LanguagePair("en", "fr")), charset());
  }

  private static TranslationUnit unit(String id, String source, String text) {
    return new TranslationUnit(
        id, source, text, 0, TranslationUnit.ReviewState.PLAIN, TranslationUnit.Origin.NEW);
  }

  List<Translation> read(String file) {
    FileNotices notices = new FileNotices();
    return format
        .read(file.getBytes(charset()), notices)
        .orElseThrow(() -> new AssertionError(notices.sorted()));
  }

  /** Returns the translations that a pack would take from a file, by their ids. */
  Map<String, String> packed(String source, String file) {
    return TranslationImport.of(
            project(source),
            new Language("fr"),
            format,
            file.getBytes(charset()),
            new FileNotices())
        .orElseThrow()
        .stream()
        .filter(it -> it.status() == Translation.Status.CURRENT && !it.text().isEmpty())
        .collect(Collectors.toMap(Translation::id, Translation::text));
  }

  List<String> summary(String file) {
    return read(file).stream()
        .map(it -> it.source() + " > " + it.text() + " " + it.status())
        .toList();
  }

  /** Returns the first thing said of a file, after its line. */
  String notice(byte[] file) {
    FileNotices notices = new FileNotices();
    boolean refused = format.read(file, notices).isEmpty();
    assertThat(refused).isEqualTo(notices.hasErrors());
    return notices.sorted().get(0).line() + ": " + notices.sorted().get(0).message();
  }

  String notice(String file) {
    return notice(file.getBytes(charset()));
  }

  Charset charset() {
    return format == TranslationFormat.XLSX ? ISO_8859_1 : UTF_8;
  }

  String markup(String file) {
    return format.markup(file.getBytes(charset()));
  }
}
