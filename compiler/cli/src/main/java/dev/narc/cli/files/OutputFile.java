package dev.narc.cli.files;

import dev.narc.cli.console.CommandFailure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The one way in which a command writes a file, so that none destroys what it did not write.
 *
 * <p>A file is written only under a name that suits its kind, and only if it is missing, empty or
 * already of that kind. It must not be read-only, nor have been saved since the command read it. A
 * symbolic link stays, and the rule applies to what it leads to.
 */
public final class OutputFile {
  /**
   * How many symbolic links are followed, which is as many as Linux follows before it reports a
   * loop.
   */
  private static final int MOST_LINKS = 40;

  private final Path path;
  private final FileKind kind;
  private byte @Nullable [] read;

  private OutputFile(Path path, FileKind kind) {
    this.path = path;
    this.kind = kind;
  }

  /** Fails unless the file may be written. Claim all of a command's files before writing any. */
  public static OutputFile claim(Path path, FileKind kind) {
    OutputFile file = new OutputFile(path, kind);
    file.check();
    return file;
  }

  /**
   * Like {@link #claim}, and also fails if the file no longer holds the bytes that the command has
   * read.
   */
  public static OutputFile claimAsRead(Path path, FileKind kind, byte[] read) {
    OutputFile file = new OutputFile(path, kind);
    file.read = read;
    file.check();
    return file;
  }

  /** Whether a file holds just these bytes, so that it need be neither claimed nor written. */
  public static boolean holds(Path path, byte[] bytes) {
    try {
      return Files.isRegularFile(path)
          && Files.size(path) == bytes.length
          && Arrays.equals(Files.readAllBytes(path), bytes);
    } catch (IOException e) {
      throw CommandFailure.of("read", path, e);
    }
  }

  /** Returns the file's contents, which are empty if it is new. */
  public byte[] contents() {
    if (read == null) {
      read = Files.isRegularFile(path) ? InputFile.bytes(path) : new byte[0];
    }
    return read;
  }

  /**
   * Writes the file after checking it again, since a person may have saved it while the command
   * worked.
   */
  public void write(byte[] bytes) {
    AtomicFile.write(check(), bytes);
  }

  /** Returns the refusal for a file whose contents prove to be of another kind. */
  public CommandFailure foreign() {
    return refusal("which is not " + kind.noun + " that narc wrote; move it, or name another file");
  }

  /** Fails unless the file may be written, and returns its path past any symbolic links. */
  private Path check() {
    try {
      checkName();
      if (Files.isDirectory(path)) {
        throw new CommandFailure(CommandFailure.USAGE, "cannot write " + path + ": it is a folder");
      }
      if (Files.exists(path) && !Files.isRegularFile(path)) {
        // A pipe, or a device such as /dev/null, holds nothing to lose.
        return path;
      }
      Path target = target();
      checkNotNamedForOtherKind(target);
      if (Files.exists(target)) {
        checkContents();
      }
      return target;
    } catch (IOException e) {
      throw CommandFailure.of("write", path, e);
    }
  }

  private void checkName() {
    checkNotNamedForOtherKind(path);
    if (!kind.endings.isEmpty() && !kind.hasEnding(path)) {
      throw misnamed(path.toString());
    }
  }

  private void checkNotNamedForOtherKind(Path file) {
    Optional<FileKind> other = kind.otherKindFor(file);
    if (other.isPresent()) {
      throw misnamed(file + ", which is a name for " + other.get().noun);
    }
  }

  private void checkContents() throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      if (Files.size(path) > 0 && !kind.recognises(in)) {
        throw foreign();
      }
    }
    if (isReadOnly()) {
      throw refusal("which is read-only; make it writable, or check it out of version control");
    }
    if (read != null && !holds(path, read)) {
      throw refusal("which was saved while narc was working; try again");
    }
  }

  /** Whether the file is read-only. Root may write any file, so the permissions are read too. */
  private boolean isReadOnly() throws IOException {
    PosixFileAttributeView posix = Files.getFileAttributeView(path, PosixFileAttributeView.class);
    return !Files.isWritable(path)
        || (posix != null
            && !PosixFilePermissions.toString(posix.readAttributes().permissions()).contains("w"));
  }

  /**
   * Follows symbolic links. Unlike {@code toRealPath}, it can follow one to a file that is yet to
   * be made.
   */
  private Path target() throws IOException {
    Path file = path;
    for (int links = 0; Files.isSymbolicLink(file); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemException(path.toString(), null, "its links go round in a loop");
      }
      file = file.resolveSibling(Files.readSymbolicLink(file));
    }
    return file;
  }

  private CommandFailure misnamed(String file) {
    String advice =
        kind.endings.isEmpty()
            ? "give it another ending"
            : "name a " + String.join(" or ", kind.endings) + " file";
    return new CommandFailure(
        CommandFailure.USAGE, "will not write " + kind.noun + " to " + file + "; " + advice);
  }

  private CommandFailure refusal(String reason) {
    return new CommandFailure(CommandFailure.USAGE, "will not replace " + path + ", " + reason);
  }
}
