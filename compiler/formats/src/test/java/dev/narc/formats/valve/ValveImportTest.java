package dev.narc.formats.valve;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Range;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.source.SourceFile;
import dev.narc.formats.valve.ImportDiagnostic.Kind;
import dev.narc.runtime.Event;
import dev.narc.runtime.Line;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValveImportTest {
  private static final Charset WINDOWS = Charset.forName("windows-1252");
  private static final Path SAMPLE =
      Path.of(System.getProperty("narc.root"), "samples/valve/scripts/talker");

  private static final String TOP =
      """
      criterion ConceptHi concept Hi required
      response Wave scene "wave.vcd" //Hello.
      """;
  private static final String SOUND = "rule Sound\n{\ncriteria ConceptHi\nresponse Wave\n}\n";

  @TempDir Path game;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rule Bad\n{\ncriteria ConceptHi Unheard\nresponse Wave\n}",
        "rule Bad\n{\ncriteria ConceptHi\nresponse Unheard\n}",
        "rule Bad\n{\ncriteria ConceptHi\n}",
        "rule Bad\n{\ncriteria ConceptHi\nresponse Wave",
        "rule Bad\ncriteria ConceptHi\nresponse Wave\n}",
        "rule Bad\n{\ncriteria ConceptHi\nconcept Bye required\nresponse Wave\n}",
        "rule Bad\n{\nconcept !=Bye required\nresponse Wave\n}",
        "rule Bad\n{\nconcept H* required\nresponse Wave\n}",
        "rule Bad\n{\nresponse Wave\n}",
        "rule Bad"
      })
  void aBrokenRuleCostsOnlyItself(String broken) throws IOException {
    ValveImport imported =
        importing(
            TOP
                + SOUND
                + broken
                + "\ncriterion Late \"mood\" \"1\" required\nresponse Nod\n{\nprint Hm.\n}\n"
                + "rule After\n{\ncriteria ConceptHi Late\nresponse Nod\n}\n");
    assertThat(imported.origins().keySet()).containsExactly("Sound", "After");
    assertThat(imported.diagnostics().stream().map(ImportDiagnostic::kind).toList())
        .containsExactly(Kind.RULE);
    assertThat(imported.diagnostics().get(0).position().line()).isIn(Range.closed(8, 11));
    compile(imported);
  }

  @Test
  void aCircleOfIncludesIsRefused() throws IOException {
    write("scripts/talker/a.txt", "\n#include \"talker/RULES.txt\"");
    ValveImport imported = importing(TOP + SOUND + "#include \"talker/a.txt\"");
    assertThat(imported.files()).isEmpty();
    assertThat(imported.diagnostics())
        .containsExactly(
            new ImportDiagnostic(
                new Position(game.toRealPath().resolve("scripts/talker/a.txt").toString(), 2),
                Kind.CIRCLE,
                "the includes go round in a circle: talker/rules.txt → talker/a.txt → talker/rules.txt"
                    .replace("/", game.getFileSystem().getSeparator())));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../secret.txt",
        "talker/../../secret.txt",
        "..\\secret.txt",
        "../missing.txt",
        "ABSOLUTE",
        "C:/secret.txt",
        "link.txt",
        "out/secret.txt"
      })
  void anIncludeFromOutsideIsRefused(String name) throws IOException {
    Path secret = write("secret.txt", SOUND);
    Files.createSymbolicLink(
        Files.createDirectories(game.resolve("scripts")).resolve("link.txt"), secret);
    Files.createSymbolicLink(game.resolve("scripts/out"), game);
    ValveImport imported =
        importing(TOP + "#include \"" + name.replace("ABSOLUTE", secret.toString()) + "\"");
    assertThat(imported.files()).isEmpty();
    assertThat(imported.diagnostics().stream().map(ImportDiagnostic::kind).toList())
        .containsExactly(Kind.OUTSIDE);
  }

  @Test
  void anIncludeIsReadOnceInAnyCaseAndMayBeMissing() throws IOException {
    write("scripts/More/Rules.TXT", SOUND);
    ValveImport imported =
        importing(
            TOP
                + "#include more/rules.txt\n#include \"talker\\..\\MORE\\rules.txt\"\n#include gone.txt");
    assertThat(imported.origins().keySet()).containsExactly("Sound");
    assertThat(imported.diagnostics().stream().map(ImportDiagnostic::message).toList())
        .containsExactly("there is no file `gone.txt` to include");
  }

  @Test
  void theFirstCriterionOfANameWinsAndBothRulesLive() throws IOException {
    ValveImport imported =
        importing(TOP + "criterion CONCEPTHI concept Bye required\n" + SOUND + SOUND);
    assertThat(imported.origins().keySet()).containsExactly("Sound", "Sound-2");
    assertThat(imported.files()).doesNotContainKey("responses/Bye.txt");
    assertThat(imported.diagnostics().get(0).kind()).isEqualTo(Kind.CRITERION);
  }

  @Test
  void aFileGivesTheSameHoweverItWasSaved() throws IOException {
    String text = TOP.replace("Hello.", "Café’s shut.") + SOUND;
    Map<String, String> clean = importing(text).files();
    assertThat(clean.get("responses/Hi.txt")).contains("me: Café’s shut.");
    assertThat(importing(text.replace("\n", " \t\r\n")).files()).isEqualTo(clean);
    assertThat(importing("ï»¿" + text).files()).isEqualTo(clean);
    assertThat(importing(text.replace(SOUND, SOUND.replace('\n', ' '))).files()).isEqualTo(clean);
    Path entry = Files.writeString(game.resolve("scripts/talker/rules.txt"), "\uFEFF" + text);
    assertThat(ValveImport.of(entry, UTF_8).files()).isEqualTo(clean);
    Files.writeString(entry, text, UTF_16);
    assertThat(ValveImport.of(entry, UTF_16).files()).isEqualTo(clean);
    assertThat(ValveImport.of(entry, WINDOWS).diagnostics().get(0).kind()).isEqualTo(Kind.NOT_TEXT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{me.gold} and {@once}", "# ~ @ | \\", "me: a | b // c", "set x = 1 [once]"})
  void aCommentIsSaidAsItIs(String text) throws IOException {
    for (String rules : List.of(SOUND, SOUND + SOUND)) {
      World world =
          compile(importing(TOP.replace("Hello.", text).replace("wave.vcd", "a\\{b}.vcd") + rules));
      world.signal("hi").raiseOn(world.player());
      Line line = world.poll().line();
      assertThat(line.text()).isEqualTo(text);
      assertThat(line.metadata()).containsExactly("scene", "a/{b}.vcd");
    }
  }

  @Test
  void aFactThatIsBothTextAndANumberGetsTwoVariables() throws IOException {
    ValveImport imported =
        importing(
            TOP + "criterion Few total <3 required\ncriterion Many TOTAL lots required\n" + SOUND);
    assertThat(imported.nameMapping().variablesOf("total"))
        .isEqualTo(new NameMapping.Variables("actor.fact-total", "actor.total_number"));
    assertThat(imported.diagnostics().stream().map(ImportDiagnostic::kind).toList())
        .containsExactly(Kind.RENAMED, Kind.TWO_TYPES);
  }

  @Test
  void respeakdelayBlocksTheConceptForItsSpeaker() throws IOException {
    World world = compile(importing(TOP.replace("//", "respeakdelay 30 //") + SOUND));
    assertThat(heard(world, "ann", 10_000)).containsExactly("Hello.");
    assertThat(heard(world, "ann", 10_000)).isEmpty();
    assertThat(heard(world, "bo", 10_000)).containsExactly("Hello.");
    assertThat(heard(world, "ann", 0)).containsExactly("Hello.");
  }

  @Test
  void aLimitOnOneOfTwoGroupsBlocksNothing() throws IOException {
    ValveImport imported =
        importing(
            TOP.replace("//", "respeakdelay 30 //")
                + "response Nod print Hm.\n"
                + SOUND.replace("Wave", "Wave Nod"));
    assertThat(imported.diagnostics().stream().map(ImportDiagnostic::kind).toList())
        .containsExactly(Kind.METADATA);
    World world = compile(imported);
    IntStream.range(0, 10).forEach(i -> assertThat(heard(world, "ann", 2_000)).hasSize(1));
  }

  @Test
  void aLineThatLosesItsOddsIsSilentAndNoOtherRuleSpeaks() throws IOException {
    World world =
        compile(
            importing(
                TOP
                    + SOUND
                    + "response Rare print Oh. odds 25\nrule Better\n{\ncriteria ConceptHi\nforceweight 9\nresponse Rare\n}"));
    List<String> lines =
        IntStream.range(0, 400).boxed().flatMap(i -> heard(world, "ann", 2_000).stream()).toList();
    assertThat(Set.copyOf(lines)).containsExactly("Oh.");
    assertThat(lines.size()).isIn(Range.closed(70, 130));
  }

  /** Raises the concept on an actor, lets some time pass, and returns what was said. */
  static List<String> heard(World world, String actor, long millis) {
    world.signal("hi").raiseOn(world.createActor(actor));
    world.advance(millis);
    return Stream.generate(world::poll)
        .takeWhile(Objects::nonNull)
        .filter(event -> event.kind() == Event.Kind.LINE_STARTED)
        .map(event -> event.line().text())
        .toList();
  }

  @Test
  void responsesThatLeadBackAreDropped() throws IOException {
    ValveImport imported =
        importing(
            TOP
                + "response A\n{\nresponse B\nprint One.\n}\nresponse B\n{\nresponse A\nresponse Gone\nprint Two.\n}\n"
                + SOUND.replace("Wave", "A"));
    assertThat(imported.diagnostics().stream().map(ImportDiagnostic::kind).toList())
        .containsExactly(Kind.RESPONSE, Kind.RESPONSE);
    compile(imported);
  }

  /** Whatever is done to the sample's words, what is written compiles. */
  @Property(seed = "1", tries = 300, shrinking = ShrinkingMode.OFF)
  void damagedRulesStillCompile(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder all = new StringBuilder();
    for (String file : List.of("response_rules.txt", "ships.txt", "idle.txt")) {
      all.append(Files.readString(SAMPLE.resolve(file)).replace("#include", "//"));
    }
    List<String> words = new ArrayList<>(List.of(all.toString().split("(?<=\\s)", -1)));
    List<String> odd =
        List.of(
            "\"",
            "{ ",
            "} ",
            "\n",
            "\"\" ",
            "me ",
            "world ",
            "player ",
            "start ",
            "roll ",
            "if ",
            "-1e99 ",
            "0.0004 ",
            "_ ",
            "é ",
            "speakonce ",
            "then ",
            "odds ",
            "~&-1 ",
            "&0 ",
            "a* ",
            "\"n:/=0,m:!,k:**-2:1\" ",
            "vscript ",
            "applycontexttoenemy ",
            "\"a b\\\" ",
            "\u0001 ");
    for (int left = 1 + random.nextInt(30); left > 0; left--) {
      words.set(
          random.nextInt(words.size()),
          random.nextBoolean()
              ? odd.get(random.nextInt(odd.size()))
              : words.get(random.nextInt(words.size())));
    }
    Path entry = Files.createTempFile("rules", ".txt");
    try {
      Files.writeString(entry, String.join("", words), ISO_8859_1);
      compile(ValveImport.of(entry, WINDOWS));
    } finally {
      Files.delete(entry);
    }
  }

  static World compile(ValveImport imported) {
    Compilation compilation =
        Compilation.of(
            imported.files().entrySet().stream()
                .map(file -> SourceFile.of(file.getKey(), file.getValue()))
                .toList(),
            Set.of());
    assertThat(
            compilation.diagnostics().stream()
                .filter(Diagnostic::isError)
                .map(each -> each.message() + ": " + each.span().line().text())
                .toList())
        .isEmpty();
    return World.create(Tables.load(compilation.tables(false).orElseThrow()), 0);
  }

  @Test
  void whatValveSpendsAsItStartsIsFleeting() throws IOException {
    String rules =
        """
        response Few
        {
        norepeat
        print One.
        print Two.
        }
        response Outer response Few
        rule First { criteria ConceptHi
        response Wave
        matchonce }
        rule Nested { criteria ConceptHi
        response Outer }
        """;
    List<String> headers =
        importing(TOP + SOUND + rules.replace("{ ", "\n{\n").replace(" }", "\n}"))
            .files()
            .values()
            .stream()
            .flatMap(String::lines)
            .filter(line -> line.contains("id "))
            .toList();
    assertThat(headers)
        .containsExactly(
            "# [id Sound]", "# [once, fleeting, id First]", "# [fleeting, final, id Nested]");
  }

  private ValveImport importing(String text) throws IOException {
    return ValveImport.of(write("scripts/talker/rules.txt", text), WINDOWS);
  }

  private Path write(String name, String text) throws IOException {
    Path file = game.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text, WINDOWS);
  }
}
