package dev.narc.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/**
 * The three standard streams.
 *
 * @param bytes what {@code out} writes to, for a protocol that counts bytes
 * @param interactive whether input and output are both a terminal
 */
public record Console(
    InputStream in, OutputStream bytes, PrintWriter out, PrintWriter err, boolean interactive) {
  public static Console of(InputStream in, OutputStream out, OutputStream err) {
    return new Console(in, out, writer(out), writer(err), false);
  }

  @SuppressWarnings("SystemConsoleNull") // From Java 22 to 24 it is never null, so JLine is asked.
  public static Console system() {
    boolean interactive =
        System.console() != null
            && (Runtime.version().feature() < 22
                || (isTerminal(SystemStream.Input) && isTerminal(SystemStream.Output)));
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    return new Console(
        System.in, out, writer(out), writer(new FileOutputStream(FileDescriptor.err)), interactive);
  }

  public boolean outIsColoured() {
    String refusal = System.getenv("NO_COLOR");
    return interactive
        && (refusal == null || refusal.isEmpty())
        && !"dumb".equals(System.getenv("TERM"));
  }

  public boolean errIsColoured() {
    return outIsColoured() && errIsTerminal();
  }

  public boolean errIsTerminal() {
    return interactive && isTerminal(SystemStream.Error);
  }

  /** Prints a result. Lines end the same way on every platform, so outputs can be compared. */
  public void println(String line) {
    out.print(line);
    out.print('\n');
  }

  /** Prints a message, after the results that came before it. */
  public void tell(String message) {
    out.flush();
    err.print(message);
    err.print('\n');
    err.flush();
  }

  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(stream, false, UTF_8);
  }

  private static boolean isTerminal(SystemStream stream) {
    try {
      return TerminalProvider.load("jni").isSystemStream(stream);
    } catch (IOException | LinkageError e) {
      return false;
    }
  }
}
