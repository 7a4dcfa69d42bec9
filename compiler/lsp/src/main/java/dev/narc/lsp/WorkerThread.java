package dev.narc.lsp;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one thread that touches the server's state, and others for what must not hold it up. */
final class WorkerThread {
  private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
  private final ExecutorService background = Executors.newCachedThreadPool();
  private final Consumer<String> showError;

  WorkerThread(Consumer<String> showError) {
    this.showError = showError;
  }

  /** Runs a task after those that are waiting. */
  void run(Runnable task) {
    if (!thread.isShutdown()) {
      thread.execute(guarded(task));
    }
  }

  <T> CompletableFuture<T> answer(Supplier<@Nullable T> task) {
    return CompletableFuture.supplyAsync(task, thread);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
  void everySecond(Runnable task) {
    thread.scheduleWithFixedDelay(guarded(task), 0, 1, TimeUnit.SECONDS);
  }

  void runInBackground(Runnable task) {
    background.execute(guarded(task));
  }

  ExecutorService background() {
    return background;
  }

  void stop() {
    thread.shutdownNow();
    background.shutdown();
  }

  private Runnable guarded(Runnable task) {
    return () -> {
      try {
        task.run();
      } catch (RuntimeException | Error e) {
        showError.accept("this is a bug in narc, and not your mistake: " + e);
      }
    };
  }
}
