package dev.narc.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.narc.cli.console.Console;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.maven.plugin.logging.Log;

/**
 * What a command printed, in order. It is kept until the exit code says whether to log it as
 * warnings or as errors.
 */
final class CapturedOutput {
  private record Line(String text, boolean isStandardError) {}

  private final List<Line> lines = new ArrayList<>();

  Console console() {
    return Console.of(InputStream.nullInputStream(), new Stream(false), new Stream(true));
  }

  void logAsSuccess(Log log) {
    tell(log::info, log::warn);
  }

  void logAsFailure(Log log) {
    tell(log::info, log::error);
  }

  /**
   * Returns the first error on standard error, where warnings may come before it, or else the first
   * line there.
   */
  String firstError() {
    List<String> messages = lines.stream().filter(Line::isStandardError).map(Line::text).toList();
    return messages.stream()
        .filter(text -> text.contains(": error["))
        .findFirst()
        .or(() -> messages.stream().findFirst())
        .orElse("see the log above");
  }

  private void tell(Consumer<String> results, Consumer<String> messages) {
    lines.forEach(line -> (line.isStandardError ? messages : results).accept(line.text));
  }

  /**
   * One of the two streams. It splits lines at each flush, since the console flushes only after
   * whole lines.
   */
  private final class Stream extends ByteArrayOutputStream {
    private final boolean isStandardError;

    Stream(boolean isStandardError) {
      this.isStandardError = isStandardError;
    }

    @Override
    public void flush() {
      toString(UTF_8).lines().forEach(text -> lines.add(new Line(text, isStandardError)));
      reset();
    }
  }
}
