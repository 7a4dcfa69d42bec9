package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.cli.command.Subcommands;
import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.files.AtomicFile;
import dev.narc.cli.files.FileKind;
import dev.narc.cli.files.OutputFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** Gives every command that writes each kind of file that it does not own. */
class OutputFileTest {
  /** A way of writing the file {@code name} in the folder {@code DIR}. */
  private enum Writer {
    TABLES("x.narc", "compile SRC -o DIR/x.narc"),
    PACK("x.pseudo.narc", "compile SRC -o DIR/x.narc --lang pseudo"),
    PO("fr.po", "export po SRC -o DIR/fr.po"),
    XLIFF("fr.xlf", "export xliff SRC -o DIR/fr.xlf"),
    CSV("fr.csv", "export csv SRC -o DIR/fr.csv"),
    XLSX("fr.xlsx", "export xlsx SRC -o DIR/fr.xlsx"),
    SCRIPT("booth.csv", "export voice SRC -o DIR/booth.csv"),
    WORKBOOK("booth.xlsx", "export voice SRC -o DIR/booth.xlsx"),
    LOGBOOK("narc-logbook.csv", "export voice SRC -o DIR/booth.csv --audio DIR"),
    NAMES("names.ts", "export names SRC --as ts -o DIR/names.ts"),
    PAGE("x.html", "simulate SRC --runs 1 --hours 0.01 --html DIR/x.html"),
    PLAYGROUND("index.html", "playground SRC -o DIR"),
    SAVE("x.sav", "repl SRC"),
    TALK("chat.txt", "import conversation IN/chat.xml -o DIR"),
    PROJECT("project", "import valve IN/rules.rr -o DIR/project");

    final String name;
    final String command;

    Writer(String name, String command) {
      this.name = name;
      this.command = command;
    }

    Run run(Path folder) {
      return Run.withInput("save " + folder.resolve(name), arguments(command, folder));
    }

    boolean isImport() {
      return command.startsWith("import");
    }
  }

  private static final String SOURCE = "Fair winds. {@id winds}\n";

  @TempDir static Path inputs;

  /** Files of every kind, each under the name of its writer if it has one. */
  private static final Map<String, byte[]> SPECIMENS = new LinkedHashMap<>();

  @TempDir Path folder;

