package dev.narc.cli.files;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.console.TextReport;
import dev.narc.formats.FileNotice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads a whole file for a command, and prints the notices of whatever parsed it. */
public final class InputFile {
  private InputFile() {}

  public static byte[] bytes(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw CommandFailure.reading(file, e);
    }
  }

  public static void tell(Path file, List<FileNotice> notices, Console console) {
    for (FileNotice notice : notices) {
      String severity = notice.isError() ? "error" : "warning";
      console.tell(
          TextReport.printable(file + ":" + notice.line())
              + (": " + severity + ": " + TextReport.printable(notice.message())));
    }
  }
}
