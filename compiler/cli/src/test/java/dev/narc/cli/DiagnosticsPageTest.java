package dev.narc.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.source.ProjectFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Makes the list in {@code docs/writers/diagnostics.md} from the catalogue and {@code
 * tests/diagnostics}.
 */
class DiagnosticsPageTest {
  private static final Path PAGE = Run.ROOT.resolve("docs/writers/diagnostics.md");

  @TempDir Path scratch;

  @Test
  void thePageShowsEveryDiagnosticAsItIsPrinted() throws IOException {
    String old = Files.readString(PAGE);
    StringBuilder page = new StringBuilder(old.substring(0, old.indexOf("\n### N001")));
    for (Fault fault : Fault.values()) {
      page.append(entry(fault));
    }
    if (Boolean.getBoolean("narc.update")) {
      Files.writeString(PAGE, page);
    }
    assertWithMessage("run with -Dnarc.update=true to rewrite the page")
        .that(Files.readString(PAGE))
        .isEqualTo(page.toString());
  }

  private String entry(Fault fault) throws IOException {
    Path example = example(fault);
    StringBuilder entry = new StringBuilder("\n### " + fault.code() + "\n\n");
    List<ProjectFiles.Entry> transcripts = ProjectFiles.list(example, ".play");
    if (!example.startsWith(scratch)) {
      for (ProjectFiles.Entry file : ProjectFiles.list(example, "")) {
        entry.append(
            "`" + file.name() + "`:\n\n```text\n" + Files.readString(file.path()) + "```\n\n");
      }
    }
    String printed = printed(fault, example, transcripts);
    assertThat(
            Pattern.compile("\\[(N\\d+)]:")
                .matcher(printed)
                .results()
                .map(m -> m.group(1))
                .distinct()
                .toList())
        .containsExactly(fault.code());
    String message =
        Run.relative(printed, example)
            .lines()
            .filter(line -> !line.startsWith("narc: "))
            .collect(Collectors.joining("\n"));
    return entry + "```text\n" + message + "\n```\n";
  }

  private String printed(Fault fault, Path example, List<ProjectFiles.Entry> transcripts)
      throws IOException {
    Path tables = scratch.resolve(fault.code() + ".narc");
    if (fault == Fault.MORE_NOT_SHOWN) {
      // The page leaves out the errors above the note.
      String all = Run.of("check", example).err();
      return all.substring(all.lastIndexOf(example.toString()));
    } else if (fault == Fault.UNREAD_TAG) {
      // Only the REPL warns of a command.
      return Run.withInput(Files.readString(transcripts.get(0).path()), "repl", example).err();
    } else if (!transcripts.isEmpty()) {
      return Run.of("test", example).err();
    } else if (fault.compareTo(Fault.BRANCH_LOST) >= 0) {
      Run.of("compile", example.resolve("shipped"), "-o", tables);
      return Run.of("check", example.resolve("edited"), "--since", tables).err();
    } else if (fault.compareTo(Fault.UNKNOWN_PLACEHOLDER) >= 0) {
      return Run.of("compile", example, "-o", tables, "--lang", "pl").err();
    }
    return fault.compareTo(Fault.CANNOT_FIT) >= 0
        ? Run.of("check", example).err()
        : Run.of("compile", example, "-o", tables).err();
  }

  /** Four examples are unfit to keep in a repository, and are made here. */
  private Path example(Fault fault) throws IOException {
    Path made = Files.createDirectory(scratch.resolve(fault.code()));
    Path file = made.resolve("bye.txt");
    switch (fault) {
      case NOT_UTF8 -> Files.writeString(file, "See you at the café.\n", ISO_8859_1);
      case LINE_TOO_LONG -> Files.writeString(file, "And another thing. ".repeat(4000));
      case MORE_NOT_SHOWN -> Files.writeString(file, "GET /users/{id}\n".repeat(5000));
      case FILE_TOO_LARGE -> {
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
          sparse.setLength((64 << 20) + 1);
        }
      }
      default -> {
        return Run.ROOT.resolve("tests/diagnostics").resolve(fault.code());
      }
    }
    return made;
  }
}