  @BeforeAll
  static void makeSpecimens() throws IOException {
    Files.writeString(inputs.resolve("bye.txt"), SOURCE);
    Files.writeString(
        inputs.resolve("chat.xml"),
        "<conversation startNode='1'><node id='1' response='Hi.'/></conversation>");
    Files.writeString(
        inputs.resolve("rules.rr"),
        """
        criterion IsHi concept Hi required
        response Hi { print "Hi." }
        rule Hi { criteria IsHi response Hi }
        """);
    for (Writer writer : Writer.values()) {
      Path own = Files.createDirectory(inputs.resolve(writer.name()));
      Run run = writer.run(own);
      assertWithMessage(writer + ": " + run).that(run.exitCode()).isEqualTo(0);
      if (writer != Writer.PROJECT) {
        SPECIMENS.put(writer.name(), Files.readAllBytes(own.resolve(writer.name)));
      }
    }
    Map.of(
            "source", SOURCE,
            "a transcript", "> say player bye\nplayer: Fair winds.\n",
            "code", "// Mine.\nexport const lives = 3;\n",
            "a page", "<!DOCTYPE html>\n<title>My game</title>\n",
            "a budget", "Voice,Fee\r\nmara,100\r\n",
            "menus in PO", "#: menu.c:3\nmsgid \"Quit\"\nmsgstr \"Quitter\"\n",
            "menus in CSV", "id,source,translation\nquit,Quit,Quitter\n",
            "menus in XLIFF",
                "<xliff version='1.2'><file><body><trans-unit id='quit'><source>Quit</source>"
                    + "<target>Quitter</target></trans-unit></body></file></xliff>")
        .forEach((what, text) -> SPECIMENS.put(what, text.getBytes(UTF_8)));
    SPECIMENS.put(
        "a playtest",
        QuayGame.evening(QuayGame.tables(QuayGame.SOURCE, false)).world.takeRecording());
    SPECIMENS.put("a picture", "\u0089PNG\r\n\u001a\n\0\0".getBytes(ISO_8859_1));
    ByteArrayOutputStream casting = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(casting, "Other", null)) {
      book.newWorksheet("Cast").value(0, 0, "Who");
    }
    SPECIMENS.put("a workbook", casting.toByteArray());
  }

  @ParameterizedTest
  @EnumSource
  void everyOtherKindIsRefusedAndNothingIsWritten(Writer writer) throws IOException {
    for (Map.Entry<String, byte[]> specimen : SPECIMENS.entrySet()) {
      if (writer.isImport() || !specimen.getKey().equals(writer.name())) {
        Files.write(folder.resolve(writer.name), specimen.getValue());
        assertRefused(writer, specimen.getKey());
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFolderIsRefused(Writer writer) throws IOException {
    Files.writeString(Files.createDirectory(folder.resolve(writer.name)).resolve("a"), "Mine.");
    assertRefused(writer, "a folder");
  }

  @ParameterizedTest
  @EnumSource
  @DisabledOnOs(OS.WINDOWS)
  void aLinkIsJudgedByWhatItLeadsTo(Writer writer) throws IOException {
    Path link = folder.resolve(writer.name);
    Path target = Files.writeString(folder.resolve("target"), "Dear diary,\n");
    Files.createSymbolicLink(link, target.getFileName());
    assertRefused(writer, "a link to a diary");
    if (!writer.isImport()) {
      Files.delete(target);
      assertThat(writer.run(folder).exitCode()).isEqualTo(0);
      assertThat(Files.isSymbolicLink(link)).isTrue();
      assertThat(Files.readAllBytes(target)).isEqualTo(SPECIMENS.get(writer.name()));
    }
    Files.delete(link);
    Files.createSymbolicLink(link, link);
    assertRefused(writer, "a link to itself");
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"TALK", "PROJECT"})
  void itsOwnFileOrAnEmptyOneIsReplacedUnlessReadOnly(Writer writer) throws IOException {
    Path file = Files.createFile(folder.resolve(writer.name));
    assertThat(file.toFile().setReadOnly()).isTrue();
    assertThat(assertRefused(writer, "a read-only file")).contains("read-only");
    assertThat(file.toFile().setWritable(true)).isTrue();
    for (int time = 0; time < 2; time++) {
      assertThat(writer.run(folder).exitCode()).isEqualTo(0);
      assertThat(Files.readAllBytes(file)).isEqualTo(SPECIMENS.get(writer.name()));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ids DIR", "test DIR --update"})
  void anEditOfAReadOnlyFileIsRefused(String command) throws IOException {
    Files.writeString(folder.resolve("ahoy.txt"), "Ahoy.\n");
    Files.writeString(folder.resolve("bye.txt"), "Bye.\n").toFile().setReadOnly();
    Files.writeString(folder.resolve("bye.play"), "> say player bye\n").toFile().setReadOnly();
    Map<Path, String> before = snapshot();
    Run run = Run.of(arguments(command, folder));
    assertThat(run.exitCode()).isEqualTo(CommandFailure.USAGE);
    assertThat(run.err()).containsMatch("bye\\.\\w+, which is read-only");
    assertThat(snapshot()).isEqualTo(before);
  }

  @Test
  void updatingLeavesAloneWhatIsNoTranscript() throws IOException {
    Files.writeString(folder.resolve("bye.txt"), SOURCE);
    SPECIMENS.forEach(
        (what, bytes) -> AtomicFile.write(folder.resolve(what + ".play"), bytes.clone()));
    Map<Path, String> before = snapshot();
    assertThat(Run.of("test", folder, "--update").out()).contains("\n1 passed, ");
    assertThat(snapshot()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "compile SRC --lang fr=DIR/fr.po -o DIR/fr.po",
        "compile SRC --watch -o DIR/fr.po",
        "compile SRC -o DIR/new.txt",
        "compile SRC -o DIR/new.xlf",
        "export names SRC --as c -o DIR/new.play",
        "export csv SRC -o DIR/narc-logbook.csv"
      })
  void aNameOfAnotherKindIsRefused(String command) throws IOException {
    Files.write(folder.resolve("fr.po"), SPECIMENS.get("PO"));
    Map<Path, String> before = snapshot();
    assertThat(Run.of(arguments(command, folder)).err()).contains(", which is a name for ");
    assertThat(snapshot()).isEqualTo(before);
  }

  @ParameterizedTest
  @EnumSource(names = {"PO", "XLIFF", "CSV"})
  void aTranslationIsStillOursWhenAllOfItsLinesHaveGone(Writer writer) throws IOException {
    Path file = Files.write(folder.resolve(writer.name), SPECIMENS.get(writer.name()));
    Path other = Files.writeString(folder.resolve("hi.txt"), "Hello.\n");
    assertThat(Run.of("export", writer.command.split(" ", -1)[1], other, "-o", file).out())
        .startsWith("wrote 1 line");
  }

  @ParameterizedTest
  @CsvSource({"TABLES, tables.narc", "PACK, french.fr.narc", "SAVE, world.sav"})
  void aFileOfTheFirstReleaseIsStillOurs(Writer writer, String name) throws IOException {
    Path file = folder.resolve(writer.name);
    Files.write(file, Files.readAllBytes(Run.ROOT.resolve("tests/formats/1").resolve(name)));
    assertThat(writer.run(folder).exitCode()).isEqualTo(0);
    assertThat(Files.readAllBytes(file)).isEqualTo(SPECIMENS.get(writer.name()));
  }

  @Test
  void aFileThatIsSavedMeanwhileIsLeftAlone() throws IOException {
    Path path = Files.writeString(folder.resolve("fr.po"), "old");
    OutputFile file = OutputFile.claim(path, FileKind.PO);
    byte[] old = file.contents();
    Files.writeString(path, "new");
    assertThat(assertThrows(CommandFailure.class, () -> file.write(old)))
        .hasMessageThat()
        .contains("was saved while");
    assertThat(Files.readString(path)).isEqualTo("new");
  }

  /** Keeps a new command or option that writes from being left out of this test. */
  @Test
  void everyCommandWithAnOutputIsAWriterHere() {
    OutputStream nowhere = OutputStream.nullOutputStream();
    CommandLine root = new CommandLine(CommandLine.Model.CommandSpec.create().name(""));
    Subcommands.addTo(root, Console.of(InputStream.nullInputStream(), nowhere, nowhere), "");
    List<CommandLine> commands = new ArrayList<>(List.of(root));
    for (int i = 0; i < commands.size(); i++) {
      commands.addAll(commands.get(i).getSubcommands().values());
    }
    List<String> writing =
        commands.stream()
            .map(CommandLine::getCommandSpec)
            .filter(spec -> spec.findOption("-o") != null)
            .map(spec -> spec.qualifiedName().strip())
            .toList();
    assertThat(writing).contains("export po");
    assertThat(Stream.of(Writer.values()).map(it -> it.command.split(" [A-Z]", -1)[0]).toList())
        .containsAtLeastElementsIn(writing);
  }

  /** Asserts that a command refuses to write, and returns what it printed. */
  private String assertRefused(Writer writer, String what) throws IOException {
    Map<Path, String> before = snapshot();
    Run run = writer.run(folder);
    String printed = run.out() + run.err();
    String story = writer + " over " + what + ": " + printed;
    assertWithMessage(story).that(snapshot()).isEqualTo(before);
    assertWithMessage(story).that(run.exitCode()).isNotEqualTo(0);
    assertWithMessage(story).that(printed).contains(writer.name);
    assertWithMessage(story).that(printed).doesNotContain("a bug in narc");
    return printed;
  }

  private Map<Path, String> snapshot() throws IOException {
    Map<Path, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.toList()) {
        boolean plain = Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
        files.put(file, plain ? Files.readString(file, ISO_8859_1) : "a link or a folder");
      }
    }
    return files;
  }

  private static Object[] arguments(String command, Path folder) {
    Map<String, Path> places =
        Map.of("SRC", inputs.resolve("bye.txt"), "IN", inputs, "DIR", folder);
    Pattern place = Pattern.compile(String.join("|", places.keySet()));
    return Stream.of(command.split(" ", -1))
        .map(place::matcher)
        .map(word -> word.replaceFirst(it -> Matcher.quoteReplacement(places.get(it.group()) + "")))
        .toArray();
  }
}
