package dev.narc.cli.simulate;

import dev.narc.cli.console.Console;
import java.util.concurrent.TimeUnit;

/** Shows how much is done: on one line at a terminal, and elsewhere only if it takes long. */
final class ProgressDisplay implements AutoCloseable {
  private static final String ERASE = "\r" + " ".repeat(30) + "\r";

  private final Console console;
  private final boolean terminal;
  private final long total;
  private final long interval;
  private long done;
  private long shownAt = System.nanoTime();

  ProgressDisplay(Console console, long total) {
    this.console = console;
    this.terminal = console.errIsTerminal();
    this.total = total;
    this.interval = TimeUnit.MILLISECONDS.toNanos(terminal ? 100 : 30_000);
  }

  synchronized void advance(long millis) {
    done += millis;
    if (System.nanoTime() - shownAt >= interval) {
      shownAt = System.nanoTime();
      String message = "narc: simulating, " + 100 * done / total + "%";
      console.err().print(terminal ? "\r" + message : message + "\n");
      console.err().flush();
    }
  }

  @Override
  public synchronized void close() {
    if (terminal) {
      console.err().print(ERASE);
      console.err().flush();
    }
  }
}
