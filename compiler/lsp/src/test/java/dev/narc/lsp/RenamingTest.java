package dev.narc.lsp;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.narc.compiler.ProjectSnapshot;
import dev.narc.compiler.Recompiler;
import dev.narc.compiler.index.Mention;
import dev.narc.compiler.index.Symbol;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RenamingTest {
  private static final Path ROOT = Path.of(System.getProperty("narc.root"));
  private static final String CAST =
      """
      @use town
      @tag gloomy, noble
      @actor mara: gloomy
      @signal knock(loud: bool)
      @on knock
      #if loud and gloomy
      me: Who is it? {#hello}
      """;

  static Stream<Path> projects() throws IOException {
    return Stream.concat(
        Stream.of("town", "squad", "market", "tavern", "inquest", "hub")
            .map(ROOT.resolve("samples")::resolve),
        ProjectFiles.list(ROOT.resolve("tests/conformance"), ".txt").stream()
            .map(ProjectFiles.Entry::path)
            // What replaces a block of the library's must keep its name.
            .filter(file -> !file.endsWith("replacing.txt"))
            .filter(file -> compile(file).compilation().project().isPresent()));
  }

  /** A use that the index misses keeps the old name, which the trial compilation then refuses. */
  @Tag("slow")
  @ParameterizedTest
  @MethodSource("projects")
  void everyNameOfAProjectCanBeChanged(Path project) {
    ProjectSnapshot snapshot = compile(project);
    List<Mention> mentions = snapshot.index().mentions();
    Set<Symbol> symbols =
        mentions.stream().map(Mention::symbol).collect(Collectors.toCollection(LinkedHashSet::new));
    symbols.removeAll(snapshot.index().builtIn());
    mentions.stream()
        .filter(each -> each.span().isInLibrary())
        .map(Mention::symbol)
        .forEach(symbols::remove);
    List<String> refusals = new ArrayList<>();
    for (Symbol symbol : symbols) {
      try {
        SymbolRenamer.prepare(snapshot, symbol, true).to("zygote");
      } catch (RefusedRequest refusal) {
        refusals.add(refusal.getMessage());
      }
    }
    assertWithMessage("%s", project).that(refusals).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          TAG | gloomy | two words | cannot be a name
          TAG | gloomy | you | cannot be a name
          TAG | gloomy | Noble | the tag `noble` exists already
          TAG | gloomy | a_b | at cast.txt:2
          TAG | gloomy | mara | would mean something else
          TAG | gloomy | loud | would mean something else
          SIGNAL | knock | start | would mean something else
          SIGNAL | knock | hello | at cast.txt:4
          ACTOR | player | hero | it is built in
          CONCEPT | hello | hi | the standard library names it
          """)
  void itRefuses(Symbol.Kind kind, String name, String newName, String reason) {
    assertThat(refusal("cast.txt", CAST, Symbol.of(kind, name), newName)).contains(reason);
  }

  @Test
  void aConceptNamedByItsFileNeedsAnEditorThatRenamesFiles() {
    assertThat(refusal("bye.txt", "Bye.", Symbol.of(Symbol.Kind.CONCEPT, "bye"), "ciao"))
        .contains("named by the file bye.txt");
  }

  @Test
  void aConceptThatReplacesOneOfTheLibraryKeepsItsName() {
    assertThat(
            refusal(
                "a.txt",
                "@use town\n@concept bye [replace]\nGo.",
                Symbol.of(Symbol.Kind.CONCEPT, "bye"),
                "ciao"))
        .startsWith("cannot rename `bye`");
  }

  @Test
  void twoFilesOfOneConceptAreNotGivenOneName() {
    List<SourceFile> files =
        List.of(SourceFile.of("bye.txt", "Bye."), SourceFile.of("nost_bye.txt", "Later."));
    Symbol bye = Symbol.of(Symbol.Kind.CONCEPT, "bye");
    SymbolRenamer renaming = SymbolRenamer.prepare(new Recompiler().compile(files), bye, true);
    assertThat(assertThrows(RefusedRequest.class, () -> renaming.to("ciao")))
        .hasMessageThat()
        .contains("two files would be called ciao.txt");
  }

  @Test
  void aBrokenLineThatMayUseTheNameMustBeMended() {
    assertThat(
            refusal("bye.txt", "#sad\nBye.\n#sad [\nOh.", Symbol.of(Symbol.Kind.TAG, "sad"), "low"))
        .contains("mend bye.txt:3 first");
  }

  @Test
  void aFileThatIsNotParsedMayUseTheName() {
    String uses = "Hi.\n#sad\nCafé.\n";
    for (SourceFile other :
        List.of(
            new SourceFile("hi.txt", "hi.txt", uses.getBytes(ISO_8859_1)),
            new SourceFile("hi.txt", "hi.txt", uses.getBytes(UTF_16)),
            SourceFile.of("hi.txt", uses + "x".repeat(70_000)))) {
      ProjectSnapshot project =
          new Recompiler().compile(List.of(SourceFile.of("bye.txt", "#sad\nBye."), other));
      Symbol sad = Symbol.of(Symbol.Kind.TAG, "sad");
      assertThat(
              assertThrows(RefusedRequest.class, () -> SymbolRenamer.prepare(project, sad, true)))
          .hasMessageThat()
          .contains("cannot read hi.txt");
    }
  }

  private static String refusal(String file, String text, Symbol symbol, String name) {
    ProjectSnapshot project = new Recompiler().compile(List.of(SourceFile.of(file, text)));
    return assertThrows(
            RefusedRequest.class, () -> SymbolRenamer.prepare(project, symbol, false).to(name))
        .getMessage();
  }

  private static ProjectSnapshot compile(Path project) {
    try {
      return new Recompiler().compile(ProjectFiles.read(project));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "BRANCH, mother, 4",
    "CLOCK, run, 5",
    "KIND, enemy, 4",
    "SIGNAL, began, 2",
    "SIGNAL, shop, 2"
  })
  void theNamesOfAStoryAreChangedWhereverTheyStand(Symbol.Kind kind, String name, int places) {
    String source =
        """
        @clock run: began
        @kind enemy: bishop, eel
        @tag spoken [lasts 1 run]
        @signal died(killer: enemy)
        @var world.foe = "eel" [enemy]
        @on died
        # [id mother, cooldown 2 run]
        ~ set world.foe = any(enemy) for 1 run
        ~ go shop
        @on shop
        #seen.mother if since(mother, run) > 0
        > Hi. {@if times(mother) > times(began)}
        """;
    ProjectSnapshot project = new Recompiler().compile(List.of(SourceFile.of("a.txt", source)));
    Symbol symbol = Symbol.of(kind, name);
    assertThat(project.compilation().project().isPresent()).isTrue();
    assertThat(project.index().origins(symbol)).hasSize(1);
    assertThat(SymbolRenamer.prepare(project, symbol, false).to("zygote").getChanges().get("a.txt"))
        .hasSize(places);
  }
}
