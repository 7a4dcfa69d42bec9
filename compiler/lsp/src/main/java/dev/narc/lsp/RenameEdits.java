package dev.narc.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.compiler.index.Mention;
import dev.narc.compiler.source.SourceFile;
import dev.narc.compiler.source.Span;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameFile;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** What a new name changes in one file: some spans, and perhaps the file's own name. */
final class RenameEdits {
  private final SourceFile file;
  private final String name;
  private final List<Span> spans = new ArrayList<>();
  private boolean moves;

  RenameEdits(SourceFile file, String name) {
    this.file = file;
    this.name = name;
  }

  /** Adds a mention to rename. Mentions must be added in the order of the source. */
  void add(Mention mention) {
    if (mention.form() == Mention.Form.FILE_NAME) {
      moves = !newUri().equals(file.path());
    } else {
      spans.add(mention.span());
    }
  }

  boolean wouldOverwrite() {
    return moves && ProjectRoots.path(newUri()).filter(Files::exists).isPresent();
  }

  /** Returns the file as it would be. */
  SourceFile result() {
    List<StringBuilder> lines = file.lines().map(line -> new StringBuilder(line.text())).toList();
    for (int i = spans.size() - 1; i >= 0; i--) {
      Range range = Positions.range(spans.get(i));
      lines
          .get(range.getStart().getLine())
          .replace(range.getStart().getCharacter(), range.getEnd().getCharacter(), name);
    }
    return ProjectSources.buffer(
        moves ? sibling(file.name(), name) : file.name(), file.path(), String.join("\n", lines));
  }

  /** Returns the form with operations on files only to an editor that knows it. */
  static WorkspaceEdit edit(Collection<RenameEdits> rewrites, boolean withOperations) {
    if (!withOperations) {
      return new WorkspaceEdit(
          rewrites.stream()
              .collect(Collectors.toMap(each -> each.file.path(), RenameEdits::edits)));
    }
    List<Either<TextDocumentEdit, ResourceOperation>> steps = new ArrayList<>();
    for (RenameEdits each : rewrites) {
      String uri = each.file.path();
      if (!each.spans.isEmpty()) {
        steps.add(
            Either.forLeft(
                new TextDocumentEdit(
                    new VersionedTextDocumentIdentifier(uri, null), each.edits())));
      }
      if (each.moves) {
        steps.add(Either.forRight(new RenameFile(uri, each.newUri())));
      }
    }
    return new WorkspaceEdit(steps);
  }

  private List<TextEdit> edits() {
    return spans.stream().map(span -> new TextEdit(Positions.range(span), name)).toList();
  }

  private String newUri() {
    return sibling(file.path(), URLEncoder.encode(name, UTF_8));
  }

  private static String sibling(String path, String stem) {
    return path.substring(0, path.lastIndexOf('/') + 1) + stem + ".txt";
  }
}
