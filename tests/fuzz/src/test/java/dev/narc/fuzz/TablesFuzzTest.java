package dev.narc.fuzz;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.LoadException;
import dev.narc.runtime.Tables;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class TablesFuzzTest {
  static List<byte[]> tables() throws IOException {
    return FuzzInputs.seeds(".txt").stream()
        .map(
            source -> Compilation.of(List.of(new SourceFile("hi.txt", "hi.txt", source)), Set.of()))
        .flatMap(compilation -> compilation.tables(false).stream())
        .toList();
  }

  /** Any file is either refused by a {@link LoadException}, or safe to play. */
  @MethodSource("tables")
  @FuzzTest(maxDuration = "2m")
  void load(byte[] bytes) {
    for (byte[] file : List.of(bytes, FuzzInputs.withValidChecksum(bytes))) {
      if (loads(file)) {
        TablesPlayer.play(file);
      }
    }
  }

  private static boolean loads(byte[] file) {
    try {
      Tables.load(file);
      return true;
    } catch (LoadException e) {
      return false;
    }
  }
}
