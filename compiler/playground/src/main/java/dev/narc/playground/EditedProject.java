package dev.narc.playground;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.Recompiler;
import dev.narc.compiler.session.Workspace;
import dev.narc.compiler.source.SourceFile;
import dev.narc.runtime.assembly.TableFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The files as the editor has them, and the saves that commands have made. */
final class EditedProject implements Workspace {
  private final Map<String, SourceFile> files = new TreeMap<>();
  private final Map<String, byte[]> saves = new HashMap<>();
  private final Recompiler recompiler = new Recompiler();

  /** It is null from an edit until it is next needed. */
  private @Nullable Compilation compilation;

  private boolean editedSinceBuild;

  void put(String name, String text) {
    files.put(name, SourceFile.of(name, text));
    noteEdit();
  }

  void remove(String name) {
    files.remove(name);
    noteEdit();
  }

  private void noteEdit() {
    compilation = null;
    editedSinceBuild = true;
  }

  Compilation compilation() {
    if (compilation == null) {
      compilation = recompiler.compile(List.copyOf(files.values())).compilation();
    }
    return compilation;
  }

  /** An edit counts only once it compiles, since the editor already shows its errors. */
  @Override
  public boolean hasChanged() {
    return editedSinceBuild && compilation().project().isPresent();
  }

  @Override
  public Build rebuild() {
    editedSinceBuild = false;
    return new Build(compilation().tables(false).map(TableFile::read), List.of());
  }

  @Override
  public byte[] read(String file) {
    byte[] save = saves.get(file);
    if (save == null) {
      throw new Refusal("nothing has been saved as " + file + " since the project was opened");
    }
    return save;
  }

  @Override
  public void write(String file, byte[] save) {
    saves.put(file, save);
  }
}
