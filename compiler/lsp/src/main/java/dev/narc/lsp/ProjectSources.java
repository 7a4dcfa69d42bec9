package dev.narc.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceFile;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The files of one project: those on disk, with the editor's buffers in place of any that are open.
 * Each file's path is its URI, and it stays the same object until it changes.
 */
final class ProjectSources {
  private final Path root;
  private final Map<Path, SourceFile> buffers = new HashMap<>();
  private Map<Path, Stored> stored = Map.of();

  /** What the last look at the disk could not read, by path. */
  private final Map<Path, IOException> failures = new TreeMap<>();

  private record Stored(List<Object> stamp, SourceFile file) {}

  ProjectSources(Path root) {
    this.root = root;
  }

  Path root() {
    return root;
  }

  /** Returns a file as an editor has it. All of the text counts, even a byte-order mark. */
  static SourceFile buffer(String name, String uri, String text) {
    return new SourceFile(name, uri, ("\uFEFF" + text).getBytes(UTF_8));
  }

  boolean holds(Path path) {
    return ProjectFiles.nameOf(root, path).isPresent();
  }

  void edit(Path path, String uri, String text) {
    ProjectFiles.nameOf(root, path).ifPresent(name -> buffers.put(path, buffer(name, uri, text)));
  }

  void close(Path path) {
    buffers.remove(path);
  }

  /** Reads what has changed on disk, and returns whether that changes the project. */
  boolean rescan() {
    List<SourceFile> before = files();
    failures.clear();
    try {
      stored = readAll(ProjectFiles.list(root, ".txt"));
    } catch (IOException e) {
      failures.put(root, e);
    }
    return !before.equals(files());
  }

  /** Says what part of the project is unknown, if any is. A buffer stands in for its file. */
  Optional<String> unread() {
    return failures.entrySet().stream()
        .filter(failure -> !buffers.containsKey(failure.getKey()))
        .findFirst()
        .map(
            failure ->
                "cannot read "
                    + (failure.getValue() instanceof FileSystemException named
                        ? named.getMessage()
                        : failure.getKey() + ": " + failure.getValue().getMessage()));
  }

  private Map<Path, Stored> readAll(List<ProjectFiles.Entry> entries) {
    Map<Path, Stored> found = new HashMap<>();
    for (ProjectFiles.Entry entry : entries) {
      try {
        found.put(entry.path(), read(entry));
      } catch (IOException e) {
        // A file may have gone since it was listed, as happens while an editor saves.
        if (!(e instanceof NoSuchFileException) || Files.isSymbolicLink(entry.path())) {
          failures.put(entry.path(), e);
        }
      }
    }
    return found;
  }

  private Stored read(ProjectFiles.Entry entry) throws IOException {
    Path path = entry.path();
    BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
    List<Object> stamp = List.of(attributes.size(), attributes.lastModifiedTime());
    Stored known = stored.get(path);
    return known != null && known.stamp().equals(stamp)
        ? known
        : new Stored(
            stamp, new ProjectFiles.Entry(path, entry.name(), path.toUri().toString()).read());
  }

  Optional<SourceFile> file(Path path) {
    return Optional.ofNullable(buffers.get(path))
        .or(() -> Optional.ofNullable(stored.get(path)).map(Stored::file));
  }

  /** Returns the files in the order of their names, as the compiler would read them. */
  List<SourceFile> files() {
    return Stream.concat(buffers.keySet().stream(), stored.keySet().stream())
        .distinct()
        .flatMap(path -> file(path).stream())
        .sorted(Comparator.comparing(SourceFile::name))
        .toList();
  }
}
