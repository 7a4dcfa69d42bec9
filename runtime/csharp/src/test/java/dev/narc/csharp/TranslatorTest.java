package dev.narc.csharp;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranslatorTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Object f() { return java.util.List.of(1).stream(); } | the JDK's Collection.stream
      Object f() { return new Thread(); }                  | the JDK's java.lang.Thread
      float f() { return 1; }                              | the type float
      String f(double x) { return "x" + x; }               | joining a double to a string
      void f() { all: for (;;) { break all; } }            | a statement of the kind LABELED_STATEMENT
      void f(int x) { switch (x) { case 1: return; } }     | a case with a colon
      void f() { synchronized (this) {} }                  | a statement of the kind SYNCHRONIZED
      Object f() { return Sample.class; }                  | reflection
      static int shared;                                   | a static field that is not final
      void f() { try {} catch (RuntimeException e) {} }    | catching one of the JDK's exceptions
      void f(byte[] a, int i) { a[i++] += 1; }             | `+=` on a target that may have side effects
      Object f() { return new Object() { int x; }; }       | an anonymous class with members
      void f() { class Local {} }                          | a statement of the kind CLASS
      class Sample2 {} } class List {                      | a second class called List
      """)
  void whatIsOutsideTheSubsetIsRefusedByFileAndLine(String member, String what) throws IOException {
    Path file =
        Files.writeString(folder.resolve("Sample.java"), "class Sample {\n\n" + member + "\n}\n");
    List<Path> support = Translator.filesIn("src/main/csharp/Java", ".cs");
    Refusal refusal =
        assertThrows(Refusal.class, () -> Translator.translate(List.of(file), support));
    assertThat(refusal).hasMessageThat().startsWith(file + ":3: " + what);
  }

  @Test
  void theAssemblyIsPlainManagedCode() throws IOException {
    List<Path> files = Translator.filesIn("src/main/csharp,target/translated", ".cs");
    assertThat(files.size()).isGreaterThan(200);
    for (Path file : files) {
      assertWithMessage("%s", file)
          .that(Files.readString(file))
          .doesNotContainMatch("\\b(unsafe|DllImport|Reflection|InteropServices|pragma|lock ?\\()");
    }
  }

  @Test
  void everyAssetOfTheUnityPackageHasAnIdOfItsOwn() throws IOException {
    UnityPackage.main(
        new String[] {folder.toString(), "1.2.3", "src/main/csharp/Api", "src/main/csharp/Java"});
    Set<String> ids = new HashSet<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path asset : all.skip(1).filter(each -> !each.toString().endsWith(".meta")).toList()) {
        String id = Files.readAllLines(Path.of(asset + ".meta")).get(1);
        assertThat(id).matches("guid: [0-9a-f]{32}");
        assertThat(ids.add(id)).isTrue();
      }
    }
    assertThat(Files.readString(folder.resolve("package.json"))).contains("\"version\": \"1.2.3\"");
    assertThat(Files.exists(folder.resolve("Runtime/Api/World.cs"))).isTrue();
  }
}
