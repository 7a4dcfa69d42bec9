package dev.narc.cli.console;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Ends a command early, with an exit code and a message for the user. */
public final class CommandFailure extends RuntimeException {
  public static final int CONTENT = 1;
  public static final int USAGE = 2;

  public final int exitCode;

  public CommandFailure(int exitCode, String message) {
    super(message, null, false, false);
    this.exitCode = exitCode;
  }

  /** Words a failure to read or write, as in "cannot read bye.txt: there is no such file". */
  public static CommandFailure of(String verb, Object file, IOException cause) {
    String reason = String.valueOf(cause.getMessage());
    if (cause instanceof NoSuchFileException) {
      reason = "there is no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      reason = "permission is denied";
    } else if (cause instanceof FileSystemException failure && failure.getReason() != null) {
      reason = failure.getReason();
    }
    return new CommandFailure(USAGE, "cannot " + verb + " " + file + ": " + reason);
  }

  public static CommandFailure reading(Object fallback, IOException cause) {
    boolean names = cause instanceof FileSystemException failure && failure.getFile() != null;
    return of("read", names ? ((FileSystemException) cause).getFile() : fallback, cause);
  }
}
