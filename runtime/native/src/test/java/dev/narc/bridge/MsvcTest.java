package dev.narc.bridge;

import static com.google.common.truth.Truth.assertThat;
import static dev.narc.bridge.Programs.DIST;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reads the released source for what MSVC lacks, since the build has no MSVC to compile it. */
class MsvcTest {
  private static final Path SOURCE = DIST.resolve("source");

  private static final Pattern GCC_ONLY =
      Pattern.compile(
          "\\b(__builtin_|__atomic_|__sync_|__attribute|__asm|__typeof|__extension|__int128)"
              + "|\\b(__thread|_Thread_local|_Atomic|typeof|asm)\\b|\\(\\{|\\?:");

  /** By each option for GCC, that for MSVC, which is empty if MSVC needs none. */
  private static final Map<String, String> OPTIONS =
      Map.of(
          "-std=gnu11", "/std:c11",
          "-O2", "/O2",
          "-fwrapv", "/d2UndefIntOverflow-",
          "-ffp-contract=off", "/fp:precise",
          "-fno-strict-aliasing", "",
          "-fno-math-errno", "");

  @Test
  void onlyTheHeadersThatAlsoServeMsvcUseGccsExtensions() throws IOException {
    List<Path> users = new ArrayList<>();
    try (Stream<Path> files = Files.walk(SOURCE)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String code = Files.readString(file);
        // The text of messages is not code.
        if (!file.endsWith("strings.c") && GCC_ONLY.matcher(code).find()) {
          users.add(SOURCE.relativize(file));
        }
      }
    }
    assertThat(users).containsExactly(Path.of("compiler.h"), Path.of("teavm/exceptions.h"));
  }

  @Test
  void eachOptionHasItsFormForMsvc() throws IOException {
    assertThat(options("flags")).containsExactlyElementsIn(OPTIONS.keySet());
    assertThat(options("flags-msvc"))
        .containsAtLeastElementsIn(OPTIONS.values().stream().filter(o -> !o.isEmpty()).toList());
  }

  private static List<String> options(String file) throws IOException {
    return List.of(Files.readString(SOURCE.resolve(file)).strip().split(" ", 0));
  }
}
