package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.project.ProjectLoader;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.command.CommandCompiler;
import dev.narc.compiler.diagnostic.Diagnostics;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.session.TranscriptSyntax;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.translation.PackResult;
import dev.narc.compiler.translation.TranslatableText;
import dev.narc.compiler.translation.Translation;
import dev.narc.driver.Command;
import dev.narc.driver.Driver;
import dev.narc.driver.OutputLine;
import dev.narc.runtime.LanguagePack;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Layout;
import dev.narc.runtime.languages.PackFile;
import dev.narc.runtime.languages.ServedLanguages;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTest {
  @TempDir Path folder;

  /**
   * A line "translated" as itself goes through every part of a pack, and must come out as it went
   * in.
   */
  @Tag("slow")
  @TestFactory
  List<DynamicTest> noTranscriptAndNoSaveDependsOnTheLanguage() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Path project : ConformanceTest.projects()) {
      tests.add(
          DynamicTest.dynamicTest(
              Run.ROOT.relativize(project).toString(), () -> playTwice(project)));
    }
    return tests;
  }

  private static void playTwice(Path source) throws IOException {
    Compilation compilation = ProjectLoader.compile(source, Set.of());
    Project project = compilation.project().orElseThrow();
    Layout layout = TableFile.read(compilation.tables(false).orElseThrow());
    List<Translation> same =
        TranslatableText.allOf(project).stream()
            .map(each -> new Translation(each.id(), "", each.text(), Translation.Status.CURRENT, 1))
            .toList();
    PackFile built =
        PackResult.of(project, project.language(), "same.po", same, Set.of(Fault.MISSING_FORM))
            .pack()
            .orElseThrow();
    PackFile copy =
        new PackFile(
            "copy",
            built.point(),
            built.forms(),
            built.ids(),
            built.texts(),
            built.templates(),
            built.fingerprints(),
            ServedLanguages.of("copy"));

    for (ProjectFiles.Entry transcript : ConformanceTest.transcriptsOf(source)) {
      List<Driver> drivers = Stream.generate(() -> new Driver(layout, 0)).limit(3).toList();
      drivers.forEach(Driver::drainEvents);
      drivers.get(1).speak("copy", List.of(PackFile.read(copy.write())));
      drivers.get(2).speak("pseudo", List.of(PackResult.pseudo(project).pack().orElseThrow()));
      for (String typed : TranscriptSyntax.commands(Files.readString(transcript.path()))) {
        Optional<Command> command =
            new CommandCompiler(layout, drivers.get(0).knownNames())
                .compile(SourceFile.of("", typed).firstLine(), new Diagnostics());
        List<List<OutputLine>> printed =
            drivers.stream().map(each -> command.map(each::run).orElse(List.of())).toList();
        assertWithMessage(typed).that(printed.get(1)).isEqualTo(printed.get(0));
        assertWithMessage(typed).that(drivers.get(2).save()).isEqualTo(drivers.get(0).save());
      }
    }
  }

  private Path project(String french) throws IOException {
    Path project = Files.createDirectories(folder.resolve("village"));
    Files.writeString(project.resolve("bye.txt"), "Bye, {me}. {@id a}\n");
    Files.writeString(
        project.resolve("fr.po"),
        "msgctxt \"a\"\nmsgid \"Bye, {me}.\"\nmsgstr \"" + french + "\"\n");
    return project;
  }

  @Test
  void packsAreBuiltBesideTablesThatDoNotChange() throws IOException {
    Path project = project("Salut, {me}.");
    Path tables = folder.resolve("game.narc");
    Run.of("compile", project, "-o", tables);
    byte[] alone = Files.readAllBytes(tables);

    assertThat(
            Run.of(
                "compile",
                project,
                "-o",
                tables,
                "--lang",
                "FR",
                "--lang",
                "pt_br=" + project.resolve("fr.po"),
                "--lang",
                "pseudo"))
        .isEqualTo(new Run(0, "", ""));
    assertThat(Files.readAllBytes(tables)).isEqualTo(alone);
    assertThat(LanguagePack.load(Files.readAllBytes(folder.resolve("game.pt-BR.narc"))).language())
        .isEqualTo("pt-BR");
    assertThat(Run.of("say", tables, "bye", "--lang", "fr-CA").out())
        .isEqualTo("Salut, someone.\n");
    assertThat(Run.of("say", tables, "bye", "--lang", "pseudo").out())
        .isEqualTo("[Býé~, someone.]\n");
    assertThat(Run.of("say", tables, "bye", "--lang", "de").err())
        .contains("game.de.narc; `narc compile --lang`");
  }

  @Test
  void aFaultyTranslationWritesNothing() throws IOException {
    Run run =
        Run.of(
            "compile", project("Salut, {moi}."), "-o", folder.resolve("game.narc"), "--lang", "fr");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("fr.po:3:9: error[N301]");
    assertThat(folder.toFile().list()).asList().containsExactly("village");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          fr.po  ¦ msgctxt "a"/msgid "Bye."/msgstr "Salut.               ¦ 3
          fr.csv ¦ id,translation/a,"Salut.                              ¦ 2
          fr.xlf ¦ <xliff>/<file>/</xliff>                               ¦ 3
          fr.po  ¦ msgid ""/msgstr "Language: de\\n"                     ¦ 2
          fr.csv ¦ Act 1/id,translation (de)/a,Tschüss.                  ¦ 2
          fr.xlf ¦ <xliff>/<file target-language="de"></file></xliff>    ¦ 2
          """)
  void aFileThatIsBrokenOrInAnotherLanguageIsAnErrorInEveryReport(
      String name, String text, int line) throws IOException {
    Path source = Files.writeString(folder.resolve("bye.txt"), "Bye. {@id a}");
    Files.writeString(folder.resolve(name), text.replaceAll("(?<!<)/", "\n"));
    Path tables = folder.resolve("game.narc");
    for (String format : List.of("text", "json", "sarif")) {
      Run run = Run.of("compile", source, "-o", tables, "--lang", "fr", "--format", format);
      assertThat(run.exitCode()).isEqualTo(1);
      assertThat(format.equals("text") ? run.err() : run.out())
          .containsMatch("(?s)(?=.*N308).*" + name + "(:|.*[lL]ine\": ?)" + line);
    }
    assertThat(Files.exists(tables)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "zh_TW.csv, zh-TW, zh-HK",
    "zh-Hant.csv, zh-Hant, zh-TW",
    "es-419.csv, es-419, es-MX",
    "sr@latin.csv, sr@latin, sr-ME",
    "nb.csv, nb, no",
    "iw.csv, he, iw",
    "tl.csv, fil, tl",
    "mi.csv, mi, mi",
    "la.csv, la, la",
    "oc.csv, oc, oc"
  })
  void theSourceAndItsTablesFindTheSameTranslation(String name, String code, String wanted)
      throws IOException {
    Path source = Files.writeString(folder.resolve("bye.txt"), "Bye. {@id a}");
    Files.writeString(folder.resolve(name), "id,translation (" + code + ")\na,Right.");
    for (String other : List.of("zh", "es", "sr")) {
      Files.writeString(folder.resolve(other + ".csv"), "id,translation\na,Wrong.");
    }
    Path tables = folder.resolve("game.narc");
    Run.of("compile", source, "-o", tables, "--lang", code, "--lang", "zh", "--lang", "es");
    for (Path each : List.of(source, tables)) {
      assertThat(Run.of("say", each, "bye", "--lang", wanted))
          .isEqualTo(new Run(0, "Right.\n", ""));
    }
  }

  @Test
  void aSlipInTheOptionIsExplained() throws IOException {
    Path project = project("Salut.");
    assertThat(Run.of("say", project, "bye", "--lang", "fr.po").err())
        .contains("`--lang fr=fr.po`");
    assertThat(Run.of("say", project, "bye", "--lang", "french").err())
        .contains("not the code of a language");
    assertThat(Run.of("say", project, "bye", "--lang", "de").err())
        .contains("has no de.po, .xlf, .xlsx or .csv");
    assertThat(Run.of("say", project, "bye", "--lang", "fr=gone.po").err())
        .contains("no such file");
    Files.writeString(project.resolve("FR.csv"), "id,translation\na,Adieu.\n");
    assertThat(Run.of("say", project, "bye", "--lang", "fr").err())
        .contains("are in `fr`; name one");
  }

  @Test
  void theReplHearsAnEditOfATranslation() throws IOException {
    Path project = project("Salut.");
    InputStream typing =
        new SequenceInputStream(
            new ByteArrayInputStream("say player bye\n".getBytes(UTF_8)),
            new ByteArrayInputStream("say player bye\n".getBytes(UTF_8)) {
              @Override
              public synchronized int read(byte[] into, int at, int length) {
                if (pos == 0) {
                  Assertions.assertDoesNotThrow(() -> project("Au revoir."));
                }
                return super.read(into, at, length);
              }
            });
    assertThat(Run.reading(typing, "repl", project, "--lang", "fr").out())
        .matches("(?s)> language fr\n.*player: Salut\\..*player: Au revoir\\.\n");
  }

  @Test
  void theTownsTranslationsAreWholeAndUpToDate() throws IOException {
    Path town = Run.ROOT.resolve("samples/town");
    assertThat(
            Run.of(
                "compile",
                town,
                "-o",
                folder.resolve("town.narc"),
                "--lang",
                "fr",
                "--lang",
                "pl",
                "--strict"))
        .isEqualTo(new Run(0, "", ""));
    for (String name : List.of("fr.po", "pl.csv")) {
      Path kept = town.resolve("languages").resolve(name);
      Path again = Files.copy(kept, folder.resolve(name));
      Run.of("export", name.substring(3), town, "-o", again);
      assertWithMessage("export %s again", kept).that(Files.mismatch(again, kept)).isEqualTo(-1);
    }
  }
}
