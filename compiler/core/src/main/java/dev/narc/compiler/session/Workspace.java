package dev.narc.compiler.session;

import dev.narc.compiler.diagnostic.Diagnostic;
import dev.narc.driver.Driver;
import dev.narc.driver.OutputLine;
import dev.narc.runtime.core.table.Layout;
import java.util.List;
import java.util.Optional;

/** Where a session keeps its saves, and finds its project again. */
public interface Workspace {
  /** Thrown when a file cannot be read or written. Its message is for the user. */
  final class Refusal extends RuntimeException {
    public Refusal(String message) {
      super(message, null, false, false);
    }
  }

  /** A project as it is now. It has no tables if it has errors. */
  record Build(Optional<Layout> layout, List<Diagnostic> diagnostics) {}

  byte[] read(String file);

  void write(String file, byte[] save);

  /** Plays a recorded playtest, has the driver go on from its end, and returns what was printed. */
  default List<OutputLine> replay(String file, Driver driver) {
    throw new Refusal("a playtest cannot be replayed here; use `narc replay`");
  }

  /** Whether the project has been edited since it was last built. */
  boolean hasChanged();

  Build rebuild();
}
