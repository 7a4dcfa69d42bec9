package dev.narc.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** Starts, introduces and ends a session with an editor. */
public final class Server implements LanguageServer {
  private final WorkerThread worker = new WorkerThread(this::showError);
  private final LibraryCopies library = new LibraryCopies();
  private final Workspace workspace = new Workspace(worker, this::publish, this::showError);
  private final RequestHandler requests = new RequestHandler(worker, workspace, library);
  private final CompletableFuture<Void> ended = new CompletableFuture<>();
  private final LifecycleFilter lifecycle = new LifecycleFilter(ServiceEndpoints.toEndpoint(this));
  private final Launcher<LanguageClient> launcher;

  private Server(InputStream in, OutputStream out) {
    launcher =
        new LSPLauncher.Builder<LanguageClient>() {
          @Override
          protected RemoteEndpoint createRemoteEndpoint(MessageJsonHandler json) {
            RemoteEndpoint editor =
                new RemoteEndpoint(new StreamMessageConsumer(out, json), lifecycle);
            json.setMethodProvider(editor);
            return editor;
          }
        }.setLocalService(this)
            .setRemoteInterface(LanguageClient.class)
            .setInput(in)
            .setOutput(out)
            .setExecutorService(worker.background())
            .create();
  }

  /** Serves until the editor leaves, and returns the exit code that the protocol asks for. */
  public static int serve(InputStream in, OutputStream out) {
    Server server = new Server(in, out);
    Future<Void> listening = server.launcher.startListening();
    server.worker.background().execute(() -> server.exitAfter(listening));
    server.ended.join();
    server.worker.stop();
    server.library.delete();
    return server.lifecycle.isShutDown() ? 0 : 1;
  }

  private void exitAfter(Future<Void> listening) {
    try {
      listening.get();
    } catch (ExecutionException | InterruptedException e) {
      // However the input ended, there is nobody left to tell.
    }
    exit();
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams editor) {
    return worker.answer(
        () -> {
          workspace.start(ProjectRoots.of(editor));
          requests.adaptTo(editor.getCapabilities());
          return new InitializeResult(capabilities(), new ServerInfo("narc"));
        });
  }

  private static ServerCapabilities capabilities() {
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Full);
    sync.setSave(true);
    ServerCapabilities offered = new ServerCapabilities();
    offered.setTextDocumentSync(sync);
    offered.setCompletionProvider(
        new CompletionOptions(false, List.of("@", "#", "_", ".", "{", "[", "\"")));
    offered.setHoverProvider(true);
    offered.setDefinitionProvider(true);
    offered.setReferencesProvider(true);
    offered.setRenameProvider(new RenameOptions(true));
    offered.setDocumentSymbolProvider(true);
    return offered;
  }

  @Override
  public void initialized(InitializedParams unused) {
    worker.run(workspace::watch);
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    return worker.answer(() -> null);
  }

  @Override
  public void exit() {
    ended.complete(null);
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return requests;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return requests;
  }

  private void publish(PublishDiagnosticsParams diagnostics) {
    launcher.getRemoteProxy().publishDiagnostics(diagnostics);
  }

  private void showError(String message) {
    launcher.getRemoteProxy().showMessage(new MessageParams(MessageType.Error, "narc: " + message));
  }
}
