package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.files.AtomicFile;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of the jar, alone in a folder, with a small heap and a hostile locale. */
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class JarIT {
  @TempDir Path folder;

  @BeforeEach
  void copyJar() throws IOException {
    Files.copy(Path.of("target/narc.jar"), folder.resolve("narc.jar"));
  }

  @Test
  void itRunsAlone() throws Exception {
    Files.writeString(
        folder.resolve("hi.txt"),
        "@set language = \"pl\"\n#ISLANDER\n{?22.5 - 0.5 few: # żółwie | other: ?} 🐢");
    assertThat(run("say", ".", "HI", "--as", "islander"))
        .isEqualTo(new Run(0, "22 żółwie 🐢\n", ""));
    assertThat(run("--version").out()).matches("narc \\d+\\.\\d+\\.\\d+, table format 1\\s+");
  }

  @Test
  void itCarriesTheNoticeOfEachLibrary() throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(folder.resolve("narc.jar"));
        Stream<Path> all = Files.walk(jar.getPath("/"))) {
      List<String> listed =
          Pattern.compile("(?m)^  [^(]+\\(([a-z0-9.]+)\\)")
              .matcher(Files.readString(jar.getPath("META-INF/THIRD-PARTY.txt")))
              .results()
              .map(match -> "/" + match.group(1).replace('.', '/') + "/")
              .toList();
      assertThat(
              all.map(Path::toString)
                  .filter(name -> name.endsWith(".class") && !name.startsWith("/dev/narc/"))
                  .filter(name -> listed.stream().noneMatch(name::startsWith))
                  .toList())
          .isEmpty();
      assertThat(Files.readString(jar.getPath("META-INF/LICENSE.txt"))).contains("Apache License");
      assertThat(Files.readString(jar.getPath("META-INF/NOTICE"))).contains("Apache Commons IO");
      assertThat(Files.readString(jar.getPath("about.html"))).contains("SAT4J");
    }
  }

  @Test
  @DisabledIfSystemProperty(named = "quick", matches = ".*")
  void itWritesThePlaygroundWithItsNotices() throws Exception {
    Files.writeString(folder.resolve("hi.txt"), "Mind the otters.");
    for (int time = 0; time < 2; time++) {
      assertThat(run("playground", "hi.txt", "-o", "site").err()).isEmpty();
    }
    String page = Files.readString(folder.resolve("site/index.html"));
    assertThat(
            Stream.of("Mind the otters.", "Marijn Haverbeke", "Stuart Knightley", "TeaVM", "Sat4j")
                .filter(part -> !page.contains(part))
                .toList())
        .isEmpty();
  }

  @Test
  void itHasTheDataOfEachLanguage() throws Exception {
    Files.writeString(folder.resolve("hi.txt"), "{1.5} coins {@id a}");
    Files.writeString(folder.resolve("de.csv"), "id,translation\na,{1.5} Münzen\n");
    assertThat(run("say", ".", "hi", "--lang", "de-AT")).isEqualTo(new Run(0, "1,5 Münzen\n", ""));
  }

  @Test
  void everyLimitIsRefusedInASmallHeap() throws Exception {
    Files.writeString(folder.resolve("file.txt"), "Hello.\n".repeat((64 << 20) / 7 + 1));
    Files.writeString(folder.resolve("line.txt"), "x".repeat(64 << 20));
    Files.writeString(folder.resolve("braces.txt"), "{~".repeat(30_000));
    Files.writeString(folder.resolve("groups.txt"), "{" + "(".repeat(60_000));
    Files.writeString(folder.resolve("weight.txt"), "Hi. {@weight 2000000000}");
    Files.writeString(
        folder.resolve("calls.txt"),
        IntStream.range(0, 33)
            .mapToObj(i -> "@concept c" + i + "\n{#c" + (i + 1) + "}\n")
            .collect(Collectors.joining("", "", "@concept c33\nEnd.")));

    Run run = run("check", ".");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(
            run.err()
                .lines()
                .filter(line -> line.contains("limit of"))
                .map(line -> line.replaceAll("\\..*", ""))
                .toList())
        .containsExactly("braces", "calls", "file", "groups", "line", "weight");
  }

  @Test
  void watchingBuildsAgainAfterEachEdit() throws Exception {
    Path source = Files.writeString(folder.resolve("hi.txt"), "One.");
    Process watcher = command("compile", "hi.txt", "-o", "hi.narc", "--watch").start();
    try (var messages = watcher.errorReader(UTF_8)) {
      assertThat(messages.readLine()).isEqualTo("narc: wrote hi.narc; watching");
      AtomicFile.write(source, "Two, and longer.".getBytes(UTF_8));
      assertThat(messages.readLine()).isEqualTo("narc: wrote hi.narc; watching");
      assertThat(Run.of("say", folder.resolve("hi.narc"), "hi").out())
          .isEqualTo("Two, and longer.\n");
    } finally {
      watcher.destroy();
      watcher.waitFor();
    }
  }

  private Run run(String... arguments) throws Exception {
    Path errors = folder.resolve("errors");
    Process process = command(arguments).redirectError(errors.toFile()).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, Files.readString(errors));
  }

  private ProcessBuilder command(String... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> words =
        new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-Xmx256m", "-Duser.language=tr"));
    words.addAll(List.of("-jar", "narc.jar"));
    words.addAll(List.of(arguments));
    ProcessBuilder command = new ProcessBuilder(words).directory(folder.toFile());
    command.environment().put("LC_ALL", "C");
    command.environment().remove("JAVA_TOOL_OPTIONS");
    return command;
  }
}
