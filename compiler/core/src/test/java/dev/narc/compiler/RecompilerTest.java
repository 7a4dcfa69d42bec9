package dev.narc.compiler;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.compiler.diagnostic.DiagnosticLimit;
import dev.narc.compiler.index.SymbolIndex;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After any edits, compiling again gives what compiling from nothing does. */
class RecompilerTest {
  private static final Path ROOT = Path.of(System.getProperty("narc.root"));
  private static final Pattern WORD = Pattern.compile("[a-z][a-z_-]+");
  private static final int EDITS = Integer.getInteger("narc.edits", 120);

  /** Each file depends on others, in the ways that a remembered block could miss. */
  private static final Map<String, String> INTERDEPENDENT =
      Map.of(
          "a.txt",
              "#sailor_rich\nAye. {#b}\nSame. {@id one}\n#mayor_dead if times(b, me, you) > 1\nHm.\n@concept c\nTwin.",
          "b.txt",
              "#salor [id left]\n{?me.gold one: a coin | other: coins}\n#sailor_guard\n{#c to them}\n#me.trust\nSo.",
          "c.txt",
              "Twin.\nOther. {@id two}\n@on ring\n#if loud\nme: Ding. {@then me knock}\n~ tag me trust",
          "d.txt",
              "@var actor.gold = 0\n@define rich = me.gold > 5\n@signal ring(loud: bool)\n@exchange dig [about them]\nme: Psst.",
          "e.txt",
              "@point well\n@slot drawer: sailor\n@slot other: guard\n@scenes well\n#drawer.guard\ndrawer: Deep.\nguard: Very.");

  /** Lines that change what other files mean. */
  private static final List<String> FAR_REACHING =
      List.of(
          "@trait trade: sailor, guard",
          "@tag mayor-dead, salor, trust",
          "@set language = \"ja\"",
          "@set recency = 5s",
          "@set scene-lines = 3..4",
          "@var actor.sailor = true",
          "@var actor.gold = \"x\"",
          "@define rich = you.gold > 1",
          "@define guard = rich",
          "@network trust",
          "@relation sailor",
          "@actor guard",
          "@place sailor",
          "@signal knocks",
          "@signal knock(n: number)",
          "@use town",
          "Again. {@id one}",
          "#guard [id left]",
          "Twin.",
          "{#a}",
          "@tag (, gold",
          "#nobody // allow N012");

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"town", "squad", "market", "tavern", "inquest", "hub"})
  void onASample(String sample) throws IOException {
    editAtRandom(ProjectFiles.read(ROOT.resolve("samples").resolve(sample)), sample.hashCode());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
  void onFilesThatLeanOnEachOther(int seed) {
    List<SourceFile> files = new ArrayList<>();
    new TreeMap<>(INTERDEPENDENT).forEach((name, text) -> files.add(SourceFile.of(name, text)));
    editAtRandom(files, seed);
  }

  @Test
  void aDeclarationSparesTheBlocksThatDoNotNameIt() {
    SourceFile rich = SourceFile.of("a.txt", "#if me.gold > 1\nRich.");
    SourceFile plain = SourceFile.of("b.txt", "#sailor\nAye.");
    Recompiler recompiler = new Recompiler();
    recompiler.compile(List.of(rich, plain, SourceFile.of("c.txt", "@var actor.gold = 0")));
    ProjectSnapshot after =
        recompiler.compile(List.of(rich, plain, SourceFile.of("c.txt", "@var actor.gold = true")));
    assertThat(recompiler.reused()).isEqualTo(1);
    assertThat(after.compilation().diagnostics().get(0).span().text()).isEqualTo("me.gold");
  }

  @Test
  void aFileWithMoreErrorsThanAreShownIsCheckedAgainOnlyWhenItsNamesChange() {
    int errors = DiagnosticLimit.PER_FILE + 1;
    SourceFile log = SourceFile.of("log.txt", "GET /users/{id}\n".repeat(errors));
    Recompiler recompiler = new Recompiler();
    recompiler.compile(List.of(log));
    ProjectSnapshot after = recompiler.compile(List.of(log, SourceFile.of("a.txt", "#new\nAye.")));
    assertThat(recompiler.reused()).isEqualTo(1);
    assertThat(after.compilation().diagnostics()).hasSize(errors);
    after = recompiler.compile(List.of(log, SourceFile.of("a.txt", "@define id = true")));
    assertThat(after.compilation().diagnostics()).isEmpty();
  }

  private static void editAtRandom(List<SourceFile> original, long seed) {
    Random random = new Random(seed);
    List<SourceFile> files = new ArrayList<>(original);
    List<String> lines =
        original.stream().flatMap(SourceFile::lines).map(SourceLine::text).toList();
    Recompiler recompiler = new Recompiler();
    int reused = 0;
    int clean = 0;
    for (int edit = 0; edit < EDITS; edit++) {
      ProjectSnapshot again = recompiler.compile(files);
      Compilation full = Compilation.of(files, Set.of());
      String where = "seed " + seed + ", edit " + edit;
      assertWithMessage(where).that(describe(again.compilation())).isEqualTo(describe(full));
      assertWithMessage(where)
          .that(again.compilation().tables(false).orElse(null))
          .isEqualTo(full.tables(false).orElse(null));
      assertWithMessage(where)
          .that(describe(again.index()))
          .isEqualTo(describe(new Recompiler().compile(files).index()));
      reused += recompiler.reused();
      clean += full.project().isPresent() ? 1 : 0;
      // Errors would pile up and hide the tables, so edits are often undone.
      if (full.project().isEmpty() && random.nextBoolean()) {
        files = new ArrayList<>(original);
      } else {
        int chosen = random.nextInt(files.size());
        files.set(chosen, edited(files.get(chosen), lines, random));
      }
    }
    assertThat(reused).isGreaterThan(EDITS);
    assertThat(clean).isGreaterThan(EDITS / 10);
  }

  private static SourceFile edited(SourceFile file, List<String> others, Random random) {
    List<String> lines = new ArrayList<>(file.lines().map(SourceLine::text).toList());
    int at = random.nextInt(lines.size());
    String line = lines.get(at);
    switch (random.nextInt(7)) {
      case 0 -> lines.remove(at);
      case 1 -> lines.add(at, any(others, random));
      case 2 -> lines.set(at, line.substring(0, random.nextInt(line.length() + 1)));
      case 3 -> lines.set(at, line.replace(word(line, random), word(any(others, random), random)));
      case 4 -> lines.clear();
      default -> lines.add(at, any(FAR_REACHING, random));
    }
    return SourceFile.of(file.name(), String.join("\n", lines));
  }

  private static String word(String line, Random random) {
    return any(WORD.matcher(line + " me").results().map(MatchResult::group).toList(), random);
  }

  private static String any(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<String> describe(Compilation compilation) {
    return compilation.diagnostics().stream()
        .map(each -> describe(each.span()) + each.message() + each.advice().text())
        .toList();
  }

  private static List<String> describe(SymbolIndex index) {
    return index.mentions().stream()
        .map(each -> describe(each.span()) + each.symbol() + each.form())
        .toList();
  }

  private static String describe(Span span) {
    return span.position() + ":" + span.start() + "-" + span.end() + " ";
  }
}
