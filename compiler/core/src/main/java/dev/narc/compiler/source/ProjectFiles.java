package dev.narc.compiler.source;

import dev.narc.runtime.core.table.Limits;
import dev.narc.runtime.core.text.Caseless;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Lists and reads the files of a project, which is a folder or a single file. */
public final class ProjectFiles {
  /**
   * A file of the project.
   *
   * @param name its path within the project, the same on every machine
   * @param shown its path as the user would type it
   */
  public record Entry(Path path, String name, String shown) {
    public SourceFile read() throws IOException {
      long size = Files.size(path);
      return size > Limits.FILE_BYTES
          ? SourceFile.unread(name, shown, size)
          : new SourceFile(name, shown, Files.readAllBytes(path));
    }
  }

  private ProjectFiles() {}

  /** Reads the project's source files, in the order of their names. */
  public static List<SourceFile> read(Path project) throws IOException {
    List<SourceFile> files = new ArrayList<>();
    for (Entry entry : list(project, ".txt")) {
      files.add(entry.read());
    }
    return files;
  }

  /** Lists the files with an ending, in any case, in the order of their names. */
  public static List<Entry> list(Path project, String ending) throws IOException {
    List<Entry> entries = new ArrayList<>();
    boolean single = !Files.isDirectory(project);
    String root = root(project);
    String shownRoot = project.normalize().toString();
    for (Path file : walk(project)) {
      String name = nameBelow(root, file);
      if (hasEnding(name, ending)) {
        String inside = name.replace('/', File.separatorChar);
        String shown = shownRoot.isEmpty() ? inside : shownRoot + File.separator + inside;
        entries.add(new Entry(file, name, single ? shownRoot : shown));
      }
    }
    entries.sort(Comparator.comparing(Entry::name));
    return entries;
  }

  /** Returns the name that a source file has in a project, or would have once it is saved. */
  public static Optional<String> nameOf(Path project, Path file) {
    if (!file.startsWith(project)) {
      return Optional.empty();
    }
    return Optional.of(nameBelow(root(project), file))
        .filter(name -> hasEnding(name, ".txt"))
        .filter(name -> Stream.of(name.split("/")).noneMatch(ProjectFiles::isSkippedName));
  }

  private static String root(Path project) {
    return decoded(
        Files.isDirectory(project) ? project : project.toAbsolutePath().resolveSibling(""));
  }

  private static String nameBelow(String root, Path file) {
    return Normalizer.normalize(decoded(file).substring(root.length()), Normalizer.Form.NFC);
  }

  /** Word keeps a lock file, {@code ~$bye.txt}, beside one that it has open. */
  private static boolean isSkippedName(String name) {
    return name.startsWith(".") || name.startsWith("~$");
  }

  public static boolean hasEnding(String name, String ending) {
    return Caseless.fold(name).endsWith(ending);
  }

  /** A URI holds a name's own bytes, where {@code toString} would read them by the locale. */
  private static String decoded(Path path) {
    return path.toUri().getPath();
  }

  private static List<Path> walk(Path project) throws IOException {
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        project,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
              throws IOException {
            return isSkipped(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (!attributes.isOther() && !isSkipped(file)) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure)
              throws IOException {
            if (failure instanceof FileSystemLoopException || isSkipped(file)) {
              return FileVisitResult.CONTINUE;
            }
            throw failure;
          }

          private boolean isSkipped(Path path) throws IOException {
            String name = String.valueOf(path.getFileName());
            return !path.equals(project) && (isSkippedName(name) || Files.isHidden(path));
          }
        });
    return files;
  }
}
