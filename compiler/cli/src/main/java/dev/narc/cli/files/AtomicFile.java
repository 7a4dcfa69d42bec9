package dev.narc.cli.files;

import dev.narc.cli.console.CommandFailure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes a file so that, whatever happens, it holds either all the old bytes or all the new. Only
 * {@link OutputFile} calls it, having decided that the file may be written.
 */
public final class AtomicFile {
  private AtomicFile() {}

  public static void write(Path file, byte[] bytes) {
    try {
      if (!Files.exists(file)) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.exists(folder)) {
          Files.createDirectories(folder);
        }
        replace(file, bytes);
      } else if (Files.isRegularFile(file)) {
        replace(file, bytes);
      } else {
        // A device such as /dev/null must not be replaced.
        Files.write(file, bytes);
      }
    } catch (IOException e) {
      throw CommandFailure.of("write", file, e);
    }
  }

  private static void replace(Path file, byte[] bytes) throws IOException {
    Path temporary =
        file.resolveSibling(".narc-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      try (FileChannel out =
          FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
          out.write(rest);
        }
        out.force(true);
      }
      if (Files.exists(file)
          && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(file));
      }
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }
}
