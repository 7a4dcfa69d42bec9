package dev.narc.compiler;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.Tables;
import dev.narc.runtime.World;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {
  private static final String CLEAN =
      """
      @TAG ISLANDER, café
      @var actor.MIND = "calm"
      // a comment
      #ISLANDER_café if me.MIND == "calm" [PRIORITY 2, cooldown 1.5MIN]
      ~ set me.mind = "busy"
      Déjà vu. {@weight 2}

      #
      Hello.
      """;

  @TempDir Path folder;

  static Stream<Named<UnaryOperator<String>>> waysOfSaving() {
    return Stream.of(
        Named.of("a byte-order mark", text -> "\uFEFF" + text),
        Named.of("CRLF", text -> text.replace("\n", "\r\n")),
        Named.of("CR", text -> text.replace("\n", "\r")),
        Named.of("no final newline", String::stripTrailing),
        Named.of("indentation", text -> text.replaceAll("(?m)^", "\t \u3000")),
        Named.of("trailing spaces", text -> text.replace("\n", " \t\u00A0\n")),
        Named.of("trailing comments", text -> text.replace("\n", "\t// {so} \"it\n")),
        Named.of("direction marks", text -> text.replaceAll("(?m)^(?=[#@~/])", "\u200F")),
        Named.of("curly quotes", text -> text.replace("\"busy\"", "“busy”")),
        Named.of("odd spaces", text -> text.replace("set me", "set\u00A0\tme")),
        Named.of("decomposed names", text -> text.replaceFirst("café", "cafe\u0301")));
  }

  @ParameterizedTest
  @MethodSource("waysOfSaving")
  void theTablesAreTheSame(UnaryOperator<String> saved) {
    assertThat(Snippets.tables(saved.apply(CLEAN))).isEqualTo(Snippets.tables(CLEAN));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG", "lt-LT"})
  void theLocaleChangesNothing(String tag) {
    byte[] usual = Snippets.tables(CLEAN);
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(tag));
    try {
      assertThat(Snippets.tables(CLEAN)).isEqualTo(usual);
    } finally {
      Locale.setDefault(before);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32", "GBK"})
  void otherEncodingsAreRefused(String encoding) {
    SourceFile file =
        new SourceFile("hi.txt", "hi.txt", "Hello.\nDéjà vu".getBytes(Charset.forName(encoding)));
    List<Diagnostic> diagnostics = Compilation.of(List.of(file), Set.of()).diagnostics();
    assertThat(diagnostics.stream().map(Diagnostic::fault).toList())
        .containsExactly(Fault.NOT_UTF8);
    assertThat(diagnostics.get(0).span().position())
        .isEqualTo(encoding.startsWith("UTF") ? "hi.txt:1" : "hi.txt:2");
  }

  @Test
  void hiddenAndOtherFilesAreSkipped() throws IOException {
    for (String name : List.of("b.TXT", "sub/a.txt", ".c.txt", ".git/d.txt", "~$b.txt", "e.md")) {
      write(name, "Hello.");
    }
    assertThat(ProjectFiles.read(folder).stream().map(SourceFile::name).toList())
        .containsExactly("b.TXT", "sub/a.txt")
        .inOrder();
  }

  @Test
  void theSameSourcesGiveTheSameBytesFromAnyFolder() throws IOException {
    write("one/hi.txt", CLEAN);
    write("two/deeper/hi.txt", CLEAN);
    assertThat(tables("one/../one/.")).isEqualTo(tables("two/deeper"));
    assertThat(tables("one/hi.txt")).isEqualTo(tables("one"));
  }

  @Test
  void theOrderOfFilesDoesNotChangeWhatIsSaid() throws IOException {
    String first = "@concept hi\n# [chance 50%]\nA\nB\n#?x\nC\nD\n";
    String second = "@concept hi\n#!y [boost -1]\nE\nF\n# [recency 0, chance 10%]\nG\n";
    write("one/a.txt", first);
    write("one/b.txt", second);
    write("two/a.txt", second);
    write("two/b.txt", first);
    World one = World.create(Tables.load(tables("one")), 3);
    World two = World.create(Tables.load(tables("two")), 3);
    for (int i = 0; i < 100; i++) {
      assertThat(Snippets.say(one)).isEqualTo(Snippets.say(two));
    }
  }

  private byte[] tables(String project) throws IOException {
    return Compilation.of(ProjectFiles.read(folder.resolve(project)), Set.of())
        .tables(false)
        .orElseThrow();
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text, UTF_8);
  }
}
