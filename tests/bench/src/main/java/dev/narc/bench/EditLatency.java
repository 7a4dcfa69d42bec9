package dev.narc.bench;

import dev.narc.compiler.Compilation;
import dev.narc.compiler.source.ProjectFiles;
import dev.narc.compiler.source.SourceFile;
import dev.narc.lsp.Server;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** An editor that changes one file of the workload, and times the language server's diagnostics. */
final class EditLatency implements LanguageClient {
  private static final int WARM_UPS = 5;
  private static final int ROUNDS = 11;

  /** The median and the worst wait for diagnostics, and the median check, in nanoseconds. */
  record Waits(String edit, double median, double worst, double check) {}

  /** A kind of edit: the file's last lines in each version, and whether they are an error. */
  private record Edit(String name, IntFunction<String> ending, boolean breaks) {}

  private static final List<Edit> EDITS =
      List.of(
          new Edit("a new line", n -> "Line " + n + ".", false),
          new Edit("a broken line", n -> "Line {" + n, true),
          new Edit("a new tag", n -> "#new" + n + "\nLine.", false),
          new Edit("a new declaration", n -> "@var world.count" + n + " = 0", false),
          new Edit("a changed setting", n -> "@set recency = " + n + "s", false));

  private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();
  private final Path folder;
  private final String uri;
  private final String text;
  private int version = 1;

  private EditLatency(Path folder) throws IOException {
    Path file = folder.resolve(Workload.concept(Workload.CONCEPTS / 2) + ".txt");
    this.folder = folder;
    this.uri = file.toUri().toString();
    this.text = Files.readString(file);
  }

  static List<Waits> measure(Path folder) throws Exception {
    Workload.writeNarc(folder, Workload.CONCEPTS);
    EditLatency editor = new EditLatency(folder);
    Pipe requests = Pipe.open();
    Pipe answers = Pipe.open();
    ExecutorService threads = Executors.newCachedThreadPool();
    Future<Integer> served =
        threads.submit(
            () ->
                Server.serve(
                    Channels.newInputStream(requests.source()),
                    Channels.newOutputStream(answers.sink())));
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(
            editor,
            Channels.newInputStream(answers.source()),
            Channels.newOutputStream(requests.sink()),
            threads,
            null);
    Future<Void> listening = launcher.startListening();
    try {
      editor.open(launcher.getRemoteProxy());
      List<Waits> waits = new ArrayList<>();
      for (Edit edit : EDITS) {
        waits.add(editor.time(edit, launcher.getRemoteProxy()));
      }
      return waits;
    } finally {
      requests.sink().close();
      served.get();
      answers.sink().close();
      listening.get();
      threads.shutdown();
    }
  }

  private void open(LanguageServer server) throws Exception {
    InitializeParams start = new InitializeParams();
    start.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "typing")));
    server.initialize(start).get();
    server.initialized(new InitializedParams());
    server
        .getTextDocumentService()
        .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "narc", version, text)));
    // The proofs that opening starts would slow the baseline, so their findings are waited for.
    while (next().getDiagnostics().isEmpty()) {}
  }

  /**
   * Times an edit beside a baseline that checks every file afresh and, like the server, makes no
   * tables. The two take turns, so that a busy machine slows both.
   */
  private Waits time(Edit edit, LanguageServer server) throws Exception {
    List<SourceFile> files = ProjectFiles.read(folder);
    List<Long> edits = new ArrayList<>();
    List<Long> checks = new ArrayList<>();
    for (int round = 0; round < WARM_UPS + ROUNDS; round++) {
      long start = System.nanoTime();
      change(edit, server);
      long between = System.nanoTime();
      if (Compilation.of(files, Set.of()).project().isEmpty()) {
        throw new IllegalStateException("the workload does not compile");
      }
      checks.add(System.nanoTime() - between);
      edits.add(between - start);
    }
    List<Long> waits = measured(edits);
    return new Waits(
        edit.name(),
        waits.get(ROUNDS / 2),
        waits.get(ROUNDS - 1),
        measured(checks).get(ROUNDS / 2));
  }

  private void change(Edit edit, LanguageServer server) throws InterruptedException {
    version++;
    server
        .getTextDocumentService()
        .didChange(
            new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(uri, version),
                List.of(new TextDocumentContentChangeEvent(text + edit.ending().apply(version)))));
    PublishDiagnosticsParams answer;
    do {
      answer = next();
    } while (!Objects.equals(answer.getVersion(), version));
    if (answer.getDiagnostics().isEmpty() == edit.breaks()) {
      throw new IllegalStateException("wrong diagnostics after " + edit.name() + ": " + answer);
    }
  }

  private PublishDiagnosticsParams next() throws InterruptedException {
    return Objects.requireNonNull(published.poll(10, TimeUnit.MINUTES), "no diagnostics came");
  }

  /** Returns the times after the warm-up, shortest first. */
  private static List<Long> measured(List<Long> nanoseconds) {
    return nanoseconds.stream().skip(WARM_UPS).sorted().toList();
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
    published.add(diagnostics);
  }

  @Override
  public void showMessage(MessageParams message) {
    System.err.println(message.getMessage());
  }

  @Override
  public void logMessage(MessageParams message) {
    showMessage(message);
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
    return CompletableFuture.failedFuture(new UnsupportedOperationException());
  }

  @Override
  public void telemetryEvent(Object event) {}
}
