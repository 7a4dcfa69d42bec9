package dev.narc.portability;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.source.ProjectFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Replays every transcript of the suite and the samples in Node, in C and in C#, with a save after
 * each command.
 */
@EnabledIfSystemProperty(named = ExternalPrograms.ENGINES, matches = "true")
class TranscriptsTest {
  private static final Path FOLDER = ExternalPrograms.TARGET.resolve("transcripts");
  private static final Path ALL = FOLDER.resolve("all");
  private static final List<RecordedTranscript> RECORDINGS = new ArrayList<>();

  /** Linux takes at most 128 KiB in one argument. */
  private static final int PIECE = 100_000;

  @BeforeAll
  static void recordOnTheJvm() throws IOException {
    for (Path project :
        Stream.concat(TestProjects.cases().stream(), TestProjects.samples().stream()).toList()) {
      List<Path> files =
          TestProjects.build(project, FOLDER.resolve(TestProjects.ROOT.relativize(project)));
      Path where =
          Files.isDirectory(project)
              ? project
              : Path.of(project.toString().replace(".txt", ".play"));
      for (ProjectFiles.Entry transcript : ProjectFiles.list(where, ".play")) {
        RECORDINGS.add(RecordedTranscript.of(transcript.path(), files));
      }
    }
    assertThat(RECORDINGS.size()).isAtLeast(TestProjects.cases().size());
    Files.write(ALL, RECORDINGS.stream().map(each -> each.name() + "\t" + each.base64()).toList());
  }

  @Test
  void nodePrintsWhatTheJvmPrints() throws Exception {

    String script =
        """
        for (const line of require('fs').readFileSync(process.argv[2], 'utf8').trim().split('\\n')) {
          const [name, recording] = line.split('\\t');
          console.log(name);
          require(process.argv[1]).main([recording]);
        }""";
    ExternalPrograms.assertSame(
        "Node's output",
        ExternalPrograms.output(
            List.of(
                "node",
                "-e",
                script,
                ExternalPrograms.TARGET.resolve("js/replayer.js").toString(),
                ALL.toString())),
        allPrinted());
  }

  @ParameterizedTest
  @ValueSource(strings = {"runtime/csharp/dotnet", "mono"})
  void cSharpPrintsWhatTheJvmPrints(String runtime) throws Exception {
    ExternalPrograms.assertSame(
        runtime,
        ExternalPrograms.output(
            List.of(runtime, "runtime/csharp/target/bin/Replayer.dll", ALL.toString())),
        allPrinted());
  }

  private static List<String> allPrinted() {
    return RECORDINGS.stream()
        .flatMap(each -> Stream.concat(Stream.of(each.name()), each.printed().stream()))
        .toList();
  }

  @Test
  void cPrintsWhatTheJvmPrints() throws Exception {
    String replayer = FOLDER.resolve("replayer").toString();
    ExternalPrograms.output(
        List.of(
            "make",
            "--silent",
            "-C",
            "runtime/native",
            "program",
            "teavm=" + ExternalPrograms.TARGET.resolve("c"),
            "program=" + replayer));
    for (RecordedTranscript recording : RECORDINGS) {
      List<String> command = new ArrayList<>(List.of(replayer));
      for (int at = 0; at < recording.base64().length(); at += PIECE) {
        command.add(
            recording.base64().substring(at, Math.min(at + PIECE, recording.base64().length())));
      }
      ExternalPrograms.assertSame(
          recording.name(), ExternalPrograms.output(command), recording.printed());
    }
  }
}
