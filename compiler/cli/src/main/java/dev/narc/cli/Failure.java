package dev.narc.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Ends a command early, with an exit code and a message for the user. */
final class Failure extends RuntimeException {
  static final int CONTENT = 1;
  static final int USAGE = 2;

  final int exitCode;

  Failure(int exitCode, String message) {
    super(message, null, false, false);
    this.exitCode = exitCode;
  }

  /** Words a failure to read or write, as in "cannot read bye.txt: there is no such file". */
  static Failure of(String verb, Object file, IOException cause) {
    String reason = String.valueOf(cause.getMessage());
    if (cause instanceof NoSuchFileException) {
      reason = "there is no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      reason = "permission is denied";
    } else if (cause instanceof FileSystemException failure && failure.getReason() != null) {
      reason = failure.getReason();
    }
    return new Failure(USAGE, "cannot " + verb + " " + file + ": " + reason);
  }

  static Failure reading(Object fallback, IOException cause) {
    boolean names = cause instanceof FileSystemException failure && failure.getFile() != null;
    return of("read", names ? ((FileSystemException) cause).getFile() : fallback, cause);
  }
}
