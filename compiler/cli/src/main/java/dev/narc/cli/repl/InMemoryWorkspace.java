package dev.narc.cli.repl;

import dev.narc.compiler.session.Workspace;
import dev.narc.runtime.core.table.Layout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The workspace of a transcript that is being replayed, which must leave the disk alone. */
final class InMemoryWorkspace implements Workspace {
  private final Layout layout;
  private final Map<String, byte[]> files = new HashMap<>();

  InMemoryWorkspace(Layout layout) {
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
  public boolean hasChanged() {
    return false;
  }

  @Override
  public Build rebuild() {
    return new Build(Optional.of(layout), List.of());
  }
}
