package dev.narc.cli;

import dev.narc.cli.console.Console;
import dev.narc.cli.console.TextReport;
import dev.narc.formats.Notice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads another tool's file, and prints what was noticed in it. */
final class ForeignFile {
  private ForeignFile() {}

  static byte[] bytes(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw Failure.reading(file, e);
    }
  }

  static void tell(Path file, List<Notice> notices, Console console) {
    for (Notice notice : notices) {
      String severity = notice.isError() ? "error" : "warning";
      console.tell(
          TextReport.printable(file + ":" + notice.line())
              + (": " + severity + ": " + TextReport.printable(notice.message())));
    }
  }
}
