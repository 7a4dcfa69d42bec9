package dev.narc.portability;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.source.Folder;
import dev.narc.compiler.translation.Packing;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TourTest {
  @ParameterizedTest
  @ValueSource(strings = {"town", "squad", "market", "tavern", "inquest"})
  void javaScriptSaysWhatTheJvmSays(String sample, @TempDir Path scratch) throws Exception {
    assumeTrue(isOnPath("node"), "Node is not installed");
    Path project = Path.of(System.getProperty("narc.root"), "samples", sample);
    Compilation compilation = Compilation.of(Folder.read(project), Set.of());
    byte[] tables = compilation.tables(false).orElseThrow();
    byte[] pack = Packing.pseudo(compilation.project().orElseThrow()).pack().orElseThrow().write();
    Path encodedPack = Files.write(scratch.resolve("pack"), Base64.getEncoder().encode(pack));
    Path encoded = Files.write(scratch.resolve("tables"), Base64.getEncoder().encode(tables));

    Process node =
        new ProcessBuilder(
                "node",
                "-e",
                "require(process.argv[1]).main(process.argv.slice(2).map(file => require('fs').readFileSync(file, 'utf8')))",
                Path.of("target/js/tour.js").toAbsolutePath().toString(),
                encoded.toString(),
                encodedPack.toString())
            .redirectErrorStream(true)
            .start();
    List<String> printed = new String(node.getInputStream().readAllBytes(), UTF_8).lines().toList();

    assertThat(printed.size()).isGreaterThan(200);
    assertThat(printed).isEqualTo(Tour.of(tables, pack));
  }

  private static boolean isOnPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
  }
}
