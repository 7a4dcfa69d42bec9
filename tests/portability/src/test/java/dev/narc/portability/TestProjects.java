package dev.narc.portability;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.narc.cli.Narc;
import dev.narc.cli.console.Console;
import dev.narc.compiler.source.ProjectFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The projects of the conformance suite, and the samples. */
final class TestProjects {
  static final Path ROOT = Path.of(System.getProperty("narc.root"));

  private TestProjects() {}

  static List<Path> cases() throws IOException {
    Path suite = ROOT.resolve("tests/conformance");
    try (Stream<Path> all = Files.walk(suite, 2)) {
      return all.filter(path -> path.getNameCount() == suite.getNameCount() + 2)
          .filter(
              path ->
                  !path.getParent().endsWith("errors") && !path.getParent().endsWith("findings"))
          .filter(path -> !path.toString().endsWith(".play"))
          .sorted()
          .toList();
    }
  }

  static List<Path> samples() {
    return Stream.of("town", "squad", "market", "tavern", "inquest", "hub")
        .map(ROOT.resolve("samples")::resolve)
        .toList();
  }

  /**
   * Builds a project's tables and packs into a folder, and returns the tables and then the packs.
   */
  static List<Path> build(Path project, Path folder) throws IOException {
    Files.createDirectories(folder);
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "compile",
                project.toString(),
                "-o",
                folder.resolve("game.narc").toString(),
                "--lang",
                "pseudo"));
    for (ProjectFiles.Entry file :
        Files.isDirectory(project)
            ? ProjectFiles.list(project, "")
            : List.<ProjectFiles.Entry>of()) {
      Matcher translation = Pattern.compile("([\\w-]+)\\.(po|csv)$").matcher(file.name());
      if (translation.find()) {
        arguments.addAll(List.of("--lang", translation.group(1)));
      }
    }
    OutputStream nowhere = OutputStream.nullOutputStream();
    assertWithMessage("%s", project)
        .that(
            Narc.run(
                Console.of(InputStream.nullInputStream(), nowhere, nowhere),
                arguments.toArray(String[]::new)))
        .isEqualTo(0);
    try (Stream<Path> built = Files.list(folder)) {
      return built
          .sorted(
              Comparator.comparing((Path file) -> !file.endsWith("game.narc"))
                  .thenComparing(Path::toString))
          .toList();
    }
  }
}
