package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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
        if (!feature.endsWith("errors") && !project.toString().endsWith(".play")) {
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
    List<DynamicTest> tests = new ArrayList<>();
    for (Path file : children(SUITE.resolve("errors"))) {
      for (String source : Files.readString(file).split("(?m)^// ---\n", -1)) {
        tests.add(dynamicTest(file.getFileName() + " " + tests.size(), () -> diagnose(source)));
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  @Test
  void theSampleIsCleanAndItsTranscriptsHold() {
    replay(Run.ROOT.resolve("samples/town"), false);
  }

  private static void replay(Path project, boolean warns) {
    Run run = Run.of("test", project);
    assertWithMessage("%s%s", run.out(), run.err()).that(run.exitCode()).isEqualTo(0);
    assertWithMessage("warnings: %s", run.err()).that(!run.err().isEmpty()).isEqualTo(warns);
  }

  private static void diagnose(String source) {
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
            Compilation.of(List.of(SourceFile.of("case.txt", source)), Set.of())
                .diagnostics()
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
