package dev.narc.cli.repl;

import dev.narc.cli.replay.Playtest;
import dev.narc.cli.replay.ReplayInSession;
import dev.narc.compiler.session.Workspace;
import dev.narc.driver.Driver;
import dev.narc.driver.OutputLine;
import dev.narc.runtime.core.table.Layout;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The workspace of a transcript that is being replayed, which writes nothing to the disk. */
final class InMemoryWorkspace implements Workspace {
  private final Layout layout;
  private final Map<String, byte[]> files = new HashMap<>();

  /** The transcript, beside which the playtests that it replays are found. */
  private final String transcript;

  InMemoryWorkspace(Layout layout, String transcript) {
    this.transcript = transcript;
    this.layout = layout;
  }

  @Override
  public byte[] read(String file) {
    byte[] save = files.get(file);
    if (save == null) {
      throw new Refusal("cannot read " + file + ": there is no such file or folder");
    }
    return save;
  }

  @Override
  public void write(String file, byte[] save) {
    files.put(file, save);
  }

  @Override
  public List<OutputLine> replay(String file, Driver driver) {
    return ReplayInSession.run(
        () -> Playtest.read(Path.of(transcript).resolveSibling(file)), driver);
  }

  @Override
  public boolean hasChanged() {
    return false;
  }

  @Override
  public Build rebuild() {
    return new Build(Optional.of(layout), List.of());
  }
}
