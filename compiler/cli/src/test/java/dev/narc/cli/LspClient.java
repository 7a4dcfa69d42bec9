package dev.narc.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ResourceOperationKind;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** An editor, which runs the jar as a child process in a locale that knows only ASCII. */
final class LspClient implements LanguageClient {
  final Process process;
  final LanguageServer server;
  final List<String> complaints = Collections.synchronizedList(new ArrayList<>());
  private final Map<String, BlockingQueue<PublishDiagnosticsParams>> published =
      new ConcurrentHashMap<>();

  @SuppressWarnings("FutureReturnValueIgnored") // Listening ends with the process.
  LspClient() throws IOException {
    ProcessBuilder command = java("-jar", "target/narc.jar", "lsp", "--stdio");
    command.environment().put("LC_ALL", "C");
    process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(this, process.getInputStream(), process.getOutputStream());
    launcher.startListening();
    server = launcher.getRemoteProxy();
  }

  static ProcessBuilder java(String... arguments) {
    String program = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    // The launcher's flags, with which a short run ends sooner.
    Stream<String> java = Stream.of(program, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
    return new ProcessBuilder(Stream.concat(java, Stream.of(arguments)).toList());
  }

  void start(Path workspace, Object options) throws Exception {
    WorkspaceEditCapabilities edits = new WorkspaceEditCapabilities();
    edits.setDocumentChanges(true);
    edits.setResourceOperations(List.of(ResourceOperationKind.Rename));
    WorkspaceClientCapabilities abilities = new WorkspaceClientCapabilities();
    abilities.setWorkspaceEdit(edits);
    InitializeParams start = new InitializeParams();
    start.setCapabilities(new ClientCapabilities(abilities, null, null));
    start.setWorkspaceFolders(List.of(new WorkspaceFolder(workspace.toUri().toString(), "game")));
    start.setInitializationOptions(options);
    server.initialize(start).get();
    server.initialized(new InitializedParams());
  }

  void open(String uri, String text) {
    server
        .getTextDocumentService()
        .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "narc", 1, text)));
  }

  void change(String uri, int version, String text) {
    server
        .getTextDocumentService()
        .didChange(
            new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(uri, version),
                List.of(new TextDocumentContentChangeEvent(text))));
  }

  /** Waits until a file's diagnostics have just these codes, and returns them. */
  PublishDiagnosticsParams awaitCodes(String uri, String... codes) throws InterruptedException {
    while (true) {
      PublishDiagnosticsParams next = queue(uri).take();
      if (next.getDiagnostics().stream()
          .map(each -> each.getCode().getLeft())
          .toList()
          .equals(List.of(codes))) {
        return next;
      }
    }
  }

  private BlockingQueue<PublishDiagnosticsParams> queue(String uri) {
    return published.computeIfAbsent(uri, unused -> new LinkedBlockingQueue<>());
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
    queue(diagnostics.getUri()).add(diagnostics);
  }

  @Override
  public void showMessage(MessageParams message) {
    complaints.add(message.getMessage());
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
    showMessage(request);
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void logMessage(MessageParams message) {
    showMessage(message);
  }

  @Override
  public void telemetryEvent(Object event) {
    complaints.add("telemetry: " + event);
  }
}
