package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.narc.cli.repl.Replay;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.proof.Proofs;
import dev.narc.compiler.source.Folder;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.table.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs {@code tests/conformance}, whose README gives the layout. */
class ConformanceTest {
  private static final Path SUITE = Run.ROOT.resolve("tests/conformance");
  private static final String EXPECT = "// expect ";

  @TestFactory
  List<DynamicTest> transcripts() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Path feature : children(SUITE)) {
      for (Path project : Files.isDirectory(feature) ? children(feature) : List.<Path>of()) {
        if (!feature.endsWith("errors")
            && !feature.endsWith("findings")
            && !project.toString().endsWith(".play")) {
          String name = SUITE.relativize(project).toString();
          tests.add(dynamicTest(name, () -> replay(project, feature.endsWith("warnings"))));
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  @TestFactory
  List<DynamicTest> errors() throws IOException {
    return cases("errors", Compilation::diagnostics);
  }

  @TestFactory
  List<DynamicTest> findings() throws IOException {
    return cases(
        "findings", compilation -> Proofs.of(compilation.project().orElseThrow(), Set.of()));
  }

  private static List<DynamicTest> cases(
      String folder, Function<Compilation, List<Diagnostic>> found) throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Path file : children(SUITE.resolve(folder))) {
      for (String source : Files.readString(file).split("(?m)^// ---\n", -1)) {
        tests.add(
            dynamicTest(file.getFileName() + " " + tests.size(), () -> diagnose(source, found)));
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  @Test
  void theSamplesAreCleanAndTheirTranscriptsHold() throws IOException {
    for (String sample : List.of("town", "squad", "market", "tavern", "inquest")) {
      replay(Run.ROOT.resolve("samples").resolve(sample), false);
      assertThat(Run.of("check", Run.ROOT.resolve("samples").resolve(sample)).err()).isEmpty();
    }
  }

  private static void replay(Path project, boolean warns) throws IOException {
    Run run = Run.of("test", project);
    assertWithMessage("%s%s", run.out(), run.err()).that(run.exitCode()).isEqualTo(0);
    assertWithMessage("warnings: %s", run.err()).that(!run.err().isEmpty()).isEqualTo(warns);
    replayThroughSaves(project);
  }

  /** Replays each transcript again, with a save and a restore before every command. */
  private static void replayThroughSaves(Path project) throws IOException {
    Layout layout = Layout.read(Projects.compile(project, Set.of()).tables(false).orElseThrow());
    Path where =
        Files.isDirectory(project) ? project : Path.of(project.toString().replace(".txt", ".play"));
    for (Folder.Entry transcript : Folder.list(where, ".play")) {
      // The first command is left alone, since what answers `start` may be expected below it.
      String text = Files.readString(transcript.path());
      int first = text.indexOf('\n', text.indexOf("> "));
      String saving =
          text.substring(0, first)
              + text.substring(first).replaceAll("(?m)^> ", "> save between\n> load between\n$0");
      Replay replay = Replay.of(SourceFile.of(transcript.name(), saving), layout);
      assertWithMessage("%s", transcript.shown())
          .that(
              Stream.concat(replay.mistakes().stream(), replay.differences().stream())
                  .map(Diagnostic::message)
                  .toList())
          .isEmpty();
    }
  }

  private static void diagnose(String source, Function<Compilation, List<Diagnostic>> found) {
    List<String> expected = new ArrayList<>();
    List<String> lines = source.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      int at = lines.get(i).lastIndexOf(EXPECT);
      if (at >= 0) {
        for (String code : lines.get(i).substring(at + EXPECT.length()).strip().split(" ", -1)) {
          expected.add((i + 1) + " " + code);
        }
      }
    }
    assertWithMessage("%s", source)
        .that(
            found
                .apply(Compilation.of(List.of(SourceFile.of("case.txt", source)), Set.of()))
                .stream()
                .map(each -> each.span().line().number() + " " + each.fault().code())
                .toList())
        .containsExactlyElementsIn(expected);
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.sorted().toList();
    }
  }
}
