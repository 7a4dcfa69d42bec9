package dev.narc.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Supplies the seeds of the fuzz targets, and mends the files that the fuzzer makes of them. */
final class FuzzInputs {
  private FuzzInputs() {}

  /** Returns the contents of the conformance suite's files with that ending. */
  static List<byte[]> seeds(String ending) throws IOException {
    List<byte[]> seeds = new ArrayList<>();
    try (Stream<Path> all =
        Files.walk(Path.of(System.getProperty("narc.root"), "tests/conformance"))) {
      for (Path file : all.filter(each -> each.toString().endsWith(ending)).sorted().toList()) {
        seeds.add(Files.readAllBytes(file));
      }
    }
    return seeds;
  }

  /**
   * Returns a copy of a file with the right length and checksum, which the fuzzer would never
   * guess.
   */
  static byte[] withValidChecksum(byte[] bytes) {
    byte[] file = bytes.clone();
    if (file.length >= 16) {
      ByteBuffer.wrap(file).putInt(8, file.length);
      CRC32 checksum = new CRC32();
      checksum.update(file, 0, file.length - 4);
      ByteBuffer.wrap(file).putInt(file.length - 4, (int) checksum.getValue());
    }
    return file;
  }

  /** Returns a file of {@code tests/formats}. */
  static byte[] released(String name) {
    try {
      return Files.readAllBytes(Path.of(System.getProperty("narc.root"), "tests/formats", name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
