package dev.narc.compiler;

import static com.google.common.truth.Truth.assertThat;

import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.StandardLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Under {@code @use} the library's warnings are dropped, so it is also compiled as a project. */
class LibraryTest {
  private static final Path STDLIB = Path.of(System.getProperty("narc.root"), "stdlib");

  static List<String> modules() throws IOException {
    try (Stream<Path> all = Files.list(STDLIB)) {
      return all.filter(Files::isDirectory)
          .map(each -> each.getFileName().toString())
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("modules")
  void anIndexListsExactlyItsFoldersFiles(String module) throws IOException {
    Path folder = STDLIB.resolve(module);
    Path index = folder.resolve("index");
    try (Stream<Path> all = Files.walk(folder)) {
      assertThat(Files.readAllLines(index).stream().map(folder::resolve).toList())
          .containsExactlyElementsIn(
              all.filter(each -> Files.isRegularFile(each) && !each.equals(index)).toList());
    }
  }

  @ParameterizedTest
  @MethodSource("modules")
  void aModuleIsCleanAlone(String module) throws IOException {
    assertClean(Snippets.compile("@use " + module));
    assertClean(Compilation.of(ProjectFiles.read(STDLIB.resolve(module)), Set.of()));
  }

  @Test
  void useKnowsEveryModule() throws IOException {
    assertThat(modules()).containsExactlyElementsIn(StandardLibrary.MODULES);
  }

  @Test
  void theModulesAreCleanTogether() throws IOException {
    assertClean(Snippets.compile("@use " + String.join(", ", modules())));
    assertClean(Compilation.of(ProjectFiles.read(STDLIB), Set.of()));
  }

  private static void assertClean(Compilation compilation) {
    assertThat(
            compilation.diagnostics().stream()
                .map(
                    each ->
                        each.span().line().file().path()
                            + ":"
                            + each.span().line().number()
                            + ": "
                            + each.message())
                .toList())
        .isEmpty();
    assertThat(compilation.tables(false)).isPresent();
  }
}
