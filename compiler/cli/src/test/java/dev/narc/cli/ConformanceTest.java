package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.narc.cli.project.ProjectLanguages;
import dev.narc.cli.project.ProjectLoader;
import dev.narc.cli.repl.TranscriptReplay;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.proof.Proofs;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.table.Layout;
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
  private static final List<Path> SAMPLES =
      Stream.of("town", "squad", "market", "tavern", "inquest", "hub")
          .map(Run.ROOT.resolve("samples")::resolve)
          .toList();
  private static final String EXPECT = "// expect ";

  @TestFactory
  List<DynamicTest> transcripts() throws IOException {
    return cases().stream()
        .map(
            project ->
                dynamicTest(
                    SUITE.relativize(project).toString(),
                    () -> replay(project, project.getParent().endsWith("warnings"))))
        .toList();
  }

  private static List<Path> cases() throws IOException {
    List<Path> projects = new ArrayList<>();
    for (Path feature : children(SUITE)) {
      if (Files.isDirectory(feature)
          && !feature.endsWith("errors")
          && !feature.endsWith("findings")) {
        children(feature).stream()
            .filter(each -> !each.toString().endsWith(".play"))
            .forEach(projects::add);
      }
    }
    assertThat(projects).isNotEmpty();
    return projects;
  }

  /** Returns every project that has transcripts: the suite's, and then the samples. */
  static List<Path> projects() throws IOException {
    return Stream.concat(cases().stream(), SAMPLES.stream()).toList();
  }

  static List<ProjectFiles.Entry> transcriptsOf(Path project) throws IOException {
    return ProjectFiles.list(
        Files.isDirectory(project) ? project : Path.of(project.toString().replace(".txt", ".play")),
        ".play");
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
    for (Path sample : SAMPLES) {
      replay(sample, false);
      assertThat(Run.of("check", sample).err()).isEmpty();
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
    Layout layout =
        TableFile.read(ProjectLoader.compile(project, Set.of()).tables(false).orElseThrow());
    for (ProjectFiles.Entry transcript : transcriptsOf(project)) {
      // The first command is left alone, since what answers `start` may be expected below it.
      String text = Files.readString(transcript.path());
      int first = text.indexOf('\n', text.indexOf("> "));
      String saving =
          text.substring(0, first)
              + text.substring(first).replaceAll("(?m)^> ", "> save between\n> load between\n$0");
      TranscriptReplay replay =
          TranscriptReplay.of(
              SourceFile.of(transcript.name(), saving),
              layout,
              new ProjectLanguages(project, List.of(), Set.of()));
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
