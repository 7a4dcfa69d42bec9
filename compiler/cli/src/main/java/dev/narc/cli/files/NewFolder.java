package dev.narc.cli.files;

import dev.narc.cli.console.CommandFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Writes a project into a new or empty folder. Its files appear only once all of them are whole.
 */
public final class NewFolder {
  private NewFolder() {}

  /** Fails unless the folder is missing or empty. */
  public static void check(Path folder) {
    if (!Files.exists(folder)) {
      return;
    }
    try {
      if (!Files.isDirectory(folder) || !children(folder).isEmpty()) {
        throw new CommandFailure(
            CommandFailure.USAGE,
            "will not overwrite " + folder + "; name a folder that is new or empty");
      }
    } catch (IOException e) {
      throw CommandFailure.reading(folder, e);
    }
  }

  /** Writes texts by their paths. The folder itself is kept, since a shell may be in it. */
  public static void write(Path folder, Map<String, String> files) {
    try {
      Path temporary =
          Files.createTempDirectory(
              Files.isDirectory(folder) ? folder : Files.createDirectories(folder), ".narc-");
      try {
        for (Map.Entry<String, String> file : files.entrySet()) {
          Path path = temporary.resolve(file.getKey());
          Files.createDirectories(path.resolveSibling(""));
          Files.writeString(path, file.getValue());
        }
        for (Path child : children(temporary)) {
          Files.move(child, folder.resolve(temporary.relativize(child)));
        }
      } finally {
        delete(temporary);
      }
    } catch (IOException e) {
      throw CommandFailure.of("write", folder, e);
    }
  }

  private static void delete(Path path) throws IOException {
    for (Path child : Files.isDirectory(path) ? children(path) : List.<Path>of()) {
      delete(child);
    }
    Files.delete(path);
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.toList();
    }
  }
}
