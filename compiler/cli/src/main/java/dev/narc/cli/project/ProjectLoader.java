package dev.narc.cli.project;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.console.Console;
import dev.narc.cli.console.CountFormat;
import dev.narc.cli.console.TextReport;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.ir.Project;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.assembly.TableFile;
import dev.narc.runtime.core.format.BadFile;
import dev.narc.runtime.core.table.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Compiles or loads the project that a command line names: a folder, a source file or compiled
 * tables.
 */
public final class ProjectLoader {
  public static final String SOURCE = "A folder of .txt files, or one such file.";
  public static final String SOURCE_OR_TABLES =
      "A folder of .txt files, one such file, or a .narc file.";

  private ProjectLoader() {}

  /** Tables, as a file holds them and as the tools read them. */
  @SuppressWarnings("ArrayRecordComponent") // It is only ever taken apart.
  public record Opened(byte[] bytes, Layout layout) {}

  public static Compilation compile(Path source, Set<Fault> allowed) {
    List<SourceFile> files;
    try {
      files = ProjectFiles.read(source);
    } catch (IOException e) {
      throw CommandFailure.reading(source, e);
    }
    if (files.isEmpty()) {
      String trouble = Files.isDirectory(source) ? " holds no .txt files" : " is not a .txt file";
      throw new CommandFailure(CommandFailure.USAGE, source + trouble);
    }
    return Compilation.of(files, allowed);
  }

  /** Compiles source and prints its diagnostics, and returns the project unless it has errors. */
  public static Project checked(Path source, Set<Fault> allowed, Console console) {
    Compilation compilation = compile(source, allowed);
    TextReport.print(compilation.diagnostics(), console);
    return compilation
        .project()
        .orElseThrow(
            () -> new CommandFailure(CommandFailure.CONTENT, summary(compilation.diagnostics())));
  }

  /** Loads compiled tables, or compiles source and prints its diagnostics. */
  public static Opened open(Path source, Set<Fault> allowed, Console console) {
    if (isCompiled(source)) {
      return load(source);
    }
    byte[] bytes = build(compile(source, allowed), console);
    return new Opened(bytes, TableFile.read(bytes));
  }

  public static Opened load(Path tables) {
    return load(tables, bytes -> new Opened(bytes, TableFile.read(bytes)));
  }

  /** Reads a file that the compiler wrote. */
  public static <T> T load(Path file, Function<byte[], T> reader) {
    try {
      return reader.apply(Files.readAllBytes(file));
    } catch (IOException e) {
      throw CommandFailure.reading(file, e);
    } catch (BadFile e) {
      throw new CommandFailure(CommandFailure.USAGE, "cannot load " + file + ": " + e.getMessage());
    }
  }

  public static boolean isCompiled(Path source) {
    return Files.isRegularFile(source) && !ProjectFiles.hasEnding(source.toString(), ".txt");
  }

  /** Whether a file with the given name is one that writers type. */
  public static boolean isSourceName(String file) {
    return ProjectFiles.hasEnding(file, ".txt") || ProjectFiles.hasEnding(file, ".play");
  }

  /**
   * Returns the names, sizes and times of a project's files, which compare unequal once a file has
   * changed.
   */
  public static List<Object> fingerprint(Path source) {
    List<Object> facts = new ArrayList<>();
    try {
      for (ProjectFiles.Entry entry : ProjectFiles.list(source, isCompiled(source) ? "" : ".txt")) {
        Path file = entry.path();
        facts.add(List.of(entry.name(), Files.size(file), Files.getLastModifiedTime(file)));
      }
    } catch (IOException e) {
      facts.add(e.toString());
    }
    return facts;
  }

  /** Prints a compilation's diagnostics, and returns its tables unless it has errors. */
  public static byte[] build(Compilation compilation, Console console) {
    TextReport.print(compilation.diagnostics(), console);
    return compilation
        .tables(false)
        .orElseThrow(
            () -> new CommandFailure(CommandFailure.CONTENT, summary(compilation.diagnostics())));
  }

  /** Returns "2 errors, 1 warning" and the like. */
  public static String summary(List<Diagnostic> diagnostics) {
    long errors = diagnostics.stream().filter(Diagnostic::isError).count();
    return CountFormat.count(errors, "error")
        + ", "
        + CountFormat.count(diagnostics.size() - errors, "warning");
  }
}
