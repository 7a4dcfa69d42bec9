package dev.narc.lsp;

import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/**
 * Passes on only the messages that the protocol allows at each stage of a session, and answers the
 * others with the codes that it names. LSP4J leaves both to the server.
 */
final class LifecycleFilter implements Endpoint {
  private enum Stage {
    NEW,
    RUNNING,
    SHUT_DOWN
  }

  private final Endpoint server;
  private volatile Stage parts = Stage.NEW;

  LifecycleFilter(Endpoint server) {
    this.server = server;
  }

  boolean isShutDown() {
    return parts == Stage.SHUT_DOWN;
  }

  @Override
  public CompletableFuture<?> request(String method, Object parameters) {
    boolean starts = method.equals("initialize");
    if (parts == Stage.SHUT_DOWN) {
      return failure(ResponseErrorCode.InvalidRequest, "the server has shut down");
    } else if (parts == Stage.NEW && !starts) {
      return failure(ResponseErrorCode.ServerNotInitialized, "`initialize` must come first");
    } else if (parts == Stage.RUNNING && starts) {
      return failure(ResponseErrorCode.InvalidRequest, "`initialize` may be sent only once");
    }
    parts = method.equals("shutdown") ? Stage.SHUT_DOWN : Stage.RUNNING;
    try {
      // LSP4J would answer an unknown request that starts with $/ with null.
      return method.startsWith("$/") ? unknown(method) : server.request(method, parameters);
    } catch (RuntimeException e) {
      rethrowUnlessUnsupported(e);
      return unknown(method);
    }
  }

  @Override
  public void notify(String method, Object parameters) {
    if (parts == Stage.RUNNING || method.equals("exit")) {
      try {
        server.notify(method, parameters);
      } catch (RuntimeException e) {
        rethrowUnlessUnsupported(e);
      }
    }
  }

  /** LSP4J's interfaces throw this for each method that the server does not implement. */
  private static void rethrowUnlessUnsupported(RuntimeException thrown) {
    for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
      if (cause instanceof UnsupportedOperationException) {
        return;
      }
    }
    throw thrown;
  }

  private static CompletableFuture<?> unknown(String method) {
    return failure(ResponseErrorCode.MethodNotFound, "narc does not offer `" + method + "`");
  }

  private static CompletableFuture<?> failure(ResponseErrorCode code, String message) {
    return CompletableFuture.failedFuture(
        new ResponseErrorException(new ResponseError(code, message, null)));
  }
}
