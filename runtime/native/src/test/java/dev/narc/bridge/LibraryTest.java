package dev.narc.bridge;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.bridge.Programs.DIST;
import static dev.narc.bridge.Programs.TARGET;
import static dev.narc.bridge.Programs.packOf;
import static dev.narc.bridge.Programs.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the test programs in C and C#, each of which says at its top what it checks. */
class LibraryTest {
  private static Path tables;

  @BeforeAll
  static void compile(@TempDir Path folder) {
    tables = Programs.compile(Path.of("src/test/resources/quay.txt"), folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"contract", "sanitized/contract"})
  void theHeaderIsKept(String program) throws Exception {
    assertThat(run(TARGET.resolve(program), tables, packOf(tables))).isEqualTo("passed\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "host",
        "memory",
        "pauses",
        "starve",
        "sanitized/memory",
        "sanitized/removals",
        "sanitized/soak"
      })
  void itIsAGoodGuest(String program) throws Exception {
    assertThat(run(TARGET.resolve(program), tables)).isEqualTo("passed\n");
  }

  @Test
  void itExportsJustWhatTheHeaderDeclares() throws Exception {
    List<String> declared =
        Pattern.compile("(?m)^NARC_API [^(]*?(narc_\\w+)\\(")
            .matcher(Files.readString(DIST.resolve("narc.h")))
            .results()
            .map(match -> match.group(1))
            .toList();
    assertThat(declared).contains("narc_say");
    assertThat(symbols("--defined-only")).containsExactlyElementsIn(declared);
  }

  /** So it cannot print, exit, abort, or touch a signal, a timer, a thread or the locale. */
  @Test
  void itImportsOnlyMemoryArithmeticJumpsAndALock() throws Exception {
    String harmless =
        "malloc|free|mem(cpy|move|set|cmp)|strlen|fmod|floor|sqrt|_?(set|long)jmp"
            + "|pthread_mutex_(un)?lock|c16rtomb|mbrtoc16"
            + "|_ITM_.*|__(cxa_finalize|gmon_start__|tls_get_addr|stack_chk_fail|\\w+_chk)";
    List<String> imported = symbols("--undefined-only");
    assertThat(imported).contains("malloc");
    assertThat(imported.stream().filter(name -> !name.matches(harmless)).toList()).isEmpty();
  }

  private static List<String> symbols(String which) throws Exception {
    return run("nm", "--dynamic", "--just-symbols", which, DIST.resolve("libnarc.so"))
        .lines()
        .map(symbol -> symbol.replaceAll("@.*", ""))
        .toList();
  }
}
