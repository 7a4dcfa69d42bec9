package dev.narc.playground;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.proof.Proofs;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the page's worker in Node, and holds its tables, diagnostics and play to the JVM's. */
@Tag("slow")
class SameAsJvmTest {
  private static final Path ROOT = Path.of(System.getProperty("narc.root"));
  private static final Path MODULE = ROOT.resolve("compiler/playground");

  /** Each leans on something that the page gets from a stand-in, or from TeaVM's class library. */
  private static final List<String> ODD_SOURCES =
      List.of(
          "@set language = pl\n{?5 one: kot | few: koty | many: kotów | other: kota} {1.5}",
          "@set language = \"de_CH\"\n{*grouped: {1234567.5}} {?ordinal(2) two: b | other: c}",
          "@set language = cy\n{?ordinal(3) few: a | other: b}",
          "@set language = zzz\nHello.",
          "#cafe\u0301\nCafe\u0301 {me\u00a0} \uD83D\uDC1F {@meta mood\u3000very glum}",
          "#caf\u00e9_\u0130\u1e9e [cooldown 2\uff0cmin]\nOne {\u200b\u0007}.",
          "#a [id \u5b57\uD840\uDC00]\nOne.\n#a\nTwo.\u2003//\u00a0ALLOW N201,\u00a0N102\n",
          "{1" + "0".repeat(400) + "} {0.1 + 0.2} {123456789012345678901234567890}",
          "# [cooldown 99999999999999999999999d, priority 1" + "0".repeat(30) + "]\nOne.",
          "@var world.a = -0\n# if world.a == 0 and world.a > -0.0\n{-0} {0} {-2.5} {*pause 0.0005s}",
          "{~a|".repeat(32) + "b" + "}".repeat(32),
          "{" + "(".repeat(5000) + "1" + ")".repeat(5000) + "}",
          "{1" + " + 1".repeat(5000) + "}",
          "word ".repeat(13_000),
          "word ".repeat(14_000),
          "{\n".repeat(1500));

  private record Request(String project, List<Object> call, String expected) {}

  private final List<Request> requests = new ArrayList<>();

  @TempDir Path folder;

  @Test
  void theConformanceSuiteAndTheSamples() throws Exception {
    for (Path feature : children(ROOT.resolve("tests/conformance"))) {
      for (Path each : children(feature)) {
        if (feature.endsWith("errors") || feature.endsWith("findings")) {
          for (String source : Files.readString(each).split("(?m)^// ---\n", -1)) {
            addSource(each + "\n" + source, source);
          }
        } else if (!each.toString().endsWith(".play")) {
          addProject(each);
        }
      }
    }
    for (String sample : List.of("town", "squad", "hub", "inquest", "tavern", "market")) {
      addProject(ROOT.resolve("samples").resolve(sample));
    }
    assertThat(requests.stream().filter(each -> each.call.get(0).equals("tables")).count())
        .isAtLeast(500);
    compare();
  }

  @Test
  void oddSources() throws Exception {
    for (String source : ODD_SOURCES) {
      addSource(source.substring(0, Math.min(60, source.length())), source);
    }
    compare();
  }

  private void addSource(String title, String source) {
    addBuild(title, List.of(SourceFile.of("case.txt", source)));
  }

  private void addProject(Path project) throws IOException {
    String title = project.toString();
    List<SourceFile> files = ProjectFiles.read(project);
    addBuild(title, files);
    Playground onJvm = new Playground();
    files.forEach(file -> onJvm.put(file.name(), textOf(file)));
    Path transcripts =
        Files.isDirectory(project) ? project : Path.of(title.replace(".txt", ".play"));
    for (ProjectFiles.Entry entry : ProjectFiles.list(transcripts, ".play")) {
      String transcript = Files.readString(entry.path());
      expect(title, onJvm.restart(0), "restart", 0);
      expect(title, onJvm.play(transcript), "play", transcript);
    }
  }

  /** What it expects comes from the compiler as the commands run it. */
  private void addBuild(String title, List<SourceFile> files) {
    expect(title, "null", "reset");
    files.forEach(file -> expect(title, "null", "put", file.name(), textOf(file)));
    Compilation compilation = Compilation.of(files, Set.of());
    List<Diagnostic> found = new ArrayList<>(compilation.diagnostics());
    expect(title, DiagnosticJson.of(found), "check");
    compilation.project().ifPresent(project -> found.addAll(Proofs.of(project, Set.of())));
    expect(title, DiagnosticJson.of(found), "prove");
    byte[] tables = compilation.tables(false).orElse(new byte[0]);
    expect(title, Json.of(Base64.getEncoder().encodeToString(tables)), "tables");
  }

  private void expect(String project, String answer, Object... call) {
    requests.add(new Request(project, List.of(call), answer));
  }

  private void compare() throws Exception {
    Path calls = folder.resolve("requests.json");
    Path printed = folder.resolve("answers");
    Files.writeString(calls, Json.of(requests.stream().map(Request::call).toList()));
    ProcessBuilder node =
        new ProcessBuilder(
                "node",
                MODULE.resolve("src/test/node/worker.mjs").toString(),
                MODULE.resolve("target/classes/dev/narc/playground/page.html").toString(),
                calls.toString())
            .redirectErrorStream(true)
            .redirectOutput(printed.toFile());
    try {
      node.start().waitFor();
    } catch (IOException e) {
      abort("Node is not installed");
    }
    List<String> answers = Files.readAllLines(printed);
    assertWithMessage("%s", answers.subList(Math.max(0, answers.size() - 20), answers.size()))
        .that(answers.size())
        .isEqualTo(requests.size());
    List<String> differences = new ArrayList<>();
    for (int i = 0; i < answers.size(); i++) {
      if (!answers.get(i).equals(requests.get(i).expected)) {
        differences.add(difference(requests.get(i), answers.get(i)));
      }
    }
    assertWithMessage("the first of %s differences", differences.size())
        .that(differences.stream().limit(10).toList())
        .isEmpty();
  }

  private static String difference(Request request, String answer) {
    int first = Arrays.mismatch(request.expected.toCharArray(), answer.toCharArray());
    return (request.call.get(0) + " of " + request.project)
        + ("\n JVM: " + around(first, request.expected))
        + ("\n page: " + around(first, answer) + "\n");
  }

  private static String around(int at, String text) {
    return text.substring(Math.max(0, at - 80), Math.min(text.length(), at + 160));
  }

  private static String textOf(SourceFile file) {
    return new String(file.bytes(), UTF_8);
  }

  private static List<Path> children(Path parent) throws IOException {
    if (!Files.isDirectory(parent)) {
      return List.of();
    }
    try (Stream<Path> all = Files.list(parent)) {
      return all.sorted().toList();
    }
  }
}
