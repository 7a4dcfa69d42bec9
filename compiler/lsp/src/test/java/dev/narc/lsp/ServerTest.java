package dev.narc.lsp;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Speaks to a server in raw messages, as an editor that makes mistakes would. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServerTest {
  /** Takes what the server sends unasked. */
  public static class Editor {
    @JsonNotification("textDocument/publishDiagnostics")
    public void publish(Object unused) {}

    @JsonNotification("window/showMessage")
    public void show(Object unused) {}
  }

  /** Names the one result that is looked at. Any other message can be sent too. */
  public interface Untyped {
    @JsonRequest("textDocument/rename")
    CompletableFuture<Object> rename(Object at);
  }

  @TempDir Path project;
  private Pipe toServer;
  private Pipe toEditor;
  private Endpoint server;
  private CompletableFuture<Integer> exitCode;
  private Map<String, Object> document;

  @BeforeEach
  @SuppressWarnings("FutureReturnValueIgnored") // Listening ends with the pipe.
  void connect() throws IOException {
    document = Map.of("uri", project.resolve("bye.txt").toUri().toString());
    toServer = Pipe.open();
    toEditor = Pipe.open();
    exitCode =
        CompletableFuture.supplyAsync(
            () ->
                Server.serve(
                    Channels.newInputStream(toServer.source()),
                    Channels.newOutputStream(toEditor.sink())),
            task -> new Thread(task).start());
    Launcher<Untyped> launcher =
        Launcher.createLauncher(
            new Editor(),
            Untyped.class,
            Channels.newInputStream(toEditor.source()),
            Channels.newOutputStream(toServer.sink()));
    launcher.startListening();
    server = launcher.getRemoteEndpoint();
  }

  @AfterEach
  void disconnect() throws Exception {
    toServer.sink().close();
    exitCode.get();
    toEditor.sink().close();
  }

  @Test
  void beforeInitializeRequestsFailAndNotificationsAreDropped() throws Exception {
    for (String method : List.of("textDocument/rename", "narc/unknown")) {
      assertThat(error(method, renaming()).getCode()).isEqualTo(-32002);
    }
    assertThat(error("shutdown", null).getCode()).isEqualTo(-32002);
    server.notify("initialized", Map.of());
    server.notify("exit", null);
    assertThat(exitCode.get()).isEqualTo(1);
  }

  @Test
  void whatIsNotOfferedIsNotFoundAndTheSessionGoesOn() throws Exception {
    initialize();
    for (String method : List.of("narc/unknown", "$/unknown")) {
      assertThat(error(method, Map.of()).getCode()).isEqualTo(-32601);
    }
    assertThat(error("textDocument/foldingRange", Map.of("textDocument", document)).getCode())
        .isEqualTo(-32601);
    assertThat(error("workspace/symbol", Map.of("query", "")).getCode()).isEqualTo(-32601);
    server.notify("$/setTrace", Map.of("value", "off"));
    assertThat(server.request("shutdown", null).get()).isNull();
  }

  @Test
  void aSecondInitializeAndAllAfterShutdownAreInvalid() throws Exception {
    initialize();
    assertThat(error("initialize", start()).getCode()).isEqualTo(-32600);
    server.request("shutdown", null).get();
    assertThat(error("textDocument/rename", renaming()).getCode()).isEqualTo(-32600);
    assertThat(error("shutdown", null).getCode()).isEqualTo(-32600);
    server.notify("exit", null);
    assertThat(exitCode.get()).isEqualTo(0);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void renamingWaitsUntilEveryFileCanBeRead() throws Exception {
    Files.writeString(project.resolve("bye.txt"), "#sad\nBye.\n");
    Path elsewhere = project.resolve("hi.unmounted");
    Files.createSymbolicLink(project.resolve("hi.txt"), elsewhere);
    initialize();
    assertThat(error("textDocument/rename", renaming()).getMessage())
        .containsMatch("cannot rename `sad`: narc cannot read .*hi.txt");
    Files.writeString(elsewhere, "#sad\nHi.\n");
    assertThat(server.request("textDocument/rename", renaming()).get().toString())
        .contains("hi.txt");
  }

  private void initialize() throws Exception {
    server.request("initialize", start()).get();
  }

  private Map<String, Object> start() {
    return Map.of("rootUri", project.toUri().toString(), "capabilities", Map.of());
  }

  private Map<String, Object> renaming() {
    return Map.of(
        "textDocument", document, "position", Map.of("line", 0, "character", 2), "newName", "low");
  }

  private ResponseError error(String method, Object parameters) {
    Throwable failure =
        assertThrows(ExecutionException.class, () -> server.request(method, parameters).get());
    return ((ResponseErrorException) failure.getCause()).getResponseError();
  }
}
