package dev.narc.cli;

import dev.narc.cli.repl.Workspace;
import dev.narc.cli.simulate.Refusal;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.runtime.stage.Saves;
import dev.narc.runtime.table.Layout;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The REPL's workspace: the project's real files, and saves by their paths. */
final class Disk implements Workspace {
  private static final int ENOUGH_TO_TELL = 16;

  private final Path source;
  private final Set<Fault> allowed;
  private final LanguageFiles languages;
  private List<Object> built;

  /** Make it before the first build, so that no edit can fall between the two. */
  Disk(Path source, Set<Fault> allowed, LanguageFiles languages) {
    this.languages = languages;
    this.source = source;
    this.allowed = allowed;
    this.built = Projects.fingerprint(source);
  }

  @Override
  public byte[] read(String file) {
    return refusing(() -> readSave(Path.of(file)));
  }

  @Override
  public void write(String file, byte[] save) {
    refusing(
        () -> {
          OutputFile.claim(Path.of(file), FileKind.SAVE).write(save);
          return file;
        });
  }

  @Override
  public boolean hasChanged() {
    return languages.takeChange() || !Projects.fingerprint(source).equals(built);
  }

  @Override
  public Build rebuild() {
    built = Projects.fingerprint(source);
    return refusing(
        () -> {
          if (Projects.isCompiled(source)) {
            return new Build(Optional.of(Projects.load(source).layout()), List.of());
          }
          Compilation compilation = Projects.compile(source, allowed);
          return new Build(compilation.tables(false).map(Layout::read), compilation.diagnostics());
        });
  }

  /** Some other file, of whatever size, is refused by its first bytes. */
  private static byte[] readSave(Path file) {
    byte[] beginning = beginning(file);
    try {
      return Saves.isSave(beginning) ? Files.readAllBytes(file) : beginning;
    } catch (IOException e) {
      throw Failure.of("read", file, e);
    }
  }

  private static byte[] beginning(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(ENOUGH_TO_TELL);
    } catch (IOException e) {
      throw Failure.of("read", file, e);
    }
  }

  /** What would end a command of the command line ends only one of the REPL. */
  private static <T> T refusing(Supplier<T> work) {
    try {
      return work.get();
    } catch (Failure | InvalidPathException e) {
      throw new Refusal(String.valueOf(e.getMessage()));
    }
  }
}
