package dev.narc.lsp;

import dev.narc.compiler.ProjectSnapshot;
import dev.narc.compiler.index.Mention;
import dev.narc.compiler.index.SymbolIndex;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.SourceLine;
import dev.narc.compiler.syntax.Document;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.lsp4j.Position;

/**
 * One file of a project, which a request is about.
 *
 * @param unread why the snapshot lacks part of the project, if it does
 */
record ProjectFile(ProjectSnapshot snapshot, SourceFile file, Optional<String> unread) {
  Document document() {
    return Objects.requireNonNull(snapshot.documents().get(file));
  }

  SymbolIndex index() {
    return snapshot.index();
  }

  /** Returns the line at a position, or nothing for the empty one after the last line ending. */
  Optional<SourceLine> line(Position position) {
    return file.lines().filter(line -> line.number() == position.getLine() + 1).findFirst();
  }

  Optional<Mention> mention(Position position) {
    return line(position)
        .flatMap(line -> index().at(line, Positions.column(line.text(), position)));
  }
}
