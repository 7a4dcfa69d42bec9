package dev.narc.cli.project;

import dev.narc.cli.console.CommandFailure;
import dev.narc.cli.files.FileKind;
import dev.narc.cli.files.OutputFile;
import dev.narc.cli.replay.Playtest;
import dev.narc.cli.replay.ReplayInSession;
import dev.narc.compiler.Compilation;
import dev.narc.compiler.diagnostic.Fault;
import dev.narc.compiler.session.Workspace;
import dev.narc.driver.Driver;
import dev.narc.driver.OutputLine;
import dev.narc.runtime.assembly.SaveFile;
import dev.narc.runtime.assembly.TableFile;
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
public final class DiskWorkspace implements Workspace {
  private static final int ENOUGH_TO_TELL = 16;

  private final Path source;
  private final Set<Fault> allowed;
  private final ProjectLanguages languages;
  private List<Object> built;

  /**
   * Notes the project's files as they are now. Call it before the first build, so that no edit is
   * missed in between.
   */
  public DiskWorkspace(Path source, Set<Fault> allowed, ProjectLanguages languages) {
    this.languages = languages;
    this.source = source;
    this.allowed = allowed;
    this.built = ProjectLoader.fingerprint(source);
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
  public List<OutputLine> replay(String file, Driver driver) {
    return ReplayInSession.run(() -> Playtest.read(Path.of(file)), driver);
  }

  @Override
  public boolean hasChanged() {
    return languages.takeChange() || !ProjectLoader.fingerprint(source).equals(built);
  }

  @Override
  public Build rebuild() {
    built = ProjectLoader.fingerprint(source);
    return refusing(
        () -> {
          if (ProjectLoader.isCompiled(source)) {
            return new Build(Optional.of(ProjectLoader.load(source).layout()), List.of());
          }
          Compilation compilation = ProjectLoader.compile(source, allowed);
          return new Build(
              compilation.tables(false).map(TableFile::read), compilation.diagnostics());
        });
  }

  /**
   * Reads a save. Of any other file it reads only the beginning, which is enough for the runtime to
   * refuse it.
   */
  private static byte[] readSave(Path file) {
    byte[] beginning = beginning(file);
    try {
      return SaveFile.isSave(beginning) ? Files.readAllBytes(file) : beginning;
    } catch (IOException e) {
      throw CommandFailure.of("read", file, e);
    }
  }

  private static byte[] beginning(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(ENOUGH_TO_TELL);
    } catch (IOException e) {
      throw CommandFailure.of("read", file, e);
    }
  }

  /**
   * Runs some work, and turns a failure that would end narc into one that ends only the REPL's
   * command.
   */
  private static <T> T refusing(Supplier<T> work) {
    try {
      return work.get();
    } catch (CommandFailure | InvalidPathException e) {
      throw new Refusal(String.valueOf(e.getMessage()));
    }
  }
}
