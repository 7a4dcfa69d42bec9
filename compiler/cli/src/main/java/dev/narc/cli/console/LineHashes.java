package dev.narc.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceLine;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The fingerprints by which GitHub follows a finding while its line moves. Its upload action warns
 * of any that differs from the one that it would compute, so the constants here are its own.
 */
final class LineHashes {
  private static final int CHARACTERS = 100;
  private static final int BASE = 37;
  private static final char END = 0xFFFF;

  private final Map<String, List<String>> files = new HashMap<>();

  /**
   * Returns a line's fingerprint. A line that is not on disk, such as one of the library's, is
   * hashed alone.
   */
  String of(SourceLine line) {
    List<String> hashes = files.computeIfAbsent(line.file().path(), path -> allOf(read(path)));
    return line.number() >= 1 && line.number() <= hashes.size()
        ? hashes.get(line.number() - 1)
        : allOf(line.text()).get(0);
  }

  /**
   * Reads a file from disk, or returns the empty string. A translation's diagnostic holds only its
   * own text, and not the whole file.
   */
  private static String read(String path) {
    try {
      return new String(new ProjectFiles.Entry(Path.of(path), path, path).read().bytes(), UTF_8);
    } catch (IOException | InvalidPathException e) {
      return "";
    }
  }

  /**
   * Returns each line's fingerprint: a hash of the next 100 characters that are not blank, and a
   * number that tells equal hashes apart.
   */
  private static List<String> allOf(String file) {
    String text = file.replaceAll("\r\n?", "\n").replaceAll("[ \t]", "") + END;
    List<String> hashes = new ArrayList<>();
    Map<Long, Integer> seen = new HashMap<>();
    for (int start = 0; start < text.length(); start++) {
      if (start == 0 || text.charAt(start - 1) == '\n') {
        long hash = 0;
        for (int i = start; i < start + CHARACTERS; i++) {
          hash = hash * BASE + (i < text.length() ? text.charAt(i) : 0);
        }
        hashes.add(Long.toHexString(hash) + ":" + seen.merge(hash, 1, Integer::sum));
      }
    }
    return hashes;
  }
}
