package dev.narc.formats.valve;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.narc.runtime.core.table.Limits;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the files of one game's {@code scripts} folder, and none outside it. */
final class ScriptFolder {
  private static final int DEEPEST = 64;

  private final Path shownRoot;
  private final Path root;
  private final Charset encoding;
  private final Collection<ImportDiagnostic> diagnostics;
  private final Set<Path> seen = new HashSet<>();
  private final List<Path> open = new ArrayList<>();

  /** Reads the tokens of one file, and may call {@link #include} for others. */
  interface Reader {
    void read(TokenReader file) throws IOException;
  }

  ScriptFolder(Path entry, Charset encoding, Collection<ImportDiagnostic> diagnostics)
      throws IOException {
    Path real = entry.toRealPath();
    this.root = rootOf(real);
    this.shownRoot = entry.isAbsolute() ? root : Path.of("").toRealPath().relativize(root);
    this.encoding = encoding;
    this.diagnostics = diagnostics;
  }

  /**
   * Returns the nearest folder above the entry file that is called {@code scripts}, or else where
   * that folder would be.
   */
  private static Path rootOf(Path entry) {
    Path own = requireNonNullElse(entry.getParent(), entry);
    for (Path folder = own; folder != null; folder = folder.getParent()) {
      if (isNamed(folder, "scripts")) {
        return folder;
      }
    }
    return isNamed(own, "talker") ? requireNonNullElse(own.getParent(), own) : own;
  }

  private static boolean isNamed(Path path, String name) {
    return String.valueOf(path.getFileName()).equalsIgnoreCase(name);
  }

  /** Reads a file that is included, unless it has been read already. */
  void include(String name, Position from, Reader reader) throws IOException {
    Deque<String> steps = steps(name);
    Path file = steps == null ? null : find(steps);
    if (steps == null || (file != null && !file.startsWith(root))) {
      diagnostics.add(
          ImportDiagnostic.Kind.OUTSIDE.at(from, name, shownRoot.resolve(".").normalize() + "/"));
    } else if (file == null) {
      diagnostics.add(ImportDiagnostic.Kind.MISSING_FILE.at(from, name));
    } else if (open.contains(file)) {
      Stream<Path> circle =
          Stream.concat(open.subList(open.indexOf(file), open.size()).stream(), Stream.of(file));
      diagnostics.add(
          ImportDiagnostic.Kind.CIRCLE.at(
              from, circle.map(each -> root.relativize(each).toString()).collect(joining(" → "))));
    } else if (open.size() == DEEPEST) {
      diagnostics.add(
          ImportDiagnostic.Kind.TOO_LARGE.at(from, DEEPEST + " includes inside each other"));
    } else if (!seen.contains(file)) {
      read(file, reader);
    }
  }

  /** Reads a file by its real path. */
  void read(Path file, Reader reader) throws IOException {
    Position top = new Position(shownRoot.resolve(root.relativize(file)).toString(), 1);
    seen.add(file);
    if (Files.size(file) > Limits.FILE_BYTES) {
      diagnostics.add(ImportDiagnostic.Kind.TOO_LARGE.at(top, "64 MiB for a file"));
      return;
    }
    String text = new String(Files.readAllBytes(file), encoding);
    if (text.indexOf('\0') >= 0) {
      diagnostics.add(ImportDiagnostic.Kind.NOT_TEXT.at(top, encoding.name()));
      return;
    }
    open.add(file);
    reader.read(new TokenReader(top.file(), text, diagnostics));
    open.remove(file);
  }

  /** Returns the folders and the file that a name leads through, or null if it leaves the root. */
  private static @Nullable Deque<String> steps(String name) {
    Deque<String> steps = new ArrayDeque<>();
    boolean inside = !name.startsWith("/") && !name.startsWith("\\") && !name.contains(":");
    for (String step : name.split("[/\\\\]", -1)) {
      if (step.equals("..")) {
        inside &= steps.pollLast() != null;
      } else if (!step.isEmpty() && !step.equals(".")) {
        steps.add(step);
      }
    }
    return inside ? steps : null;
  }

  /**
   * Follows the parts of a path, ignoring case. Returns the file, or the first link that leaves the
   * root, or null if there is no such file.
   */
  private @Nullable Path find(Deque<String> steps) throws IOException {
    Path path = root;
    for (String step : steps) {
      if (!Files.isDirectory(path)) {
        return null;
      }
      try (Stream<Path> children = Files.list(path)) {
        path =
            children
                .filter(child -> isNamed(child, step))
                .sorted()
                .max(
                    Comparator.comparing(child -> step.equals(String.valueOf(child.getFileName()))))
                .orElse(null);
      }
      if (path == null || !Files.exists(path)) {
        return null;
      }
      path = path.toRealPath();
      if (!path.startsWith(root)) {
        return path;
      }
    }
    return Files.isRegularFile(path) ? path : null;
  }
}
