package dev.narc.lsp;

import dev.narc.compiler.index.Mention;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.ResourceOperationKind;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** Hands each of the editor's messages to the worker. */
final class RequestHandler implements TextDocumentService, WorkspaceService {
  private final WorkerThread worker;
  private final Workspace workspace;
  private final LibraryCopies library;
  private boolean renamesFiles;

  RequestHandler(WorkerThread worker, Workspace workspace, LibraryCopies library) {
    this.worker = worker;
    this.workspace = workspace;
    this.library = library;
  }

  void adaptTo(@Nullable ClientCapabilities editor) {
    renamesFiles =
        Optional.ofNullable(editor)
            .map(ClientCapabilities::getWorkspace)
            .map(WorkspaceClientCapabilities::getWorkspaceEdit)
            .map(WorkspaceEditCapabilities::getResourceOperations)
            .filter(operations -> operations.contains(ResourceOperationKind.Rename))
            .isPresent();
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams opened) {
    TextDocumentItem item = opened.getTextDocument();
    tell(
        item.getUri(),
        (project, path) -> {
          project.edit(path, item.getUri(), item.getText(), item.getVersion());
          project.rescan();
          project.prove();
        });
  }

  @Override
  public void didChange(DidChangeTextDocumentParams changed) {
    VersionedTextDocumentIdentifier id = changed.getTextDocument();
    for (TextDocumentContentChangeEvent whole : changed.getContentChanges()) {
      tell(
          id.getUri(),
          (project, path) -> project.edit(path, id.getUri(), whole.getText(), id.getVersion()));
    }
  }

  @Override
  public void didSave(DidSaveTextDocumentParams saved) {
    tell(saved.getTextDocument().getUri(), (project, path) -> project.prove());
  }

  @Override
  public void didClose(DidCloseTextDocumentParams closed) {
    String uri = closed.getTextDocument().getUri();
    tell(uri, (project, path) -> project.close(path, uri));
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams changed) {
    worker.run(workspace::rescan);
  }

  /** The only option, the list of projects, is read at the start. */
  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams changed) {}

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams at) {
    return ask(
        at.getTextDocument(), source -> Either.forLeft(Completions.at(source, at.getPosition())));
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams at) {
    return askOfName(at, (source, mention) -> HoverWriter.of(mention, source.index()));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams at) {
    return askOfName(
        at,
        (source, mention) ->
            Either.forLeft(locate(source.index().origins(mention.symbol()).stream())));
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams at) {
    boolean all = at.getContext().isIncludeDeclaration();
    return askOfName(
        at,
        (source, mention) ->
            locate(
                source.index().of(mention.symbol()).stream()
                    .filter(each -> all || !each.declares())));
  }

  @Override
  public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
      prepareRename(PrepareRenameParams at) {
    return askOfName(
        at,
        (source, mention) -> {
          renaming(source, mention);
          return Either3.forSecond(
              new PrepareRenameResult(Positions.range(mention.span()), mention.span().text()));
        });
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams at) {
    // Edits to a file that has changed unnoticed would land in the wrong places.
    worker.run(workspace::rescan);
    return askOfName(at, (source, mention) -> renaming(source, mention).to(at.getNewName()));
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams of) {
    return ask(
        of.getTextDocument(),
        source ->
            DocumentOutline.of(source).stream()
                .map(Either::<SymbolInformation, DocumentSymbol>forRight)
                .toList());
  }

  /** A file that was not read may use the name, and would be left with the old one. */
  private SymbolRenamer renaming(ProjectFile source, Mention mention) {
    if (source.unread().isPresent()) {
      throw SymbolRenamer.refusal(
          mention.symbol(), "narc " + source.unread().get() + ", which may use it");
    }
    return SymbolRenamer.prepare(source.snapshot(), mention.symbol(), renamesFiles);
  }

  private List<Location> locate(Stream<Mention> mentions) {
    return mentions.map(Mention::span).map(library::locate).toList();
  }

  private void tell(String uri, BiConsumer<OpenProject, Path> action) {
    worker.run(() -> workspace.with(uri, action));
  }

  private <T> CompletableFuture<T> ask(
      TextDocumentIdentifier file, Function<ProjectFile, @Nullable T> answer) {
    return worker.answer(() -> workspace.source(file.getUri()).map(answer).orElse(null));
  }

  private <T> CompletableFuture<T> askOfName(
      TextDocumentPositionParams at, BiFunction<ProjectFile, Mention, T> answer) {
    return ask(
        at.getTextDocument(),
        source ->
            source
                .mention(at.getPosition())
                .map(mention -> answer.apply(source, mention))
                .orElse(null));
  }
}
