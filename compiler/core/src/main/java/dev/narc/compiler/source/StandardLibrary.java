package dev.narc.compiler.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/**
 * The standard library, which is in the compiler's jar. A jar cannot be listed, so it has indexes.
 */
public final class StandardLibrary {
  public static final List<String> MODULES = List.of("combat", "emotions", "social", "town");

  private StandardLibrary() {}

  /** Reads the files of one of the {@link #MODULES}. */
  public static List<SourceFile> read(String module) {
    String folder = "stdlib/" + module + "/";
    return new String(bytes(folder + "index"), UTF_8)
        .lines()
        .map(file -> SourceFile.ofLibrary(folder + file, bytes(folder + file)))
        .toList();
  }

  private static byte[] bytes(String name) {
    try (InputStream in = StandardLibrary.class.getResourceAsStream("/" + name)) {
      return Objects.requireNonNull(in, name).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
