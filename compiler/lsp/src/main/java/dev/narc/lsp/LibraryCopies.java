package dev.narc.lsp;

import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.source.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.lsp4j.Location;

/** Gives spans their locations. The library is in the jar, so an editor is shown copies. */
final class LibraryCopies {
  private final Map<String, Path> copies = new ConcurrentHashMap<>();

  Location locate(Span span) {
    SourceFile file = span.line().file();
    String uri =
        file.isInLibrary()
            ? copies.computeIfAbsent(file.name(), unused -> copy(file)).toUri().toString()
            : file.path();
    return new Location(uri, Positions.range(span));
  }

  private static Path copy(SourceFile file) {
    try {
      Path copy = Files.createTempFile("narc-", "-" + file.name().replace('/', '-'));
      Files.write(copy, file.lines().map(SourceLine::text).toList());
      copy.toFile().setReadOnly();
      return copy;
    } catch (IOException e) {
      throw new RefusedRequest("cannot make a copy of " + file.name() + ": " + e.getMessage());
    }
  }

  void delete() {
    for (Path copy : copies.values()) {
      // Windows does not delete what is read-only.
      copy.toFile().setWritable(true);
      copy.toFile().delete();
    }
  }
}
